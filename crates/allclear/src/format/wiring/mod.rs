//! The formats that list which lights each button changes.

pub(super) mod edges;
pub(super) mod flip;
pub(super) mod graph6;
pub(super) mod machines;
pub(super) mod matrix;

use std::io::Read;

use super::Options;
use super::entry::Found;
use super::error::Fault;
use super::grid::is_title;
use super::text::{Line, Text, is_content};
use crate::panel::Panel;
use crate::sort::sort;
use crate::{Level, Puzzle, PuzzleError, Size};

/// Reads a trimmed line as a puzzle.
pub(super) type LineReader = fn(Line<'_>, &Options) -> Result<Puzzle, BadLine>;

/// Why a line gave no puzzle.
pub(super) enum BadLine {
    /// It begins as a puzzle.
    Damaged(Fault),
    /// It has nothing of a puzzle, so it may be a title.
    Unlike(Fault),
}

impl From<Fault> for BadLine {
    fn from(fault: Fault) -> Self {
        Self::Damaged(fault)
    }
}

/// The next puzzle of a format that has one on each line, among titles and comments.
pub(super) fn next_line(
    text: &mut Text<impl Read>,
    options: &Options,
    read: LineReader,
) -> Option<Result<Found, Fault>> {
    loop {
        text.release();
        let line = text.trimmed_line()?;
        // What looks like a code fence may be a graph, so the format is asked first.
        match read(line, options) {
            Ok(puzzle) => {
                return Some(Ok(Found::new(line.at, Level::new(puzzle))));
            }
            Err(_) if !is_content(line.text) => {}
            Err(BadLine::Unlike(_)) if is_title(line.text, options) => {}
            Err(BadLine::Damaged(fault) | BadLine::Unlike(fault)) => return Some(Err(fault)),
        }
    }
}

/// The switches of a graph: each vertex is a light, and a button that changes it and its
/// neighbours. Loops and repeated edges add nothing.
fn graph(
    vertices: usize,
    edges: impl IntoIterator<Item = [u16; 2]>,
    options: &Options,
) -> Result<Puzzle, PuzzleError> {
    let mut buttons: Vec<Vec<u16>> = (0..vertices as u16).map(|vertex| vec![vertex]).collect();
    for [from, to] in edges {
        buttons[usize::from(from)].push(to);
        buttons[usize::from(to)].push(from);
    }
    for lights in &mut buttons {
        sort(lights);
        lights.dedup();
        lights.shrink_to_fit();
    }
    options.panel(Panel::wired(vertices, buttons, None), Size::new(1, vertices))
}
