//! The formats, by name.

use strum::{Display, EnumString, IntoStaticStr, VariantArray};

use super::value::not_one_of;
use crate::PuzzleError;

/// A way of writing puzzles down.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, Hash, Display, EnumString, IntoStaticStr, VariantArray,
)]
#[strum(serialize_all = "lowercase", ascii_case_insensitive)]
#[strum(parse_err_ty = PuzzleError, parse_err_fn = not_one_of::<Self>)]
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
    pub const ALL: &'static [Self] = Self::VARIANTS;

    /// The name in lower case, which is what parses.
    pub fn name(self) -> &'static str {
        self.into()
    }
}
