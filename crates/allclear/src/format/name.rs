//! The formats, by name.

use std::fmt;
use std::str::FromStr;

use crate::PuzzleError;

/// A way of writing puzzles down.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Format {
    /// Puzzle documents: an object, an array of them, or one a line.
    Json,
    /// A puzzle document, or several as `[[puzzle]]` tables.
    Toml,
    /// The input of either contest problem.
    Contest,
    /// Bare rows of marks, as typed, or as a spreadsheet or a program prints them.
    Grid,
    /// Life's run-length encoding.
    Rle,
    /// Life's plain text, with `O` for a live cell.
    Cells,
    /// Game IDs of Simon Tatham's Flip.
    Flip,
    /// Machine lines of Advent of Code 2025, day 10.
    Machines,
    /// A graph as a pair of vertices on each line. Each vertex is a light, and a button that
    /// changes it and its neighbours.
    Edges,
    /// Such a graph as a vertex on each line, and then its neighbours.
    Adjacency,
    /// Such graphs in nauty's graph6, one on each line.
    Graph6,
    /// A row of 0 and 1 for each button, with a column for each light.
    Matrix,
}

impl Format {
    /// Every format.
    pub const ALL: &'static [Self] = &[
        Self::Json,
        Self::Toml,
        Self::Contest,
        Self::Grid,
        Self::Rle,
        Self::Cells,
        Self::Flip,
        Self::Machines,
        Self::Edges,
        Self::Adjacency,
        Self::Graph6,
        Self::Matrix,
    ];

    /// The name in lower case, which is what parses.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Json => "json",
            Self::Toml => "toml",
            Self::Contest => "contest",
            Self::Grid => "grid",
            Self::Rle => "rle",
            Self::Cells => "cells",
            Self::Flip => "flip",
            Self::Machines => "machines",
            Self::Edges => "edges",
            Self::Adjacency => "adjacency",
            Self::Graph6 => "graph6",
            Self::Matrix => "matrix",
        }
    }
}

impl fmt::Display for Format {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.name())
    }
}

impl FromStr for Format {
    type Err = PuzzleError;

    fn from_str(text: &str) -> Result<Self, PuzzleError> {
        Self::ALL.iter().copied().find(|format| format.name() == text).ok_or_else(|| {
            let names: Vec<_> = Self::ALL.iter().map(|format| format.name()).collect();
            PuzzleError::syntax("format", format!("expected one of {}", names.join(", ")))
        })
    }
}
