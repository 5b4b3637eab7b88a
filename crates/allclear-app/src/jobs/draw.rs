//! A picture of a level.

use std::time::Duration;

use allclear::{Budget, Level, Limit};
use serde::Deserialize;
use web_time::Instant;

use super::verify::parse_claim;
use super::{Arguments, Claim, FromArguments, Job, Runner, SolveRequest};
use crate::{ImageFormat, Outcome, Result, picture};

/// A search that was given only a moment should still get its picture.
const MIN_TIME: Duration = Duration::from_secs(1);

/// What to draw. The reply is the bytes of the picture's file.
#[derive(Debug)]
pub struct DrawRequest {
    format: ImageFormat,
    /// Leave the solution out.
    unsolved: bool,
    /// An answer that was given earlier. With none, the puzzle is solved first.
    answer: Option<Claim>,
}

impl FromArguments for DrawRequest {
    fn from_arguments(arguments: Arguments<'_>) -> Result<Self> {
        #[derive(Deserialize)]
        #[serde(deny_unknown_fields)]
        struct Keys {
            extension: String,
            #[serde(default)]
            unsolved: bool,
        }
        let Keys { extension, unsolved } = Keys::from_arguments(arguments)?;
        let format = ImageFormat::of_extension(&extension)?;
        Ok(Self { format, unsolved, answer: parse_claim(arguments.claim)? })
    }
}

impl Job for DrawRequest {
    type Reply = Vec<u8>;

    fn run(&self, level: &Level, _: &Budget, runner: &Runner) -> Result<Vec<u8>> {
        let outcome = match &self.answer {
            _ if self.unsolved => None,
            Some(answer) => answer.restore(level)?,
            None => Some(runner.run(&SolveRequest::default(), level)?.outcome),
        };
        runner.draw(level, outcome.as_ref(), self.format)
    }
}

impl Runner {
    /// The file of a level's picture. It shows the outcome, unless the puzzle is for someone else
    /// to solve.
    ///
    /// # Errors
    ///
    /// If the picture is too large, or a limit comes first.
    pub fn draw(
        &self,
        level: &Level,
        outcome: Option<&Outcome>,
        format: ImageFormat,
    ) -> Result<Vec<u8>> {
        let started = Instant::now();
        let check = || match self.time_limit {
            _ if self.is_cancelled() => Err(Limit::Cancelled),
            Some(limit) if started.elapsed() > limit.max(MIN_TIME) => Err(Limit::Time),
            _ => Ok(()),
        };
        picture::draw(level, outcome, format, &check)
    }
}
