//! The searches for lights with end stops, where a press is allowed only if every light stays in range.
//!
//! Nothing wraps, so the lights are whole numbers, and the order of presses matters. The searches go
//! from position to position by *runs*, each of which turns one button one way by some steps.

mod all;
mod census;
mod estimate;
mod mechanism;
mod parts;
mod runs;
mod solve;

pub(super) use all::all;
pub(super) use census::fill_distances;
pub use runs::FewestRuns;
pub(super) use solve::solve;
