//! The formats that list which lights each button changes.

pub(super) mod edges;
pub(super) mod flip;
mod graph;
pub(super) mod graph6;
pub(super) mod machines;
pub(super) mod matrix;

use super::Options;
use super::entry::Found;
use super::grid::{has_word, refuse_setting};
use super::text::{LineSpan, Text, is_content};
use crate::Level;
use crate::PuzzleError;
use graph::graph;

/// Reads a trimmed line as a puzzle.
pub(super) type LineReader = fn(LineSpan<'_>, &Options) -> Result<Level, BadLine>;

/// Why a line gave no puzzle.
pub(super) enum BadLine {
    /// It begins as a puzzle does, so it is an error whatever else it looks like.
    Damaged(PuzzleError),
    /// It has nothing of a puzzle, so it may be a title.
    Unlike(PuzzleError),
}

impl From<PuzzleError> for BadLine {
    fn from(fault: PuzzleError) -> Self {
        Self::Damaged(fault)
    }
}

/// The next puzzle of a format that has one on each line, among titles and comments.
pub(super) fn next_line(
    text: &mut Text<'_>,
    options: &Options,
    read: LineReader,
) -> Option<Result<Found, PuzzleError>> {
    loop {
        text.release();
        let line = text.trimmed_line()?;
        // What looks like a code fence may be a graph, so the format is asked first.
        match read(line, options) {
            Ok(level) => return Some(Ok(Found::new(line.at, level))),
            Err(_) if !is_content(line.text) && !machines::lacks_bracket(line.text) => {}
            Err(_) if let Err(error) = refuse_setting(line) => return Some(Err(text.stop(error))),
            Err(BadLine::Unlike(_)) if has_word(line.text, options.input_legend()) => {}
            Err(BadLine::Damaged(fault) | BadLine::Unlike(fault)) => return Some(Err(fault)),
        }
    }
}
