//! A picture of the puzzle on the page, solved.

use std::sync::atomic::AtomicBool;
use std::time::Duration;

use allclear::Budget;
use serde::Deserialize;
use serde_json::Value;

use super::position::level_of;
use crate::picture::{ImageFormat, draw};
use crate::{Error, Outcome};

/// How long the answer in a picture is searched for.
pub const PICTURE_TIME: Duration = Duration::from_secs(5);

/// A puzzle document, and the format to draw it in.
#[derive(Clone, Debug, Deserialize)]
pub struct PictureRequest {
    puzzle: Value,
    format: ImageFormat,
}

/// Solves the puzzle within the budget, and then draws it unless `cancel` turns true.
///
/// # Errors
///
/// If the puzzle is bad, or the drawing is cancelled.
pub fn picture(
    request: &PictureRequest,
    budget: &Budget,
    cancel: &AtomicBool,
) -> Result<Vec<u8>, Error> {
    let level = level_of(&request.puzzle)?;
    draw(&level, &Outcome::of(&level.puzzle, budget)?, request.format, cancel)
}
