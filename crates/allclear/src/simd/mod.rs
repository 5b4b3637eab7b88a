//! Work on many bits at once, in a word or in a vector. Nothing here knows a puzzle.

pub(crate) mod bits;
mod block;
mod level;
mod ternary;

pub(crate) use block::Block;
pub use level::VectorLevel;
pub(crate) use level::vectorized;
pub(crate) use ternary::ternary;
