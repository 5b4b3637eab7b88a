//! A game as the page sends it.

use allclear::view::Content;
use allclear::{ErrorKind, Level, Puzzle, PuzzleError, Size};
use serde::Deserialize;

use super::known::Known;
use super::plan::Plan;
use crate::replay::count_moves;
use crate::{Result, invalid};

const MAX_SIDE: usize = 64;
const MAX_SWITCHES: usize = 400;
pub(super) const MAX_MOVES: usize = 20_000;

/// The moves made from a puzzle's start, and what the page has kept of earlier searches.
#[derive(Clone, Debug, Deserialize)]
pub(super) struct Position {
    #[serde(default)]
    pub(super) moves: Vec<String>,
    pub(super) known: Option<Known>,
    /// The best way on from here that has been found so far.
    pub(super) plan: Option<Plan>,
}

impl Position {
    /// How many moves have been made, as this level counts them.
    pub(super) fn made(&self, level: &Level) -> usize {
        count_moves(&level.puzzle, &self.moves)
    }

    /// The puzzle that is left after the moves.
    pub(super) fn play(&self, level: &Level) -> Result<Puzzle> {
        if self.moves.len() > MAX_MOVES {
            let message = format!("the playground keeps at most {MAX_MOVES} moves");
            return Err(PuzzleError::new(ErrorKind::TooLarge, message));
        }
        level.after(&self.moves).map_err(invalid)
    }
}

/// Whether the page can show the puzzle.
///
/// # Errors
///
/// If it is too large.
pub fn check_size(puzzle: &Puzzle) -> Result<()> {
    let view = puzzle.view();
    let has_short_sides = |size: Size| size.rows.max(size.cols) <= MAX_SIDE;
    let count =
        |tile| if let Some(Content::Counter(goal)) = view.goal_content(tile) { goal } else { 0 };
    let fits = if puzzle.as_panel().is_some_and(|panel| panel.pattern().is_none()) {
        puzzle.cells() <= MAX_SWITCHES
    } else {
        has_short_sides(view.arrangement().size)
            && (0..view.tile_count()).map(count).sum::<usize>() <= MAX_MOVES
    };
    if fits {
        return Ok(());
    }
    let message = format!(
        "the playground takes at most {MAX_SIDE} cells a side, {MAX_SWITCHES} switches, or \
         counters whose goals add up to {MAX_MOVES}; `allclear solve` takes more"
    );
    Err(PuzzleError::new(ErrorKind::TooLarge, message))
}
