//! A puzzle of any kind, borrowed from whichever type holds it.

use allclear::counters::Counters;
use allclear::{AnyPuzzle, Puzzle};

/// A borrowed [`AnyPuzzle`].
#[derive(Clone, Copy, Debug)]
pub enum PuzzleRef<'a> {
    /// A land or a panel, which can be drawn and played.
    Board(&'a Puzzle),
    /// Counters.
    Counters(&'a Counters),
}

/// A type that holds a puzzle.
pub trait AsPuzzle {
    /// The puzzle.
    fn as_puzzle(&self) -> PuzzleRef<'_>;

    /// Its cells or lights, or its buttons if those are more.
    #[inline]
    fn cells(&self) -> usize {
        match self.as_puzzle() {
            PuzzleRef::Board(Puzzle::Land(land)) => land.size().area(),
            PuzzleRef::Board(Puzzle::Panel(panel)) => panel.light_count().max(panel.button_count()),
            PuzzleRef::Counters(counters) => counters.goal().len().max(counters.button_count()),
        }
    }
}

impl AsPuzzle for Puzzle {
    fn as_puzzle(&self) -> PuzzleRef<'_> {
        PuzzleRef::Board(self)
    }
}

impl AsPuzzle for AnyPuzzle {
    fn as_puzzle(&self) -> PuzzleRef<'_> {
        match self {
            Self::Board(board) => PuzzleRef::Board(board),
            Self::Counters(counters) => PuzzleRef::Counters(counters),
            _ => unreachable!("this crate is released together with the library"),
        }
    }
}
