//! The fewest moves from every start of a small board.

use crate::{ErrorKind, Limit, PuzzleError};

/// How many starts need each number of moves.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Census<P> {
    by_length: Vec<u64>,
    impossible: u64,
    hardest: P,
}

impl<P> Census<P> {
    pub(crate) fn new(by_length: Vec<u64>, starts: u64, hardest: P) -> Self {
        Self { impossible: starts - by_length.iter().sum::<u64>(), by_length, hardest }
    }

    pub(crate) fn map<Q>(self, convert: impl FnOnce(P) -> Q) -> Census<Q> {
        let Self { by_length, impossible, hardest } = self;
        Census { by_length, impossible, hardest: convert(hardest) }
    }

    /// Entry `n` is the number of starts that need exactly `n` moves. The last entry is not 0.
    pub fn by_length(&self) -> &[u64] {
        &self.by_length
    }

    /// The number of starts that cannot be solved.
    pub fn impossible(&self) -> u64 {
        self.impossible
    }

    /// A start that needs the most moves.
    pub fn hardest(&self) -> &P {
        &self.hardest
    }
}

/// Why a census was not taken.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum CensusError {
    /// The board has too many starts.
    #[error("a census takes at most {most}")]
    #[non_exhaustive]
    TooLarge {
        /// The limit, in words.
        most: String,
    },
    /// The budget ran out.
    #[error(transparent)]
    Stopped(#[from] Limit),
}

impl CensusError {
    pub(crate) fn too_large(most: String) -> Self {
        Self::TooLarge { most }
    }

    pub(crate) fn limit(self) -> Limit {
        match self {
            Self::TooLarge { .. } => Limit::Memory,
            Self::Stopped(limit) => limit,
        }
    }
}

impl From<CensusError> for PuzzleError {
    fn from(error: CensusError) -> Self {
        match error {
            CensusError::Stopped(limit) => Self::stopped(limit, "the census was done"),
            refusal @ CensusError::TooLarge { .. } => Self::new(ErrorKind::TooLarge, refusal),
        }
    }
}
