//! A picture of the puzzle on the page, with or without its solution.

use std::time::Duration;

use serde::Deserialize;

use super::position::Position;
use super::search::best_answer;
use crate::{DrawRequest, ImageFormat, Result, Runner};

/// How long the answer in a picture is searched for.
const PICTURE_TIME: Duration = Duration::from_secs(5);

/// The formats that this build draws.
pub(super) const FORMATS: &[&str] =
    if cfg!(feature = "raster") { &["png", "svg", "gif"] } else { &["svg"] };

/// A position, and the format to draw it in.
#[derive(Clone, Debug, Deserialize)]
pub(super) struct PictureRequest {
    #[serde(flatten)]
    position: Position,
    format: ImageFormat,
    /// Leaves the solution out.
    #[serde(default)]
    unsolved: bool,
}

/// Draws the position, with its plan or else a new solution if one is wanted.
pub(super) fn picture(request: &PictureRequest, runner: &Runner) -> Result<Vec<u8>> {
    let (level, outcome) = if request.unsolved {
        (request.position.play()?.0, None)
    } else {
        let (left, answer) = best_answer(&request.position, &runner.within(PICTURE_TIME))?;
        (left, Some(answer))
    };
    runner.run(&DrawRequest { format: request.format, outcome: outcome.as_ref() }, &level)
}
