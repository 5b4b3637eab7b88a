//! The reader of every format.

use std::io::Read;

use super::contest::Contest;
use super::document::json::JsonReader;
use super::document::toml::TomlReader;
use super::drawing::name_marks;
use super::entry::{Entry, Found};
use super::grid::Grids;
use super::life::{cells, rle};
use super::text::{Stream, Text};
use super::wiring::{self, edges, flip, graph6, machines};
use super::{Format, Options, detect, foreign, scramble};
use crate::{ErrorKind, PuzzleError};

/// An iterator over the puzzles of an input.
///
/// A bad puzzle costs only its own item. Reading stops where what follows could be misread, as after an
/// error in contest input or in a setting. An input with no puzzle yields one error.
///
/// A batch streams, so a long one takes no more memory than a short one. Detecting a format other
/// than JSON waits for the first 256 KiB, which naming it in [`Options::from`] does not.
pub struct Reader<R> {
    stream: Stream<R>,
    parser: Parser,
}

impl<R: Read> Reader<R> {
    /// Reads nothing until the first puzzle is asked for. `source` needs no buffer of its own.
    pub fn new(source: R, options: Options) -> Self {
        let parser = Parser { options, state: State::Unopened, is_empty: true };
        Self { stream: Stream::new(source), parser }
    }
}

impl<R: Read> Iterator for Reader<R> {
    type Item = Result<Entry, PuzzleError>;

    #[inline(always)]
    fn next(&mut self) -> Option<Self::Item> {
        let text: &mut Text<'_> = &mut self.stream;
        if let State::Contest(contest) = &self.parser.state
            && let Some(entry) = contest.next_if_usual(text)
        {
            return Some(Ok(entry));
        }
        self.parser.next(text)
    }
}

impl<R> std::fmt::Debug for Reader<R> {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.debug_struct("Reader").field("options", &self.parser.options).finish_non_exhaustive()
    }
}

/// The part of a reader that is the same for every type of source.
struct Parser {
    options: Options,
    state: State,
    /// Whether nothing has been yielded, where something must be.
    is_empty: bool,
}

enum State {
    Unopened,
    Json(JsonReader),
    Toml(TomlReader),
    Contest(Contest),
    Grids(Box<Grids>),
    Rle,
    /// A format with a puzzle on each line.
    Lines(wiring::LineReader),
    Ended,
}

type Next = Option<Result<Found, PuzzleError>>;

impl Parser {
    fn next(&mut self, text: &mut Text<'_>) -> Option<Result<Entry, PuzzleError>> {
        let mut item = self.advance(text);
        if let Some(failure) = text.failure.take() {
            let is_too_long = failure.kind() == std::io::ErrorKind::FileTooLarge;
            let kind = if is_too_long { ErrorKind::TooLarge } else { ErrorKind::Unreadable };
            let error = PuzzleError::new(kind, format!("cannot read the input: {failure}"));
            item = Some(Err(text.stop(error.at_offset(text.end()))));
        }
        if text.is_stopped || item.is_none() {
            self.state = State::Ended;
        }
        if std::mem::take(&mut self.is_empty) && item.is_none() {
            item = Some(Err(PuzzleError::new(ErrorKind::Empty, "no puzzle in the input")));
        }
        Some(match item? {
            Ok(Found { at, level, notes }) => {
                Ok(Entry { level, line: text.line_number(at), notes })
            }
            Err(error) => Err(text.explain(self.options.blame(error))),
        })
    }

    fn advance(&mut self, text: &mut Text<'_>) -> Next {
        let options = &self.options;
        match &mut self.state {
            State::Unopened => self.open(text),
            State::Json(json) => json.next(text, options),
            State::Toml(toml) => toml.next(text, options),
            State::Grids(grids) => grids.next(text).transpose(),
            State::Rle => rle::next(text, options),
            State::Lines(read) => wiring::next_line(text, options, *read),
            State::Ended => None,
            State::Contest(contest) => {
                contest.next(text, options).map_err(|error| text.stop(error)).transpose()
            }
        }
    }

    /// Chooses the format, and reads the first puzzle.
    fn open(&mut self, text: &mut Text<'_>) -> Next {
        let options = &self.options;
        self.state = State::Ended;
        text.skip_space()?;
        text.cursor = 0;

        let format = options.from.unwrap_or_else(|| detect::detect(text, options));
        if let Err(error) = foreign::refuse(text.arrived()).and(check_format(format, options)) {
            return Some(Err(error));
        }
        let is_a_guess =
            options.from.is_none() && format == Format::Grid && options.board_kind().is_none();
        let likely_graph = is_a_guess.then(|| detect::likely_graph(text, options)).flatten();
        // A contest input of no cases, only its closing 0, is in order.
        self.is_empty = format != Format::Contest;
        self.state = match format {
            Format::Json => State::Json(JsonReader::default()),
            Format::Toml => State::Toml(TomlReader::default()),
            Format::Contest => State::Contest(Contest::new(options)),
            Format::Grid if options.has_scrambles(text.arrived()) => State::Lines(scramble::read),
            Format::Grid | Format::Matrix => State::Grids(Grids::new(options).into()),
            Format::Rle => State::Rle,
            Format::Flip => State::Lines(flip::read),
            Format::Machines => State::Lines(machines::read),
            Format::Graph6 => State::Lines(graph6::read),
            Format::Cells => return Some(cells::read(text, options)),
            Format::Edges | Format::Adjacency => return Some(edges::read(text, options)),
        };
        match (self.advance(text), likely_graph) {
            (None | Some(Err(_)), Some(advice)) => Some(Err(text.stop(advice))),
            (None, None) if matches!(self.state, State::Grids(_)) => {
                let message = "no puzzle in the input: no line is only marks, and one with a word in it is read as a title";
                Some(Err(PuzzleError::new(ErrorKind::Empty, message).with_remedy(name_marks())))
            }
            (first, _) => first,
        }
    }
}

/// Whether the options make sense for an input in this format.
pub(super) fn check_format(format: Format, options: &Options) -> Result<(), PuzzleError> {
    let is_list = matches!(format, Format::Edges | Format::Adjacency);
    let refuse = |key, cause: &str| Err(PuzzleError::invalid(key, format!("`{key}` {cause}")));
    if options.neighbourhood.is_some() && !is_list && format != Format::Graph6 {
        return refuse("neighbourhood", "applies only to a graph");
    }
    if options.directed == Some(true) && !is_list {
        return refuse("directed", "applies only to a list of a graph's edges");
    }
    // Other formats have marks of their own, so `lit` could be only for a start or a goal.
    let is_typed = options.start.is_some() || options.goal.is_some() || options.part.is_some();
    if options.lit.is_some() && !is_typed && !matches!(format, Format::Grid | Format::Matrix) {
        return refuse("lit", &format!("does not apply to the format {format}"));
    }
    if options.buttons.is_some() && !matches!(format, Format::Json | Format::Toml | Format::Grid) {
        return refuse("buttons", &format!("does not apply to the format {format}"));
    }
    if options.lights_board().is_some() && format != Format::Grid {
        let message = format!("expected only starts, but this is a whole puzzle, as {format}");
        return Err(PuzzleError::new(ErrorKind::Invalid, message));
    }
    Ok(())
}
