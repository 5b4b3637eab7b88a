//! The jobs, and the one way to run them.

mod after;
mod analyze;
mod arguments;
#[cfg(feature = "native")]
mod batch;
#[cfg(feature = "native")]
mod checkpoint;
mod draw;
mod generate;
mod memory;
pub mod play;
mod reply;
mod request;
mod runner;
mod solve;
mod tally;
mod verify;

use std::time::Duration;

pub use after::AfterRequest;
use allclear::{Budget, Level};

use crate::Result;
pub use analyze::{AnalyzeReply, AnalyzeRequest, CensusReport, HardestReport};
pub(crate) use arguments::{Arguments, FromArguments};
#[cfg(feature = "native")]
pub use batch::Replies;
#[cfg(feature = "native")]
pub use checkpoint::Checkpoint;
pub use draw::DrawRequest;
pub use generate::{GENERATE_TIME, GenerateReply, GenerateRequest, Par, seed_of};
pub use memory::pool_size;
pub use reply::Reply;
pub use request::{Course, Request};
pub use runner::Runner;
pub use solve::{SOLVE_TIME, SolveReply, SolveRequest};
pub use tally::{Tally, Total};
pub use verify::{Claim, Finding, VERIFY_TIME, Verdict, VerifyRequest, check_answer};

/// A request for something to be done with a level. The table of [`Request`] names each.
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

    /// Whether the reply has all that was asked for.
    fn is_complete(_reply: &Self::Reply) -> bool {
        true
    }
}
