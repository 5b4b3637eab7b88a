//! Rows of cells, and the states that they stand for.
//!
//! A bare grid, a document's `grid`, `start` and `goal`, the flags of those names and a program's
//! lists all come here as [`Row`]s. So they are all spelt alike.
//!
//! An error from here has its cell in those rows. In a row of text, the column counts bytes.

mod cells;
mod legend;
mod written;

use std::borrow::Cow;

use smallvec::SmallVec;

use crate::error::quoted;
use crate::format::Values;
use crate::names::without_selector;
use crate::panel::{Goal, HOLE};
use crate::{Cell, ErrorKind, PuzzleError, Setting, Size};
pub(super) use cells::{DELIMITERS, characters, fields, is_separator, margin};
pub(super) use legend::{Legend, name_marks};
use legend::{Reading, Sign};
pub(crate) use written::Written;
pub(super) use written::{Path, ProgramLists, Row};

/// Rows, with all that is needed to read them.
#[derive(Clone, Copy)]
pub(super) struct Drawing<'a> {
    /// What messages call it: `grid`, `start` or `goal`.
    pub(super) key: &'static str,
    pub(super) rows: &'a [Row<'a>],
    pub(super) legend: Legend<'a>,
    /// Whether a cell may have several characters, so that only separators part the cells.
    is_wide: bool,
}

/// What a drawing says of each cell, row by row.
#[derive(Default, PartialEq)]
pub(super) struct Lights {
    /// This has [`HOLE`] for a hole, and 0 for a `?` or a vehicle.
    pub(super) states: Vec<u8>,
    /// The index of each `?`.
    pub(super) free: Vec<usize>,
    pub(super) vehicle: Option<usize>,
    /// How many cells each row has.
    pub(super) widths: SmallVec<[usize; 8]>,
}

/// A goal, in any of the ways that it is written.
#[derive(PartialEq)]
pub(super) enum WrittenGoal {
    Named(Goal),
    /// Every light is in this state.
    State(u8),
    Drawn(Lights),
}

