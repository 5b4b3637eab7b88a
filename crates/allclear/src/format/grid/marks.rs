//! Gives the marks of a board their meaning.

use super::boards::Board;
use super::cells::{characters, spelled_state};
use crate::format::entry::{Found, Note};
use crate::format::error::Fault;
use crate::format::text::{quoted, usual_width};
use crate::format::wiring::matrix;
use crate::format::{Format, Options};
use crate::land::Land;
use crate::panel::{HOLE, Panel};
use crate::{Cell, ErrorKind, Level, PuzzleError, Remedy, Size};

pub(super) fn read(mut board: Board) -> Result<Found, Fault> {
    let mut notes = std::mem::take(&mut board.notes);
    let (options, at) = (&board.settings.options, board.rows[0].at);
    let is_matrix = options.from == Some(Format::Matrix);
    let is_land = !is_matrix
        && (options.vehicle.is_some() || board.rows.iter().any(|row| row.text.contains('@')));
    let cols = board
        .size
        .map_or_else(|| usual_width(board.rows.iter().map(|row| row.width)), |size| size.cols);
    let drawn = Size::new(board.rows.len(), cols);
    // One long row may be a board that is written without its line ends.
    let size = options.size.filter(|size| drawn == Size::new(1, size.area())).unwrap_or(drawn);
    let (kind, most) = if is_land { ("land", Land::MAX_SIDE) } else { ("panel", Panel::MAX_SIDE) };
    size.check(kind, most).map_err(|error| Fault::new(at, error))?;
    if board.size.is_none() && options.size.is_none() && !is_matrix {
        notes.extend(note_on_flat_square(drawn));
    }

    let mut legend = Legend::new(options, is_land, size);
    let mut states = legend.states(&board, cols)?;
    if legend.is_numeric != Some(true) && legend.marks[0].is_none() && states.contains(&HOLE) {
        if options.lit.is_none() {
            let message = "`_` could be a hole, as it is among digits, or unlit";
            return Err(Fault::new(at, unclear(message.to_owned())));
        }
        states.iter_mut().filter(|state| **state == HOLE).for_each(|state| *state = 0);
        notes.push(Note::new("`_` was read as unlit, since no other mark is"));
    }

    let options = &*board.settings.for_board(size).map_err(|error| Fault::new(at, error))?;
    let puzzle = match legend.vehicle.or(options.vehicle) {
        _ if is_matrix => matrix::puzzle(size, &states, options),
        Some(vehicle) => {
            let infected = size.cells().filter(|&cell| states[size.index(cell)] == 1);
            Land::new(size, vehicle, infected).and_then(|land| options.land(land))
        }
        None => options.written_panel(Panel::grid(size).start_states(states), size, &mut notes),
    };
    let puzzle = puzzle.map_err(|error| {
        let cell = error.cell().filter(|_| error.key() == Some("grid"));
        let cell = cell.map(|cell| drawn.cell(size.index(cell)));
        let at = cell.map_or(at, |cell| board.rows[cell.row].place_of(cell.col));
        Fault::new(at, board.settings.correct_remedy(error))
    })?;
    Ok(Found { at, level: Level { name: board.name, ..Level::new(puzzle) }, notes })
}

fn note_on_flat_square(drawn: Size) -> Option<Note> {
    let side = drawn.cols.isqrt();
    let note = Note::new("one row was read as a board one cell high");
    (drawn == Size::new(1, side * side) && side > 2)
        .then(|| note.with_remedy(Remedy::GiveSize(Size::new(side, side))))
}

/// What the marks seen so far have settled. A board keeps to numbers, or to one pair of marks.
struct Legend<'a> {
    /// The marks that the caller says are lit.
    lit: Vec<&'a str>,
    is_land: bool,
    size: Size,
    is_numeric: Option<bool>,
    /// The marks for 0 and for 1.
    marks: [Option<&'a str>; 2],
    vehicle: Option<Cell>,
    /// Where the caller puts the vehicle. That cell may have a mark of its own.
    given_vehicle: Option<Cell>,
}

