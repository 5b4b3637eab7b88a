//! The proof that a land is impossible.

/// The proof that a land is impossible: every position that the vehicle can reach was visited.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Exhausted;
