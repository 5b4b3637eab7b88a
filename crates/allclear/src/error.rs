//! The error of building a puzzle.

use crate::Cell;

/// The parts given do not make a puzzle.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{message}")]
pub struct PuzzleError {
    /// The document key at fault, which lets a reader point at it.
    pub(crate) key: &'static str,
    pub(crate) cell: Option<Cell>,
    message: String,
}

impl PuzzleError {
    pub(crate) fn new(key: &'static str, message: impl Into<String>) -> Self {
        Self { key, cell: None, message: message.into() }
    }

    pub(crate) fn at(key: &'static str, cell: Cell, message: impl Into<String>) -> Self {
        Self { key, cell: Some(cell), message: message.into() }
    }

    pub(crate) fn ragged(key: &'static str, row: usize, cols: usize, found: usize) -> Self {
        let message = format!("expected a row of {cols} cells, found {found}");
        Self::at(key, Cell::new(row, cols.min(found)), message)
    }
}
