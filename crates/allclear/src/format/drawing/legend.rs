//! What each mark stands for.

use std::collections::HashSet;

use super::{Drawing, Lights, Row, Written, characters, is_separator};
use crate::error::quoted;
use crate::format::text::{STRAY_BYTE, whole_number};
use crate::format::value::{States, Values};
use crate::format::{Format, Options};
use crate::names::without_selector;
use crate::panel::{HOLE, too_high, too_high_for};
use crate::{ErrorKind, Marks, PuzzleError, Remedy, Setting, Words};

/// Advice on a board's marks goes by this many of its cells.
const SAMPLE_CELLS: usize = 1 << 16;

#[derive(Clone, Copy)]
pub(in crate::format) struct Legend<'a> {
    alphabet: Alphabet<'a>,
    options: &'a Options,
}

#[derive(Clone, Copy)]
enum Alphabet<'a> {
    /// These are a document's numbers.
    Digits,
    /// These are numbers, or `.` with `#` or `*`, or words such as `true` and `false`.
    Usual,
    /// Each of these characters is lit, and one other is unlit.
    Lit(&'a str),
    Marks(&'a Marks),
}

/// What one cell says.
#[derive(Clone, Copy)]
pub(super) enum Sign {
    /// This may be [`HOLE`].
    State(u8),
    Any,
    Vehicle,
}

impl<'a> Legend<'a> {
    /// The legend of what a person types, or of a bare grid.
    pub(in crate::format) fn typed(options: &'a Options, values: Values) -> Self {
        let alphabet = match (options.marks().filter(|_| values == Values::Marks), &options.lit) {
            (Some(marks), _) => Alphabet::Marks(marks),
            (None, Some(lit)) => Alphabet::Lit(lit),
            (None, None) => Alphabet::Usual,
        };
        Self { alphabet, options }
    }

    /// The legend of a document.
    pub(in crate::format) fn stored(options: &'a Options, values: Values) -> Self {
        let marks = options.marks().filter(|_| values == Values::Marks);
        Self { alphabet: marks.map_or(Alphabet::Digits, Alphabet::Marks), options }
    }

    pub(in crate::format) fn options(self) -> &'a Options {
        self.options
    }

    pub(in crate::format) fn is_stored(self) -> bool {
        matches!(self.alphabet, Alphabet::Digits)
    }

    /// Whether the marks are numbers and the like, and not ones that the caller names.
    pub(in crate::format) fn is_usual(self) -> bool {
        matches!(self.alphabet, Alphabet::Digits | Alphabet::Usual)
    }

    pub(super) fn has_words(self) -> bool {
        matches!(self.alphabet, Alphabet::Marks(marks) if marks.has_words())
    }

    pub(super) fn has_long_numbers(self) -> bool {
        let is_matrix = self.options.from == Some(Format::Matrix);
        self.is_usual() && (is_matrix || self.options.state_count() > 10)
    }

    /// Whether `lit` or `marks` names this mark.
    pub(in crate::format) fn is_named(self, mark: &str) -> bool {
        match self.alphabet {
            Alphabet::Digits | Alphabet::Usual => false,
            Alphabet::Lit(lit) => {
                characters(lit).any(|lit| without_selector(lit) == without_selector(mark))
            }
            Alphabet::Marks(marks) => marks.state(mark).is_some(),
        }
    }

    /// Whether this is the number of a state, where the marks are numbers.
    pub(in crate::format) fn is_state(self, text: &str) -> bool {
        self.is_usual() && text.parse().is_ok_and(|state: u8| state < self.options.state_count())
    }

    /// Whether a field or a character could be a cell, whatever the number of states.
    pub(in crate::format) fn is_mark(self, mark: &str) -> bool {
        match mark.as_bytes() {
            [b'_' | b'?' | b'@'] => true,
            _ if !self.is_usual() => self.is_named(mark),
            [b'.' | b'#' | b'*'] => true,
            [b'-' | b'+', ..] => self.has_long_numbers() && whole_number(&mark[1..]).is_some(),
            _ => whole_number(mark).is_some() || self.spelled_state(mark).is_some(),
        }
    }

    /// Whether a board may have one mark that is not named, which is then unlit.
    pub(in crate::format) fn has_spare_mark(self) -> bool {
        matches!(self.alphabet, Alphabet::Lit(_))
    }

    /// The state that a field spells: `true`, `on`, `yes`, their opposites, or a number as a program
    /// prints floats, such as `1.`, `1.0` or `1.0e+00`.
    pub(super) fn spelled_state(self, field: &str) -> Option<usize> {
        match (self.alphabet, field.as_bytes()) {
            (Alphabet::Usual, [b'0'..=b'9', rest @ ..]) => rest
                .iter()
                .take(3)
                .any(|byte| b".eE".contains(byte))
                .then(|| whole_number(field))?,
            (Alphabet::Usual, [_, _, ..]) => {
                let words = ["false", "true", "off", "on", "no", "yes"];
                words.iter().position(|word| word.eq_ignore_ascii_case(field)).map(|at| at % 2)
            }
            _ => None,
        }
    }
}

