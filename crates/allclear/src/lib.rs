#![doc = include_str!(concat!("../", env!("CARGO_PKG_README")))]

mod algebra;
mod answer;
mod bits;
mod budget;
mod cell;
mod census;
mod error;
pub mod format;
mod generator;
mod grid;
pub mod land;
mod meter;
pub mod panel;
mod puzzle;
mod recipe;
mod vector;

pub use answer::{Answer, Limit};
pub use budget::{Budget, Progress};
pub use cell::Cell;
pub use census::{Census, CensusError};
pub use error::PuzzleError;
pub use generator::{GenerateError, Generator};
pub use grid::Size;
pub use puzzle::{Kind, Level, Puzzle};
pub use vector::VectorLevel;

/// Runs the examples of the manual's page on the library.
#[cfg(doctest)]
#[doc = include_str!("../../../docs/library.md")]
struct Manual;
