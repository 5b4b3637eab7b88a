//! The puzzle, and its replay, which plays a move one cell at a time.
//!
//! The replay is the check on every solver, so they share none of it. How it finds a neighbour and
//! applies a rule is private to this module.

mod direction;
mod drawing;
mod puzzle;
mod rule;

pub use direction::Direction;
pub(crate) use drawing::LandParser;
pub use puzzle::{IllegalMove, Land};
pub use rule::Rule;