/// One drawing as it is read. Unless its marks are all named, it keeps to one unlit mark and one
/// lit mark, or to numbers.
pub(super) struct Reading<'a> {
    drawing: &'a Drawing<'a>,
    has_numbers: bool,
    /// The marks that have been seen for 0 and for 1, other than numbers.
    pair: [Option<String>; 2],
}

impl<'a> Reading<'a> {
    pub(super) fn new(drawing: &'a Drawing<'a>) -> Result<Self, PuzzleError> {
        if let Alphabet::Marks(marks) = drawing.legend.alphabet
            && let Some(mark) = marks
                .names()
                .iter()
                .find(|mark| mark.contains(|mark| mark == '/' || is_separator(mark)))
            && drawing.rows.iter().filter_map(Row::text).any(|row| marks.state(row).is_none())
        {
            let message =
                format!("{} cannot be a mark in text, as it parts cells or rows", quoted(mark));
            return Err(PuzzleError::invalid("marks", message));
        }
        if let Alphabet::Lit(lit) = drawing.legend.alphabet
            && characters(lit).nth(1).is_some()
            && drawing.rows.iter().any(|row| row.has_cell(lit))
        {
            let message = format!("{} is one cell, but `lit` lists single characters", quoted(lit));
            return Err(PuzzleError::invalid("lit", message).with_remedy(name_marks()));
        }
        Ok(Self { drawing, has_numbers: false, pair: [None, None] })
    }

    /// Adds a whole row at once if it is plain numbers, as most are. Returns whether it did.
    #[inline]
    pub(super) fn read_numbers(&mut self, row: Row<'_>, states: &mut Vec<u8>) -> bool {
        match row {
            _ if !self.drawing.legend.is_usual() || self.pair != [None, None] => return false,
            Row::Cells(Written::Bytes(bytes)) => states.extend(bytes),
            Row::Text(text) if text.bytes().all(|byte| byte.is_ascii_digit()) => {
                states.reserve(if states.is_empty() {
                    text.len().min(64) * self.drawing.rows.len()
                } else {
                    0
                });
                states.extend(text.bytes().map(|digit| digit - b'0'));
            }
            Row::Text(_) | Row::Cells(_) => return false,
        }
        self.has_numbers = true;
        true
    }

