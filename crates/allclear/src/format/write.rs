//! The writer of every format that can hold a whole puzzle.

use super::document::toml;
use super::wiring::flip;
use super::{Format, contest, grid};
use crate::{Level, Puzzle};

/// The format cannot hold the puzzles.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("the {format} format {}", match format {
    Format::Contest => "holds only lands, or only panels that go from all 0 to all 1 with a 3x3 pattern, and allow any press, only forward",
    Format::Flip => "holds only panels with two states, a goal for every light, no holes, and any press allowed, only forward",
    Format::Grid => "cannot hold switches, counters, or a drawn goal of more than 10 states",
    Format::Json | Format::Toml => "cannot hold this `par` or `meta`",
    _ => "is only read, never written",
})]
#[non_exhaustive]
pub struct WriteError {
    /// The format that was asked for.
    pub format: Format,
}

/// Writes levels so that a [`Reader`](super::Reader) gives the same puzzles back.
///
/// Only JSON, one document a line, and TOML hold counters, and keep names, pars, labels, marks and `meta`. Contest
/// input cannot state a rule, a torus or a number of states, so those must be given again in
/// the reader's options. Flip stores the lights that must change, with the goal `off`.
///
/// ```
/// use allclear::format::{Format, write};
/// use allclear::{Level, land::Land};
///
/// let level = Level::new("@./##".parse::<Land>()?);
/// assert_eq!(write(&[level], Format::Json)?, "{\"kind\":\"land\",\"grid\":[\"@.\",\"##\"]}\n");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
///
/// # Errors
///
/// If the format cannot hold one of the puzzles.
pub fn write(levels: &[Level], format: Format) -> Result<String, WriteError> {
    let flip_line = |level: &Level| match &level.puzzle {
        Puzzle::Panel(panel) => flip::write(panel),
        _ => None,
    };
    let json_line = |level| Some(serde_json::to_string(level).ok()? + "\n");
    let text = match format {
        Format::Json => levels.iter().map(json_line).collect(),
        Format::Toml => toml::write(levels),
        Format::Contest => contest::write(levels),
        Format::Grid => grid::write(levels),
        Format::Flip => levels.iter().map(flip_line).collect(),
        _ => None,
    };
    text.ok_or(WriteError { format })
}
