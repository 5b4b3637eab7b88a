//! Gives the marks of a board their meaning.

use unicode_segmentation::UnicodeSegmentation;

use super::boards::Board;
use super::row::spelled_value;
use crate::format::document::Lights;
use crate::format::error::Fault;
use crate::format::text::{offset, quoted};
use crate::land::Land;
use crate::panel::{HOLE, Panel};
use crate::{Cell, ErrorKind, Puzzle, PuzzleError, Remedy, Size};

/// The puzzle, and a note if a guess went into it.
pub(super) fn puzzle(
    whole: &str,
    board: &Board<'_>,
) -> Result<(Puzzle, Option<&'static str>), Fault> {
    let (options, start) = (&board.options, offset(whole, board.rows[0].text));
    let is_land = options.vehicle.is_some() || board.rows.iter().any(|row| row.text.contains('@'));
    let drawn = Size::new(board.rows.len(), board.rows[0].cells(board.is_wide()).count());
    // One long row may be a board written without its line ends.
    let size = options.size.filter(|size| drawn == Size::new(1, size.area())).unwrap_or(drawn);
    let (kind, most) = if is_land { ("land", Land::MAX_SIDE) } else { ("panel", Panel::MAX_SIDE) };
    size.check(kind, most).map_err(|error| Fault::new(start, error))?;

    let mut legend = Legend {
        lit: options
            .lit
            .iter()
            .flat_map(|lit| lit.graphemes(true).chain([lit.as_str()]))
            .map(plain)
            .collect(),
        is_land,
        is_numeric: None,
        marks: [None; 2],
        vehicle: None,
        parked: options.vehicle,
    };
    let mut states = Vec::new();
    let (indent, _) = board.rows[0].gaps();
    for (index, row) in board.rows.iter().enumerate() {
        let (leading, gap) = row.gaps();
        if let Some(gap) = gap.or((leading != indent).then_some(row.text)) {
            return Err(Fault::syntax(offset(whole, gap), "expected a mark, found an empty cell"));
        }
        for cell in row.cells(board.is_wide()) {
            let state = legend.state(cell, size.cell(states.len()));
            states.push(state.map_err(|error| Fault::new(offset(whole, cell), error))?);
        }
        let found = states.len() - index * drawn.cols;
        if found != drawn.cols {
            let end = offset(whole, row.text) + row.text.trim_end().len();
            let at = row
                .cells(board.is_wide())
                .nth(drawn.cols)
                .map_or(end, |extra| offset(whole, extra));
            return Err(Fault::new(at, PuzzleError::ragged("grid", index, drawn.cols, found)));
        }
    }

    // With no other mark for an unlit cell, `_` may well be that and not a hole.
    let mut note = None;
    if legend.is_numeric != Some(true) && legend.marks[0].is_none() && states.contains(&HOLE) {
        if options.lit.is_none() {
            return Err(Fault::ambiguous(
                start,
                "`_` could be a hole, as it is among digits, or unlit",
            )
            .with_remedy(Remedy::NameLitMarks));
        }
        states.iter_mut().filter(|state| **state == HOLE).for_each(|state| *state = 0);
        note = Some("`_` was read as unlit, since no other mark is");
    }

    let puzzle = match legend.vehicle.or(options.vehicle) {
        Some(vehicle) => {
            let infected = size.cells().filter(|&cell| states[size.index(cell)] == 1);
            Land::new(size, vehicle, infected).and_then(|land| options.land(land))
        }
        None => options.panel(Panel::grid(size).start(Lights { size, states }.into_lights()), size),
    };
    puzzle.map(|puzzle| (puzzle, note)).map_err(|error| {
        let index = error
            .cell()
            .filter(|_| error.key() == Some("grid"))
            .map(|cell| drawn.cell(size.index(cell)));
        let cell = index.and_then(|cell| board.rows[cell.row].cells(board.is_wide()).nth(cell.col));
        Fault::new(cell.map_or(start, |cell| offset(whole, cell)), error)
    })
}

/// What the marks seen so far have settled. A board keeps to numbers, or to one pair of marks.
struct Legend<'a> {
    lit: Vec<&'a str>,
    is_land: bool,
    is_numeric: Option<bool>,
    /// The marks for 0 and for 1.
    marks: [Option<&'a str>; 2],
    vehicle: Option<Cell>,
    /// Where the options put the vehicle, which may have a mark of its own.
    parked: Option<Cell>,
}

impl<'a> Legend<'a> {
    fn state(&mut self, mark: &'a str, cell: Cell) -> Result<u8, PuzzleError> {
        let mark = plain(mark);
        if mark == "@" {
            return self.vehicle.replace(cell).map_or(Ok(0), |first| {
                Err(PuzzleError::invalid(
                    "grid",
                    format!("expected one vehicle, but {first} has one too"),
                ))
            });
        }
        if self.lit.contains(&mark) {
            return Ok(1);
        }
        if mark == "_" && !self.is_land {
            return Ok(HOLE);
        }
        if !self.lit.is_empty() && self.parked == Some(cell) {
            return Ok(0);
        }
        if !self.lit.is_empty() {
            let unlit = *self.marks[0].get_or_insert(mark);
            let two_unlit =
                || unclear(format!("{} and {} would both be unlit", quoted(unlit), quoted(mark)));
            return (unlit == mark).then_some(0).ok_or_else(two_unlit);
        }

        let number = match mark.as_bytes() {
            [digit @ b'0'..=b'9'] => Some(digit - b'0'),
            [b'0'..=b'9', ..] => {
                spelled_value(mark).or(mark.parse().ok().filter(|&state| state != HOLE))
            }
            _ => spelled_value(mark),
        };
        let is_consistent = *self.is_numeric.get_or_insert(number.is_some()) == number.is_some();
        let state = number.or(match mark {
            "." => Some(0),
            "#" | "*" => Some(1),
            _ => None,
        });
        match state {
            Some(2..) if self.is_land => {
                Err(PuzzleError::invalid("grid", format!("a land's cell is 0 or 1, not {mark}")))
            }
            Some(state)
                if is_consistent
                    && (number.is_some()
                        || *self.marks[usize::from(state)].get_or_insert(mark) == mark) =>
            {
                Ok(state)
            }
            _ => Err(unclear(format!(
                "{} is not one of this board's marks; expected 0 and 1, . and #, or . and *",
                quoted(mark)
            ))),
        }
    }
}

fn unclear(message: String) -> PuzzleError {
    PuzzleError::new(ErrorKind::Ambiguous, message).with_remedy(Remedy::NameLitMarks)
}

/// An emoji may or may not carry the selector that asks for its colour form.
fn plain(mark: &str) -> &str {
    if mark.len() > 3 { mark.trim_end_matches(['\u{fe0f}', '\u{fe0e}']) } else { mark }
}
