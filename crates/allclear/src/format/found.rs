//! What each format hands to the reader.

use crate::Level;

/// A puzzle, and the offset where it begins.
pub(super) struct Found {
    pub(super) at: usize,
    pub(super) level: Level,
    pub(super) note: Option<&'static str>,
}

impl Found {
    pub(super) fn new(at: usize, level: Level) -> Self {
        Self { at, level, note: None }
    }
}
