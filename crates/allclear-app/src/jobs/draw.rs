//! A picture of a level.

use std::time::Duration;

use allclear::{Budget, Level, Limit};
use web_time::Instant;

use super::{Claim, Job, Runner, SolveRequest};
use crate::{ImageFormat, Outcome, Result, picture};

/// A search that was given only a moment should still get its picture.
const MIN_TIME: Duration = Duration::from_secs(1);

/// What to draw. The reply is the bytes of the picture's file.
#[derive(Clone, Copy, Debug)]
pub struct DrawRequest<'a> {
    /// The kind of file.
    pub format: ImageFormat,
    /// The answer to show, unless the puzzle is for someone else to solve.
    pub outcome: Option<&'a Outcome>,
}

impl Job for DrawRequest<'_> {
    type Reply = Vec<u8>;

    fn run(&self, level: &Level, _: &Budget, runner: &Runner) -> Result<Vec<u8>> {
        let (started, limit) = (Instant::now(), runner.time_for(self));
        let check = || match limit {
            _ if runner.is_cancelled() => Err(Limit::Cancelled),
            Some(limit) if started.elapsed() > limit.max(MIN_TIME) => Err(Limit::Time),
            _ => Ok(()),
        };
        picture::draw(level, self.outcome, self.format, &check)
    }
}

/// A picture for a front end that holds no [`Outcome`].
#[derive(Debug)]
pub struct PictureRequest {
    /// The kind of file.
    pub format: ImageFormat,
    /// Leave the solution out.
    pub unsolved: bool,
    /// An answer that was given earlier. With none, the puzzle is solved first.
    pub answer: Option<Claim>,
}

impl Job for PictureRequest {
    type Reply = Vec<u8>;

    fn run(&self, level: &Level, _: &Budget, runner: &Runner) -> Result<Vec<u8>> {
        let outcome = match &self.answer {
            _ if self.unsolved => None,
            Some(answer) => answer.restore(level)?,
            None => Some(runner.run(&SolveRequest::default(), level)?.outcome),
        };
        runner.run(&DrawRequest { format: self.format, outcome: outcome.as_ref() }, level)
    }
}
