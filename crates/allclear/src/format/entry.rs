//! A puzzle that was read, with its line and what the user should hear of it.

use crate::Level;

/// A puzzle that was read.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Entry {
    /// The puzzle, with its name and par.
    pub level: Level,
    /// The line where it begins, counted from 1.
    pub line: usize,
    /// The choices made in reading it.
    pub notes: Vec<Note>,
}

/// A choice made in reading a puzzle, which the user should hear of.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Note {
    /// What was chosen.
    pub message: &'static str,
}

/// An [`Entry`] as a format's reader hands it over, at an offset into the decoded text.
pub(super) struct Found {
    pub(super) at: usize,
    pub(super) level: Level,
    pub(super) notes: Vec<Note>,
}

impl Found {
    #[inline]
    pub(super) fn new(at: usize, level: Level) -> Self {
        Self { at, level, notes: Vec::new() }
    }
}
