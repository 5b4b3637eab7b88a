//! The sentences that differ with the kind of puzzle.

use allclear::panel::Witness;
use allclear::{Level, Puzzle};

use super::lesson::Point;
use crate::Result;

/// What is said of one kind of puzzle. `level` is the puzzle's own, and has its marks and labels.
pub(crate) trait Wording {
    /// The `kind` of its document.
    fn kind_name(&self) -> &'static str;

    /// The kind and the size, and any rule that is not the default.
    fn board(&self, level: &Level) -> String;

    /// The goal in a word or two, where there is a choice of goals.
    fn goal_name(&self, _level: &Level) -> Option<String> {
        None
    }

    /// What a player is to do.
    fn task(&self, level: &Level) -> String;

    /// What a player would call one tile.
    fn noun<'a>(&self, level: &'a Level) -> &'a str;

    /// How a move is made on the playground's page.
    fn how_to_move(&self, _level: &Level) -> String {
        TAP_A_BUTTON.to_owned()
    }

    /// Where a button is, if it sits among rows of them.
    fn place(&self, _level: &Level, _button: usize) -> Option<String> {
        None
    }

    /// Why the puzzle is impossible, given that it is.
    fn why_impossible(&self, level: &Level, witness: Option<&Witness>) -> String;

    /// Why an analysis cannot have what this key asks for, if it cannot.
    fn why_no(&self, _key: &str) -> Option<&'static str> {
        None
    }

    /// The rules, with their pictures.
    fn rules(&self, level: &Level) -> Result<Vec<Point>>;
}

/// How a move is made where the buttons lie apart from the tiles.
pub(super) const TAP_A_BUTTON: &str = "Tap a button under the board.";

pub(crate) fn wording(puzzle: &Puzzle) -> &dyn Wording {
    match puzzle {
        Puzzle::Land(land) => land,
        Puzzle::Panel(panel) => panel,
        Puzzle::Counters(counters) => counters,
    }
}