impl<'a> Legend<'a> {
    fn new(options: &'a Options, is_land: bool, size: Size) -> Self {
        let lit = options.lit.iter().flat_map(|lit| characters(lit).chain([lit.as_str()]));
        Self {
            lit: lit.map(without_selector).collect(),
            is_land,
            size,
            is_numeric: None,
            marks: [None; 2],
            vehicle: None,
            given_vehicle: options.vehicle,
        }
    }

    /// The state of each cell, row by row, with [`HOLE`] for a hole.
    fn states(&mut self, board: &'a Board, cols: usize) -> Result<Vec<u8>, Fault> {
        let mut states = Vec::with_capacity(board.rows.iter().map(|row| row.width.min(cols)).sum());
        let indent = board.rows[0].indent();
        for (index, row) in board.rows.iter().enumerate() {
            if let Some(at) = row.first_gap().or((row.indent() != indent).then_some(row.at)) {
                return Err(Fault::syntax(at, "expected a mark, found an empty cell"));
            }
            for cell in row.cells().take(cols) {
                let state = self.state(cell, states.len());
                states.push(state.map_err(|error| Fault::new(row.line().part(cell).at, error))?);
            }
            if row.width != cols {
                let error = PuzzleError::ragged("grid", index, cols, row.width);
                return Err(Fault::new(row.place_of(cols), error));
            }
        }
        Ok(states)
    }

    #[inline]
    fn state(&mut self, mark: &'a str, index: usize) -> Result<u8, PuzzleError> {
        // Large boards are mostly these, and they settle nothing new.
        if let (&[digit @ (b'0' | b'1')], Some(true)) = (mark.as_bytes(), self.is_numeric) {
            return Ok(digit - b'0');
        }
        match without_selector(mark) {
            "@" if self.is_land => self.place_vehicle(self.size.cell(index)),
            mark if self.lit.contains(&mark) => Ok(1),
            "_" if !self.is_land => Ok(HOLE),
            mark if self.lit.is_empty() => self.usual_state(mark),
            _ if self.given_vehicle.is_some_and(|cell| cell == self.size.cell(index)) => Ok(0),
            mark => match *self.marks[0].get_or_insert(mark) {
                unlit if unlit == mark => Ok(0),
                unlit => Err(unclear(format!(
                    "{} and {} would both be unlit",
                    quoted(unlit),
                    quoted(mark)
                ))),
            },
        }
    }

    fn place_vehicle(&mut self, cell: Cell) -> Result<u8, PuzzleError> {
        self.vehicle.replace(cell).map_or(Ok(0), |first| {
            Err(PuzzleError::invalid(
                "grid",
                format!("expected one vehicle, but {first} has one too"),
            ))
        })
    }

    /// The state of a mark that needs no naming.
    fn usual_state(&mut self, mark: &'a str) -> Result<u8, PuzzleError> {
        let (state, is_number) = match mark.as_bytes() {
            b"." => (Some(0), false),
            b"#" | b"*" => (Some(1), false),
            [b'0'..=b'9', ..] => {
                (mark.parse().ok().filter(|&state| state != HOLE).or(spelled_state(mark)), true)
            }
            _ => (spelled_state(mark), true),
        };
        let is_consistent = |&state: &u8| {
            *self.is_numeric.get_or_insert(is_number) == is_number
                && (is_number || *self.marks[usize::from(state)].get_or_insert(mark) == mark)
        };
        match state.filter(is_consistent) {
            Some(2..) if self.is_land => {
                Err(PuzzleError::invalid("grid", format!("a land's cell is 0 or 1, not {mark}")))
            }
            Some(state) => Ok(state),
            None => Err(unclear(format!(
                "{} is not one of this board's marks, which may be 0 and 1, . and #, or . and *",
                quoted(mark)
            ))),
        }
    }
}

fn unclear(message: String) -> PuzzleError {
    PuzzleError::new(ErrorKind::Ambiguous, message).with_remedy(Remedy::NameLitMarks)
}

/// An emoji may or may not carry the selector that asks for its colour form.
fn without_selector(mark: &str) -> &str {
    if mark.len() > 3 { mark.trim_end_matches(['\u{fe0f}', '\u{fe0e}']) } else { mark }
}
