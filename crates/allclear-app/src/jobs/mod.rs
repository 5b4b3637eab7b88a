//! The jobs, and the one way to run them.

mod after;
mod analyze;
#[cfg(feature = "native")]
mod batch;
#[cfg(feature = "native")]
mod checkpoint;
mod draw;
mod generate;
mod memory;
mod request;
mod runner;
mod solve;
mod verify;

use std::time::Duration;

pub use after::AfterRequest;
use allclear::{Budget, Level};

use crate::Result;
pub use analyze::{AnalyzeReply, AnalyzeRequest, CensusReport, HardestReport};
#[cfg(feature = "native")]
pub use batch::Replies;
#[cfg(feature = "native")]
pub use checkpoint::Checkpoint;
pub use draw::{DrawRequest, PictureRequest};
pub use generate::{GENERATE_TIME, GenerateReply, GenerateRequest, Par, seed_of};
pub use memory::pool_size;
pub use request::{Reply, Request};
pub use runner::Runner;
pub use solve::{SOLVE_TIME, SolveReply, SolveRequest, Total};
pub use verify::{Claim, Finding, VERIFY_TIME, Verdict, VerifyRequest};

/// A request for something to be done with a level. Front ends run it through a [`Runner`].
pub trait Job: Sync {
    /// What comes of it.
    type Reply: Send;

    /// How long it may take, unless the user says otherwise.
    fn default_time(&self) -> Duration {
        Duration::MAX
    }

    /// Does the job within `budget`, which `runner` has made from the user's limits.
    ///
    /// # Errors
    ///
    /// If the request does not fit the puzzle, or a limit leaves nothing to show.
    fn run(&self, level: &Level, budget: &Budget, runner: &Runner) -> Result<Self::Reply>;

    /// Whether the reply has all that was asked for, so that more time would not improve it.
    fn is_complete(_reply: &Self::Reply) -> bool {
        true
    }
}
