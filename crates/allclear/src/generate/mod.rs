//! Seeded attempts at new puzzles. Each kind of puzzle supplies its attempt as a [`Template`].

mod attempts;
mod constraints;
mod generator;
mod random;
mod template;

pub(crate) use constraints::Constraints;
pub use generator::{GenerateError, Generator};
pub(crate) use random::{Random, below};
pub(crate) use template::{Template, Visitor};
