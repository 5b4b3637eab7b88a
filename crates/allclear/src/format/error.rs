//! Faults in the input.

use std::fmt::Display;

/// A fault at an offset into the decoded text.
#[derive(Debug)]
pub(super) struct Fault {
    pub(super) at: usize,
    pub(super) message: String,
}

impl Fault {
    pub(super) fn new(at: usize, message: impl Display) -> Self {
        Self { at, message: message.to_string() }
    }
}

/// Where the input is wrong, and what was expected there. It displays as `line:column: message`.
///
/// The message and the excerpt may quote the input, so escape them before showing them.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{line}:{column}: {message}")]
#[non_exhaustive]
pub struct ReadError {
    /// The line, counted from 1.
    pub line: usize,
    /// The column, counted from 1 in characters.
    pub column: usize,
    /// The cause.
    pub message: String,
    /// The line, or the part around the fault if it is long.
    pub excerpt: String,
    /// The byte of the excerpt where the fault begins. It may be one past the end.
    pub excerpt_offset: usize,
}
