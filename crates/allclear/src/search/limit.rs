//! Why a search stopped early.

use std::fmt;

use serde::{Deserialize, Serialize};

/// The part of a [`Budget`](crate::Budget) that ended a search.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Limit {
    /// The time limit passed.
    Time,
    /// Going on would have passed the memory limit.
    Memory,
    /// The caller cancelled.
    Cancelled,
}

impl fmt::Display for Limit {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Time => "the time limit was reached",
            Self::Memory => "the memory limit was reached",
            Self::Cancelled => "the search was cancelled",
        })
    }
}

impl std::error::Error for Limit {}

/// A panel's equations alone would not fit in the memory limit, so no search was begun.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("setting this panel up takes at least {} MiB, past the memory limit of {} MiB", needed.div_ceil(1 << 20), limit >> 20)]
#[non_exhaustive]
pub struct SetupTooLarge {
    /// The bytes that were known to be needed when the work was refused.
    pub needed: usize,
    /// The bytes allowed.
    pub limit: usize,
}

/// Gives `None` for a method that ran out of memory, so that the other methods can go on without it.
pub(crate) fn unless_out_of_memory<T>(result: Result<T, Limit>) -> Result<Option<T>, Limit> {
    match result {
        Err(Limit::Memory) => Ok(None),
        result => result.map(Some),
    }
}
