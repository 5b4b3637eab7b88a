//! Seeded attempts at new puzzles. Each kind of puzzle supplies its attempt as a [`Template`].

mod attempts;
mod constraints;
mod generator;
mod template;

pub(crate) use constraints::Constraints;
pub use generator::{GenerateError, Generator};
pub(crate) use template::{Template, Visitor};
