//! A game as the page sends it.

use allclear::format::{Options, Values};
use allclear::view::Content;
use allclear::{ErrorKind, Level, Puzzle, PuzzleError, Size};
use serde::Deserialize;
use serde_json::Value;

use super::known::Known;
use super::plan::Plan;
use crate::replay::count_moves;
use crate::{Result, invalid, read_one};

const MAX_SIDE: usize = 64;
const MAX_SWITCHES: usize = 400;
pub(super) const MAX_MOVES: usize = 20_000;

/// A puzzle document, and the moves made from its start.
#[derive(Clone, Debug, Deserialize)]
pub(super) struct Position {
    puzzle: Value,
    #[serde(default)]
    pub(super) moves: Vec<String>,
    /// The move that is planned after those.
    pub(super) next: Option<String>,
    pub(super) known: Option<Known>,
    /// Asks for a brief search from the start. So does a start that comes with no `known`.
    #[serde(default)]
    pub(super) glance: bool,
    /// The best way on from here that has been found so far.
    pub(super) plan: Option<Plan>,
    /// Asks a search for the nearest ending, if there is no solution.
    #[serde(default)]
    pub(super) nearest: bool,
}

impl Position {
    /// How many moves have been made, as this level counts them.
    pub(super) fn made(&self, level: &Level) -> usize {
        count_moves(&level.puzzle, &self.moves)
    }

    /// The level, and the puzzle that is left after the moves.
    pub(super) fn play(&self) -> Result<(Level, Puzzle)> {
        let level = level_of(&self.puzzle)?;
        if self.moves.len() > MAX_MOVES {
            let message = format!("the playground keeps at most {MAX_MOVES} moves");
            return Err(PuzzleError::new(ErrorKind::TooLarge, message));
        }
        let now = level.puzzle.after(&self.moves);
        Ok((level, now.map_err(invalid)?))
    }
}

/// The level of a document that the page sent. The page's documents, and so its links and what it
/// stores, hold numbers. No field of the page applies to them, so an error has no remedy.
pub(super) fn level_of(document: &Value) -> Result<Level> {
    let mut options = Options::default();
    options.values = document.get("values").is_none().then_some(Values::Numbers);
    let level =
        read_one(document, &options).map_err(|error| error.with_place(None).with_remedy(None))?;
    check_size(&level.puzzle)?;
    Ok(level)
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
