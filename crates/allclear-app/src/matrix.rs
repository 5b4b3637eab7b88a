//! A puzzle's wiring as a matrix, for those who study it with other tools.

use allclear::panel::Press;
use allclear::view::{Action, Content};
use allclear::{ErrorKind, Puzzle, PuzzleError};

use crate::{Result, invalid};

const MAX_ENTRIES: usize = 1 << 26;

/// A row for each button, and a column for each light or counter.
///
/// An entry is what a press adds. It is a remainder from 0 up, as a finite field wants it, unless the
/// lights have end stops and so never wrap.
///
/// # Errors
///
/// If the puzzle is a land, or the matrix would be huge.
pub fn matrix(puzzle: &Puzzle) -> Result<Vec<Vec<i32>>> {
    let view = puzzle.view();
    let (controls, cols) = (view.controls(), view.tile_count());
    if controls.action == Action::Drive {
        return Err(invalid("a land has no buttons, so it has no matrix"));
    }
    if controls.buttons.saturating_mul(cols) > MAX_ENTRIES {
        let rows = controls.buttons;
        let message = format!("a {rows}x{cols} matrix passes the limit of {MAX_ENTRIES} entries");
        return Err(PuzzleError::new(ErrorKind::TooLarge, message));
    }
    let has_stops = puzzle.as_panel().is_some_and(|panel| panel.press() == Press::InRange);
    let is_hole = |button| controls.are_on_tiles && view.content(button) == Content::Hole;
    let mut rows = vec![vec![0; cols]; controls.buttons];
    for (button, row) in rows.iter_mut().enumerate().filter(|&(button, _)| !is_hole(button)) {
        for (tile, amount) in view.changes(button) {
            row[tile] += match view.content(tile) {
                Content::Light { states, .. } if !has_stops => amount.rem_euclid(states.into()),
                _ => amount,
            } as i32;
        }
    }
    Ok(rows)
}
