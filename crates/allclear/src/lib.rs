#![doc = include_str!(concat!("../", env!("CARGO_PKG_README")))]

mod algebra;
mod answer;
mod bad_move;
mod cell;
mod census;
pub mod counters;
mod decode;
pub mod device;
mod error;
pub mod export;
mod faces;
pub mod format;
mod generate;
mod generator;
mod geometry;
pub mod land;
mod level;
mod look;
mod meta;
mod names;
pub mod panel;
pub mod pieces;
mod proof;
mod puzzle;
mod random;
mod search;
mod shortest;
mod simd;
mod solution;
mod solvable;
pub mod view;
mod words;
mod worker;

pub use answer::Answer;
pub use bad_move::BadMove;
pub use cell::Cell;
pub use census::{Census, CensusError};
pub use error::{ErrorKind, Place, PuzzleError, Remedy};
pub use faces::{Face, Faces, Facing, Shorthand, Sight};
pub use format::{Scope, Setting, States};
pub use generate::GenerateError;
pub use generator::Generator;
pub use geometry::Size;
pub use level::{Details, Level};
pub use look::Look;
pub use meta::Meta;
pub use names::{Labels, Marks};
pub use proof::Proof;
pub use puzzle::{Kind, Puzzle};
pub use random::Random;
pub use search::{Budget, Limit, Method, Progress, SetupTooLarge};
pub use shortest::{FullAnswer, Shortest};
pub use simd::VectorLevel;
pub use solution::{Move, Solution};
pub use words::{Word, Words};

/// Runs the examples of the manual's page on the library.
#[cfg(doctest)]
#[doc = include_str!("../../../docs/library.md")]
struct Manual;
