//! The proof that a land is impossible.

use serde::{Deserialize, Serialize};

/// The proof that a land is impossible: a search visited every position that the vehicle can reach,
/// or every position that can be cleared.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Exhausted;
