//! A picture of the puzzle on the page, with or without its solution.

use std::time::Duration;

use allclear::Budget;
use base64::prelude::{BASE64_STANDARD, Engine};
use serde::Deserialize;
use serde_json::Value;

use super::lesson;
use super::position::level_of;
use crate::picture::{ImageFormat, draw, draw_unsolved};
use crate::{Error, Outcome};

/// How long the answer in a picture is searched for.
const PICTURE_TIME: Duration = Duration::from_secs(5);

/// The formats that this build draws.
pub(super) const FORMATS: &[&str] =
    if cfg!(feature = "raster") { &["png", "svg", "gif"] } else { &["svg"] };

/// A puzzle document, and the format to draw it in.
#[derive(Clone, Debug, Deserialize)]
pub struct PictureRequest {
    puzzle: Value,
    format: ImageFormat,
    /// Leaves the solution out.
    #[serde(default)]
    unsolved: bool,
}

/// Solves the puzzle if that is wanted, and then draws it unless the budget's flag has cancelled that.
///
/// # Errors
///
/// If the puzzle is bad, or the drawing is cancelled.
pub fn picture(request: &PictureRequest, budget: &Budget) -> Result<Vec<u8>, Error> {
    let level = level_of(&request.puzzle)?;
    let cancel = budget.cancel_flag().unwrap_or_default();
    if request.unsolved {
        return draw_unsolved(&level, lesson::goal(&level.puzzle), request.format, &cancel);
    }
    let outcome = Outcome::of(&level.puzzle, &budget.clone().time_limit(PICTURE_TIME))?;
    draw(&level, &outcome, request.format, &cancel)
}

/// The picture in Base64.
pub(super) fn encoded_picture(request: &PictureRequest, budget: &Budget) -> Result<String, Error> {
    Ok(BASE64_STANDARD.encode(picture(request, budget)?))
}
