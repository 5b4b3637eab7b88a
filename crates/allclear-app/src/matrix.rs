//! A puzzle's wiring as a matrix, for those who study it with other tools.

use allclear::panel::Press;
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
    match puzzle {
        Puzzle::Land(_) => Err(invalid("a land has no buttons, so it has no matrix")),
        Puzzle::Counters(counters) => {
            let mut rows = zeros(counters.button_count(), counters.goal().len())?;
            for (row, named) in rows.iter_mut().zip(counters.buttons()) {
                for &counter in named {
                    row[counter] += 1;
                }
            }
            Ok(rows)
        }
        Puzzle::Panel(panel) => {
            let mut rows = zeros(panel.button_count(), panel.light_count())?;
            let is_hole = |button| panel.pattern().is_some() && panel.light(button).is_none();
            for (button, row) in rows.iter_mut().enumerate().filter(|&(at, _)| !is_hole(at)) {
                for (light, amount) in panel.amounts(button) {
                    row[light] = match panel.press() {
                        Press::InRange => amount,
                        _ => amount.rem_euclid(panel.states_of(light).into()),
                    } as i32;
                }
            }
            Ok(rows)
        }
    }
}

fn zeros(rows: usize, cols: usize) -> Result<Vec<Vec<i32>>> {
    if rows.saturating_mul(cols) > MAX_ENTRIES {
        let message = format!("a {rows}x{cols} matrix passes the limit of {MAX_ENTRIES} entries");
        return Err(PuzzleError::new(ErrorKind::TooLarge, message));
    }
    Ok(vec![vec![0; cols]; rows])
}
