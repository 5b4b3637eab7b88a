//! Cells, and the rectangles that they lie in.

mod cell;
mod size;

pub use cell::Cell;
pub use size::Size;
pub(crate) use size::{Offset, drawn_rows};