impl<'a> Drawing<'a> {
    pub(super) fn new(key: &'static str, rows: &'a [Row<'a>], legend: Legend<'a>) -> Self {
        let is_parted = |row: &Row<'_>| row.text().is_some_and(cells::is_parted);
        let is_wide =
            legend.has_words() || (legend.has_long_numbers() && rows.iter().any(is_parted));
        Self { key, rows, legend, is_wide }
    }

    /// The cells of a row, each with its column.
    pub(super) fn cells(
        &self,
        row: Row<'a>,
    ) -> impl Iterator<Item = (usize, Cow<'a, str>)> + use<'a> {
        cells::of_row(row, self.legend, self.is_wide)
    }

    /// The error, at the cell that has this index through all the rows.
    pub(super) fn error_at(&self, index: usize, error: PuzzleError) -> PuzzleError {
        let rows = self.rows.iter().enumerate();
        let mut all = rows.flat_map(|(at, &row)| self.cells(row).map(move |(col, _)| (at, col)));
        let (row, col) = all.nth(index).unwrap_or_default();
        error.in_key(self.key).at(Cell::new(row, col))
    }

    /// Reads every cell, as a goal or a land may have them.
    pub(super) fn lights(&self) -> Result<Lights, PuzzleError> {
        let (mut lights, mut reading) = (Lights::default(), Reading::new(self)?);
        for (index, &row) in self.rows.iter().enumerate() {
            let before = lights.states.len();
            if self.is_wide || !reading.read_numbers(row, &mut lights.states) {
                self.check_cells(index)?;
                for (col, cell) in self.cells(row) {
                    let added =
                        reading.sign(without_selector(&cell)).and_then(|sign| lights.add(sign));
                    added.map_err(|error| error.in_key(self.key).at(Cell::new(index, col)))?;
                }
            }
            lights.widths.push(lights.states.len() - before);
        }
        reading.finish(&mut lights)?;
        Ok(lights)
    }

    /// Reads every cell, where none may be `?`.
    pub(super) fn start(&self) -> Result<Lights, PuzzleError> {
        let lights = self.lights()?;
        let Some(&index) = lights.free.first() else { return Ok(lights) };
        let message = "`?` is for the goal, where a light may end in any state";
        Err(self.error_at(index, PuzzleError::syntax(self.key, message)))
    }

    /// Reads the goal of a board that has `count` cells.
    pub(super) fn goal(&self, count: usize) -> Result<WrittenGoal, PuzzleError> {
        let (text, cells) = match *self.rows {
            [Row::Text(text)] => (text, characters(text).count()),
            [Row::Cells(Written::Number(_))] => ("", 0),
            _ => return self.lights().map(WrittenGoal::Drawn),
        };
        if !self.legend.is_named(text)
            && let Ok(goal) = text.parse()
        {
            return Ok(WrittenGoal::Named(goal));
        }
        let is_padded = cells > 1 && text.starts_with('0');
        let whole = Self { is_wide: true, ..*self }.lights().ok().filter(|_| !is_padded);
        match whole.as_ref().and_then(Lights::only_state) {
            Some(state) if cells != count || self.is_wide => Ok(WrittenGoal::State(state)),
            Some(_) if cells > 1 && !self.legend.is_stored() => Err(self.one_cell_or_several(text)),
            _ => self.lights().map(WrittenGoal::Drawn),
        }
    }

    /// Refuses rows such as `11` and `10`, which could each be one cell or two.
    pub(super) fn check_long_numbers(&self) -> Result<(), PuzzleError> {
        let is_one_cell = |row: &Row<'_>| {
            let number = row.text().filter(|text| text.len() > 1 && !text.starts_with('0'));
            number.is_some_and(|text| self.legend.is_state(text))
        };
        match self.rows.first().and_then(Row::text) {
            Some(first) if !self.is_wide && self.rows.iter().all(is_one_cell) => {
                Err(self.one_cell_or_several(first))
            }
            _ => Ok(()),
        }
    }

    fn one_cell_or_several(&self, text: &str) -> PuzzleError {
        let message =
            format!("{} could be one cell or several; put a comma after each cell", quoted(text));
        self.error_at(0, PuzzleError::ambiguous(message))
    }

    /// The size of rows that alone must tell it, and so must all be of one width.
    pub(super) fn rectangle(&self, widths: &[usize]) -> Result<Size, PuzzleError> {
        // If the second and the third row agree, then the first is the one to blame.
        let cols = match *widths {
            [_, second, third, ..] if second == third => second,
            _ => widths.first().copied().unwrap_or(0),
        };
        for (index, (&row, &width)) in self.rows.iter().zip(widths).enumerate() {
            self.check_parted_row(index, width)?;
            if width != cols {
                let end = row.text().map_or(width, str::len);
                let col = self.cells(row).nth(cols).map_or(end, |(col, _)| col);
                let error = PuzzleError::ragged(self.key, index, cols, width);
                return Err(error.at(Cell::new(index, col)));
            }
        }
        Ok(Size::new(widths.len(), cols))
    }

    /// Refuses a table's row that is shifted, or whose cells are run together only here and there.
    fn check_parted_row(&self, index: usize, width: usize) -> Result<(), PuzzleError> {
        let (Row::Text(first), Row::Text(text)) = (self.rows[0], self.rows[index]) else {
            return Ok(());
        };
        if text.len() == width && first.len() == width {
            return Ok(());
        }
        if margin(text) != margin(first) {
            let row = if margin(text) > margin(first) { index } else { 0 };
            return Err(self.no_mark("an empty cell", Cell::new(row, 0)));
        }
        if [1, width].contains(&fields(text).count()) && (index > 0 || !cells::has_groups(text)) {
            return Ok(());
        }
        let message = "this could be one row or several; put `/` between rows, and part all of a \
            row's cells alike";
        let error = PuzzleError::ambiguous(message);
        Err(error.in_key(self.key).at(Cell::new(index, 0)))
    }

    /// Refuses a row that has something other than a string or a number in the place of a cell.
    pub(super) fn check_cells(&self, row: usize) -> Result<(), PuzzleError> {
        let (col, found) = match self.rows[row] {
            Row::Text(text) => (cells::first_gap(text), "an empty cell"),
            Row::Cells(cells) => (cells.first_list(), "a list"),
        };
        col.map_or(Ok(()), |col| Err(self.no_mark(found, Cell::new(row, col))))
    }

    fn no_mark(&self, found: &str, cell: Cell) -> PuzzleError {
        PuzzleError::syntax(self.key, format!("expected a mark, found {found}")).at(cell)
    }
}

impl Lights {
    /// The cells that have these indices, in one row.
    pub(super) fn picked(&self, sources: &[usize]) -> Self {
        let free = (0..sources.len()).filter(|&cell| self.is_free(sources[cell]));
        Self {
            states: sources.iter().map(|&source| self.states[source]).collect(),
            free: free.collect(),
            vehicle: self.vehicle,
            widths: SmallVec::from_slice(&[sources.len()]),
        }
    }

