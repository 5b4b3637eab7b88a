//! A puzzle that was read, with its place and what the user should hear of it.

use super::error::Fault;
use crate::{AnyPuzzle, Level, Puzzle, PuzzleError, Remedy};

/// A puzzle that was read.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Entry<P = Puzzle> {
    /// The puzzle, with its name and par.
    pub level: Level<P>,
    /// The line where it begins, counted from 1.
    pub line: usize,
    /// The choices made in reading it.
    pub notes: Vec<Note>,
    /// The message of the first of the [`notes`](Self::notes).
    pub note: Option<&'static str>,
}

/// The kinds of puzzle that a [`Reader`](super::Reader) yields: [`Puzzle`] or [`AnyPuzzle`].
pub trait Kinds: From<Puzzle> {
    /// The same puzzle as this type.
    ///
    /// # Errors
    ///
    /// If it is of another kind.
    fn from_any(puzzle: AnyPuzzle) -> Result<Self, PuzzleError>;
}

impl Kinds for AnyPuzzle {
    fn from_any(puzzle: AnyPuzzle) -> Result<Self, PuzzleError> {
        Ok(puzzle)
    }
}

impl Kinds for Puzzle {
    fn from_any(puzzle: AnyPuzzle) -> Result<Self, PuzzleError> {
        match puzzle {
            AnyPuzzle::Board(board) => Ok(board),
            AnyPuzzle::Counters(_) => {
                Err(PuzzleError::invalid("kind", "this takes a land or a panel, not counters"))
            }
        }
    }
}

/// A choice made in reading a puzzle, which the user should hear of.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Note {
    /// What was chosen.
    pub message: &'static str,
    /// A setting that chooses otherwise.
    pub remedy: Option<Remedy>,
}

impl Note {
    pub(super) const fn new(message: &'static str) -> Self {
        Self { message, remedy: None }
    }

    pub(super) const fn with_remedy(self, remedy: Remedy) -> Self {
        Self { remedy: Some(remedy), ..self }
    }
}

/// An [`Entry`] as a format's reader hands it over, at an offset into the decoded text.
pub(super) struct Found<P = Puzzle> {
    pub(super) at: usize,
    pub(super) level: Level<P>,
    pub(super) notes: Vec<Note>,
}

impl<P> Found<P> {
    #[inline]
    pub(super) fn new(at: usize, level: Level<P>) -> Self {
        Self { at, level, notes: Vec::new() }
    }

    #[inline]
    pub(super) fn on_line(self, line: usize) -> Entry<P> {
        let note = self.notes.first().map(|note| note.message);
        Entry { level: self.level, line, notes: self.notes, note }
    }
}

impl Found {
    #[inline]
    pub(super) fn widen<P: Kinds>(self) -> Found<P> {
        Found { at: self.at, level: self.level.map(P::from), notes: self.notes }
    }
}

impl Found<AnyPuzzle> {
    pub(super) fn narrow<P: Kinds>(self) -> Result<Found<P>, Fault> {
        let level = self.level.try_map(P::from_any).map_err(|error| Fault::new(self.at, error))?;
        Ok(Found { at: self.at, level, notes: self.notes })
    }
}
