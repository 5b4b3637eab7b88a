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
