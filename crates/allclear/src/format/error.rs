//! Faults in the input.

use crate::{ErrorKind, PuzzleError, Remedy};

/// An error at an offset into the decoded text. The reader turns it into a [`ReadError`].
#[derive(Clone, Debug)]
pub(super) struct TextFault {
    pub(super) at: usize,
    pub(super) error: PuzzleError,
}

impl TextFault {
    pub(super) fn new(at: usize, error: PuzzleError) -> Self {
        Self { at, error }
    }

    pub(super) fn of_kind(kind: ErrorKind, at: usize, message: impl Into<String>) -> Self {
        Self::new(at, PuzzleError::new(kind, message))
    }

    pub(super) fn syntax(at: usize, message: impl Into<String>) -> Self {
        Self::of_kind(ErrorKind::Syntax, at, message)
    }

    pub(super) fn ambiguous(at: usize, message: impl Into<String>) -> Self {
        Self::of_kind(ErrorKind::Ambiguous, at, message)
    }

    pub(super) fn too_large(at: usize, message: impl Into<String>) -> Self {
        Self::of_kind(ErrorKind::TooLarge, at, message)
    }

    pub(super) fn with_remedy(self, remedy: Remedy) -> Self {
        Self::new(self.at, self.error.with_remedy(remedy))
    }
}

/// Where the input is wrong, and what was expected there. It displays as `line:column: message`,
/// without the remedy.
///
/// The message and the excerpt may quote the input, so escape them before showing them.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{line}:{column}: {message}")]
#[non_exhaustive]
pub struct ReadError {
    /// What is wrong, in broad terms.
    pub kind: ErrorKind,
    /// The line, counted from 1.
    pub line: usize,
    /// The column, counted from 1 in characters.
    pub column: usize,
    /// The cause.
    pub message: String,
    /// A setting that may mend it.
    pub remedy: Option<Remedy>,
    /// The line, or the part around the fault if it is long.
    pub excerpt: String,
    /// The byte of the excerpt where the fault begins. It may be one past the end.
    pub excerpt_offset: usize,
}
