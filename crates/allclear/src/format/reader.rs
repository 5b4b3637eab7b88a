//! The reader of every format.

use std::io::Read;

use super::contest::{self, Contest};
use super::detect::detect;
use super::document::json::Json;
use super::document::toml;
use super::entry::{Entry, Found};
use super::error::{Fault, ReadError};
use super::life::{cells, rle};
use super::text::{Text, content_lines, offset};
use super::wiring::{flip, machines};
use super::{Format, Options, grid};
use crate::{ErrorKind, Level};

/// An iterator over the puzzles of an input.
///
/// A bad puzzle costs only its own item, except in contest input, where reading must stop. An input
/// with no puzzle yields one error. JSON streams, and so does contest input that
/// [`Options::from`] names: each puzzle is yielded without waiting for what follows it.
pub struct Reader<R> {
    text: Text<R>,
    options: Options,
    state: State,
    is_empty: bool,
}

enum State {
    Unopened,
    Json(Json),
    Contest(Contest),
    Toml(std::vec::IntoIter<toml::Parsed>),
    Parsed(std::vec::IntoIter<Result<Found, Fault>>),
}

impl State {
    fn parsed(items: impl IntoIterator<Item = Result<Found, Fault>>) -> Self {
        Self::Parsed(Vec::from_iter(items).into_iter())
    }
}

impl<R: Read> Reader<R> {
    /// Reads nothing until the first puzzle is asked for. `source` needs no buffer of its own.
    pub fn new(source: R, options: Options) -> Self {
        Self { text: Text::new(source), options, state: State::Unopened, is_empty: true }
    }

    fn open(&mut self) -> State {
        let Self { text, options, .. } = self;
        let by_lines = |whole: &str, read: fn(&str, &str, &Options) -> Result<Level, Fault>| {
            let puzzles = content_lines(whole).map(|line| (line, read(whole, line, options)));
            let puzzles = puzzles.filter(|(line, level)| {
                level.is_ok()
                    || line.contains([':', '[', '('])
                    || line.starts_with(|mark: char| mark.is_ascii_digit())
                    || !grid::is_title(line, options)
            });
            State::parsed(puzzles.map(|(line, level)| Ok(Found::new(offset(whole, line), level?))))
        };
        match options.from.unwrap_or_else(|| detect(text, options)) {
            Format::Json => State::Json(Json::default()),
            Format::Contest => {
                // A contest input of no cases, only its closing 0, is in order.
                self.is_empty = text.skip_space().is_none();
                State::Contest(Contest { kind: options.kind })
            }
            _ if text.fill_all().trim().is_empty() || text.failure.is_some() => State::parsed([]),
            Format::Toml => State::Toml(toml::parse(text.fill_all()).into_iter()),
            Format::Grid => State::parsed(grid::read(text.fill_all(), options)),
            Format::Rle => State::parsed(rle::read(text.fill_all(), options)),
            Format::Cells => State::parsed([
                cells::read(text.fill_all(), options).map(|level| Found::new(0, level))
            ]),
            Format::Flip => by_lines(text.fill_all(), flip::read),
            Format::Machines => by_lines(text.fill_all(), machines::read),
        }
    }

    #[inline]
    fn advance(&mut self) -> Option<Result<Found, Fault>> {
        if matches!(self.state, State::Unopened) {
            self.state = self.open();
        }
        match &mut self.state {
            State::Unopened => None,
            State::Json(json) => json.next(&mut self.text, &self.options),
            State::Toml(documents) => Some(documents.next()?.and_then(|(document, place)| {
                document.into_found(self.text.slice(place.clone()), place.start, &self.options)
            })),
            State::Parsed(items) => items.next(),
            State::Contest(contest) => match contest.next(&mut self.text, &self.options) {
                Ok(Some(found)) => Some(Ok(found)),
                last => {
                    self.state = State::parsed([]);
                    last.and_then(|_| contest::close(&mut self.text, &self.options)).err().map(Err)
                }
            },
        }
    }
}

impl<R: Read> Iterator for Reader<R> {
    type Item = Result<Entry, ReadError>;

    #[inline]
    fn next(&mut self) -> Option<Self::Item> {
        let mut item = self.advance();
        if let Some(failure) = self.text.failure.take() {
            self.state = State::parsed([]);
            item = Some(Err(Fault::of_kind(
                ErrorKind::Unreadable,
                self.text.end(),
                format!("cannot read the input: {failure}"),
            )));
        }
        if std::mem::take(&mut self.is_empty) && item.is_none() {
            item = Some(Err(Fault::of_kind(ErrorKind::Empty, 0, "no puzzle in the input")));
        }
        Some(match item? {
            Ok(found) => {
                let line = self.text.line_number(found.at);
                Ok(found.on_line(line))
            }
            Err(fault) => Err(self.text.explain(&fault)),
        })
    }
}

impl<R> std::fmt::Debug for Reader<R> {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.debug_struct("Reader").field("options", &self.options).finish_non_exhaustive()
    }
}