    pub(super) fn sign(&mut self, mark: &str) -> Result<Sign, PuzzleError> {
        let legend = self.drawing.legend;
        let state = match (legend.alphabet, mark) {
            (Alphabet::Marks(marks), _) if let Some(state) = marks.state(mark) => state,
            (Alphabet::Lit(lit), _) if legend.is_named(mark) => {
                if legend.options.state_count() > 2 && characters(lit).nth(1).is_some() {
                    return Err(
                        self.unclear("several lit marks do not say which state each stands for")
                    );
                }
                1
            }
            (_, "_") => HOLE,
            (_, "?") => return Ok(Sign::Any),
            (Alphabet::Usual | Alphabet::Lit(_), "@") => return Ok(Sign::Vehicle),
            (Alphabet::Marks(marks), _) => return Err(self.not_among(marks, mark)),
            (Alphabet::Lit(_), _) => self.unlit(mark)?,
            (Alphabet::Digits | Alphabet::Usual, _) => self.usual(mark)?,
        };
        Ok(Sign::State(state))
    }

    fn not_among(&self, marks: &Marks, mark: &str) -> PuzzleError {
        let (key, found, all) = (self.drawing.key, quoted(mark), marks.names().join(" "));
        let words = self.drawing.legend.options.words.as_ref();
        let own = words.and_then(|words| words.light.as_ref().zip(words.state.as_ref()));
        let what = own.map_or("the marks".to_owned(), |(light, state)| {
            format!("each {light}'s {},", Words::plural(state))
        });
        PuzzleError::syntax(key, format!("the {key} has {found}, which is not one of {what} {all}"))
    }

    fn unlit(&mut self, mark: &str) -> Result<u8, PuzzleError> {
        // Whoever writes the goal `1` means the state, which is surely not the unlit one.
        let is_alone =
            || matches!(self.drawing.rows, [row] if self.drawing.cells(*row).nth(1).is_none());
        let is_state = self.drawing.key == "goal" && whole_number(mark) > Some(0) && is_alone();
        if is_state || mark.contains(STRAY_BYTE) {
            let message = format!("{} is not one of the marks", quoted(mark));
            return Err(PuzzleError::new(ErrorKind::Syntax, message));
        }
        match self.pair[0].get_or_insert_with(|| mark.to_owned()) {
            unlit if unlit == mark => Ok(0),
            unlit => {
                let message = format!("{} and {} would both be unlit", quoted(unlit), quoted(mark));
                Err(self.unclear(message))
            }
        }
    }

    fn usual(&mut self, mark: &str) -> Result<u8, PuzzleError> {
        let legend = self.drawing.legend;
        let number = whole_number(mark).or_else(|| legend.spelled_state(mark));
        if let Some(number) = number.filter(|_| self.pair == [None, None]) {
            self.has_numbers = true;
            let state = u8::try_from(number).ok().filter(|&state| state != HOLE);
            return state.ok_or_else(|| {
                let message = format!("expected a state from 0 to 254, found {number}");
                PuzzleError::new(ErrorKind::Invalid, message)
            });
        }
        if legend.is_stored() {
            let message = format!("expected a digit or `_`, found {}", quoted(mark));
            return Err(PuzzleError::new(ErrorKind::Syntax, message));
        }
        let state = u8::from(mark != ".");
        if [".", "#", "*"].contains(&mark)
            && !self.has_numbers
            && self.pair[usize::from(state)].get_or_insert_with(|| mark.to_owned()) == mark
        {
            return Ok(state);
        }
        Err(self.unclear(format!(
            "{} is not one of this board's marks, which may be 0 and 1, . and #, or . and *",
            quoted(mark)
        )))
    }

