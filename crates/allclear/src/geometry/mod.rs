//! Cells, and the rectangles that they lie in.

mod cell;
mod points;
mod size;

pub use cell::Cell;
pub(crate) use points::isometries;
pub use size::Size;
pub(crate) use size::{Offset, drawn_rows};
