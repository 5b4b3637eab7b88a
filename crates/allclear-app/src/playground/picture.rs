//! A picture of the puzzle on the page, with or without its solution.

use std::time::Duration;

use serde::Deserialize;
use serde_json::Value;

use super::lesson;
use super::position::level_of;
use crate::{DrawRequest, Error, ImageFormat, Runner, SolveRequest};

/// How long the answer in a picture is searched for.
const PICTURE_TIME: Duration = Duration::from_secs(5);

/// The formats that this build draws.
pub(super) const FORMATS: &[&str] =
    if cfg!(feature = "raster") { &["png", "svg", "gif"] } else { &["svg"] };

/// A puzzle document, and the format to draw it in.
#[derive(Clone, Debug, Deserialize)]
pub(super) struct PictureRequest {
    puzzle: Value,
    format: ImageFormat,
    /// Leaves the solution out.
    #[serde(default)]
    unsolved: bool,
}

/// Solves the puzzle if that is wanted, and then draws it.
pub(super) fn picture(request: &PictureRequest, runner: &Runner) -> Result<Vec<u8>, Error> {
    let level = level_of(&request.puzzle)?;
    let solve = || runner.within(PICTURE_TIME).run(&SolveRequest::default(), &level);
    let reply = (!request.unsolved).then(solve).transpose()?;
    let (outcome, task) =
        (reply.as_ref().map(|reply| &reply.outcome), &lesson::goal(&level.puzzle));
    runner.run(&DrawRequest { format: request.format, outcome, task }, &level)
}