    /// Settles what only the whole drawing shows.
    pub(super) fn finish(self, lights: &mut Lights) -> Result<(), PuzzleError> {
        let Drawing { key, legend, rows, .. } = *self.drawing;
        let is_land = lights.vehicle.is_some() || legend.options.vehicle.is_some();
        let lacks_unlit = !self.has_numbers
            && self.pair[0].is_none()
            && !matches!(legend.alphabet, Alphabet::Digits | Alphabet::Marks(_));
        let is_spaced = |row: &Row<'_>| row.text().is_some_and(|text| text.contains(' '));
        if lacks_unlit && rows.iter().any(is_spaced) && !rows.iter().all(is_spaced) {
            let error = PuzzleError::ambiguous("a space could be unlit; write `.` for that");
            return Err(self.drawing.error_at(0, error));
        }
        // With no other mark for unlit, `_` may be that mark. A land has no holes, so there it must be.
        if lacks_unlit && let Some(index) = lights.states.iter().position(|&state| state == HOLE) {
            if !is_land {
                let error = PuzzleError::ambiguous("`_` could be a hole, or unlit");
                let remedy = Setting::Marks.remedy("name the unlit mark and then the lit one with");
                return Err(self.drawing.error_at(index, error.with_remedy(remedy)));
            }
            lights.states.iter_mut().filter(|state| **state == HOLE).for_each(|state| *state = 0);
        }

        let most = legend.options.state_count();
        let is_past = |state: u8, states: u8| state >= states && (state != HOLE || is_land);
        let each =
            if let Some(States::Each(each)) = legend.options.states() { &each[..] } else { &[] };
        let (index, error) =
            if let Some(index) = lights.states.iter().position(|&state| is_past(state, most)) {
                match lights.states[index] {
                    _ if is_land => {
                        (index, PuzzleError::invalid(key, "a land's cell is clean or infected"))
                    }
                    state => (index, self.past_the_last(state, &lights.states)),
                }
            } else if let Some(light) =
                lights.states.iter().zip(each).position(|(&state, &states)| is_past(state, states))
            {
                (light, too_high_for(light, key, lights.states[light], each[light]))
            } else {
                return Ok(());
            };
        Err(self.drawing.error_at(index, error))
    }

    /// People often count the states from 1. That is for them to say, with `marks`.
    fn past_the_last(&self, state: u8, all: &[u8]) -> PuzzleError {
        let options = self.drawing.legend.options;
        let states = options.state_count();
        let key = self.drawing.key;
        if let Some(light) = options.words.as_ref().and_then(|words| words.light.as_ref()) {
            let last = states - 1;
            let message = format!("the {key} has a {state}, but each {light} is from 0 to {last}");
            return PuzzleError::invalid(key, message);
        }
        let error = too_high(key, state, states);
        if options.marks().is_some() {
            return error.with_remedy(None);
        }
        if options.states().is_none() || state > states || all.contains(&0) {
            return error;
        }
        let numbers: Vec<_> = (1..=states).map(|number| number.to_string()).collect();
        let marks = numbers.join(if states < 10 { "" } else { "," });
        error.with_remedy(Setting::Marks.remedy("if they count from 1, use").with_values([marks]))
    }

    /// An error that naming the marks may mend. It advises that only where it can.
    #[cold]
    fn unclear(&self, message: impl std::fmt::Display) -> PuzzleError {
        let drawing = self.drawing;
        let cells = drawing.rows.iter().flat_map(|&row| drawing.cells(row));
        let cells = cells.map(|(_, cell)| without_selector(&cell).to_owned());
        let cells = cells.filter(|cell| !["_", "@", "?"].contains(&cell.as_str()));
        let marks: HashSet<_> = cells.take(SAMPLE_CELLS).collect();
        let states = drawing.legend.options.states().map(|states| usize::from(states.most()));
        // Among numbers, a third kind of mark is a slip of the hand, and not another state.
        let has_numbers = marks.iter().any(|mark| whole_number(mark).is_some());
        let remedy = match (states, marks.len()) {
            (None | Some(2), ..=2) => Some(name_lit_marks()),
            (None | Some(2), _) if has_numbers => None,
            (Some(2), _) => Some(name_lit_marks()),
            (states, count) => (count <= states.unwrap_or(255)).then(name_marks),
        };
        PuzzleError::ambiguous(message).with_remedy(remedy)
    }
}

fn name_lit_marks() -> Remedy {
    Setting::Lit.remedy("name the lit marks with")
}

pub(in crate::format) fn name_marks() -> Remedy {
    Setting::Marks.remedy("list the marks, from state 0 on, with")
}
