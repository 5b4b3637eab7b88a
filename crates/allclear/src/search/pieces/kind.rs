//! The searches that run in rounds.

use serde::{Deserialize, Serialize};

use crate::search::Method;

/// Saved work is named by these numbers, so a new kind goes at the end.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub(crate) enum RoundKind {
    Deepening,
    Walsh,
    Fourier,
    List,
    Pairing,
}

impl RoundKind {
    /// A rough speed on one thread, which decides how large the tasks are, and whether a GPU is used.
    pub(in crate::search) fn work_per_second(self) -> f64 {
        if matches!(self, Self::Deepening) { 5e6 } else { 2e9 }
    }

    /// The method that is credited with what a GPU does of it, if a GPU can run it.
    pub(in crate::search) fn method_on_gpu(self) -> Option<Method> {
        match self {
            Self::Deepening => Some(Method::GpuDeepening),
            Self::Walsh => Some(Method::GpuWalsh),
            Self::Fourier | Self::List | Self::Pairing => None,
        }
    }

    /// The [numbering](super::Round::numbering) of version 0.1.0, whose keys do not include one.
    /// These are a record of what is in users' files, so they never change.
    pub(super) fn first_numbering(self) -> &'static [u64] {
        match self {
            Self::Deepening => &[1],
            Self::Walsh | Self::List => &[64, 17, 16],
            Self::Fourier => &[4],
            Self::Pairing => &[1 << 17, 1 << 13, 1 << 15, 8, 32, 64, 17, 16],
        }
    }
}
