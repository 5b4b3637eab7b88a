//! Seeded attempts at new puzzles. Each kind of puzzle supplies its attempt as a [`Template`].

mod attempts;
mod constraints;
mod generator;
mod random;

pub(crate) use attempts::Template;
pub(crate) use constraints::Constraints;
pub use generator::{GenerateError, Generator};
pub(crate) use random::{Random, below};
