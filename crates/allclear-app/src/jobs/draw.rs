//! A picture of a level.

use std::time::Duration;

use allclear::{Budget, Level, Limit};
use web_time::Instant;

use super::{Job, Runner};
use crate::{Error, ImageFormat, Outcome, picture};

/// A search that was given only a moment should still get its picture.
const MIN_TIME: Duration = Duration::from_secs(1);

/// What to draw. The reply is the bytes of the picture's file.
#[derive(Clone, Copy, Debug)]
pub struct DrawRequest<'a> {
    /// The kind of file.
    pub format: ImageFormat,
    /// The answer to show, unless the puzzle is for someone else to solve.
    pub outcome: Option<&'a Outcome>,
    /// The words that stand in place of an answer when there is none.
    pub task: &'a str,
}

impl Job for DrawRequest<'_> {
    type Reply = Vec<u8>;

    fn run(&self, level: &Level, _: &Budget, runner: &Runner) -> Result<Vec<u8>, Error> {
        let (started, limit) = (Instant::now(), runner.time_for(self));
        let check = || match limit {
            _ if runner.is_cancelled() => Err(Limit::Cancelled),
            Some(limit) if started.elapsed() > limit.max(MIN_TIME) => Err(Limit::Time),
            _ => Ok(()),
        };
        picture::draw(level, self, &check)
    }
}