    pub(super) fn is_free(&self, cell: usize) -> bool {
        self.free.binary_search(&cell).is_ok()
    }

    fn add(&mut self, sign: Sign) -> Result<(), PuzzleError> {
        let index = self.states.len();
        self.states.push(if let Sign::State(state) = sign { state } else { 0 });
        match sign {
            Sign::Any => self.free.push(index),
            Sign::Vehicle if self.vehicle.replace(index).is_some() => {
                return Err(PuzzleError::invalid(
                    "grid",
                    "expected one vehicle, but this is a second",
                ));
            }
            Sign::State(_) | Sign::Vehicle => {}
        }
        Ok(())
    }

    fn only_state(&self) -> Option<u8> {
        let is_plain = self.free.is_empty() && self.vehicle.is_none();
        match self.states[..] {
            [state] if is_plain && state != HOLE => Some(state),
            _ => None,
        }
    }

    /// Whether the cells are in one row, or each in a row of its own.
    pub(super) fn is_flat(&self) -> bool {
        self.widths.len() == 1 || self.widths.iter().all(|&width| width == 1)
    }

    /// The number of rows and their width, if they all have one width.
    pub(super) fn size(&self) -> Option<Size> {
        let &cols = self.widths.first()?;
        self.widths.iter().all(|&width| width == cols).then(|| Size::new(self.widths.len(), cols))
    }
}

/// Which of two legends a start and a goal are written in, where the input does not say.
///
/// # Errors
///
/// If both fit, and they give different puzzles.
pub(super) fn only_legend<'a>(
    legend: impl Fn(Values) -> Legend<'a>,
    start: &[Row<'_>],
    goal: Option<&[Row<'_>]>,
) -> Result<Legend<'a>, PuzzleError> {
    let [numbers, marks] = [Values::Numbers, Values::Marks].map(legend);
    let read = |legend| -> Result<_, PuzzleError> {
        let start = Drawing::new("start", start, legend).lights()?;
        let goal = goal.map(|rows| Drawing::new("goal", rows, legend).goal(start.states.len()));
        Ok((goal.transpose()?, start))
    };
    match (read(numbers), read(marks)) {
        (Ok(one), Ok(other)) if one != other => {
            let message = "these digits could be the marks, or the states' numbers from 0, which \
                is what allclear itself writes";
            let remedy = Setting::Values.say_which();
            Err(PuzzleError::ambiguous(message).in_key("marks").with_remedy(remedy))
        }
        (Ok(_), _) => Ok(numbers),
        // Neither fits. If the cells are all digits, the error in terms of numbers says more.
        (Err(error), Err(_)) if error.kind() == ErrorKind::Invalid => Ok(numbers),
        (Err(_), _) => Ok(marks),
    }
}
