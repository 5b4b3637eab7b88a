//! A picture of the puzzle on the page, with or without its solution.

use std::time::Duration;

use allclear::{Budget, Level};
use serde::Deserialize;

use super::SearchRequest;
use crate::{ImageFormat, Job, Result, Runner};

/// How long the answer in a picture is searched for.
const PICTURE_TIME: Duration = Duration::from_secs(5);

/// A position, and the format to draw it in.
#[derive(Clone, Debug, Deserialize)]
pub struct PictureRequest {
    #[serde(flatten)]
    search: SearchRequest,
    format: ImageFormat,
    /// Leaves the solution out.
    #[serde(default)]
    unsolved: bool,
}

/// Draws the position, with its plan or else a new solution if one is wanted.
impl Job for PictureRequest {
    type Reply = Vec<u8>;

    fn run(&self, level: &Level, _: &Budget, runner: &Runner) -> Result<Vec<u8>> {
        if self.unsolved {
            self.search.position.play(level)?;
            return runner.draw(level, None, self.format);
        }
        let (left, answer) = self.search.best_answer(level, &runner.within(PICTURE_TIME))?;
        runner.draw(&left, Some(&answer), self.format)
    }
}
