//! The proof that a land is impossible.

use serde::{Deserialize, Serialize};

/// The proof that a land is impossible: every position that the vehicle can reach was visited.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Exhausted;
