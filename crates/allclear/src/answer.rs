//! What a solver knows when it stops.

use serde::{Deserialize, Serialize};

use crate::{Limit, Proof};

/// The outcome of a search for the fewest moves.
///
/// `M` is a solution. The first two variants are proved. The
/// other two mean that a [`Limit`] came first, and their lower bound is proved all the same.
///
/// With serde, a variant is written under its name in lower case: `{"optimal": [3, 4]}`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[must_use]
pub enum Answer<M> {
    /// A solution, and no shorter one exists.
    Optimal(M),
    /// No solution exists.
    Impossible(Proof),
    /// A solution, but a shorter one may exist.
    Feasible {
        /// The shortest solution found.
        moves: M,
        /// No solution has fewer moves than this.
        lower_bound: usize,
        /// What ended the search.
        limit: Limit,
    },
    /// No solution was found, and none was ruled out.
    Unknown {
        /// No solution has fewer moves than this.
        lower_bound: usize,
        /// What ended the search.
        limit: Limit,
    },
}

impl<M> Answer<M> {
    /// The best solution found, proved shortest or not.
    pub fn moves(&self) -> Option<&M> {
        match self {
            Self::Optimal(moves) | Self::Feasible { moves, .. } => Some(moves),
            Self::Impossible(_) | Self::Unknown { .. } => None,
        }
    }

    /// The solution, only if it is proved shortest.
    pub fn optimal(self) -> Option<M> {
        match self {
            Self::Optimal(moves) => Some(moves),
            _ => None,
        }
    }

    /// The limit that came before a proof, or `None` for a proved answer.
    pub fn limit(&self) -> Option<Limit> {
        match self {
            Self::Optimal(_) | Self::Impossible(_) => None,
            Self::Feasible { limit, .. } | Self::Unknown { limit, .. } => Some(*limit),
        }
    }

    /// Converts the solution, and keeps what is known about it.
    pub fn map<N>(self, convert: impl FnOnce(M) -> N) -> Answer<N> {
        match self {
            Self::Optimal(moves) => Answer::Optimal(convert(moves)),
            Self::Impossible(proof) => Answer::Impossible(proof),
            Self::Feasible { moves, lower_bound, limit } => {
                Answer::Feasible { moves: convert(moves), lower_bound, limit }
            }
            Self::Unknown { lower_bound, limit } => Answer::Unknown { lower_bound, limit },
        }
    }
}
