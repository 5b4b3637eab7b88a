//! Infected Land: steer a vehicle through Conway's Life until nothing is alive.
//!
//! In one move, the vehicle goes to a clean neighbouring cell, and then every other cell takes one
//! step of Life in which the vehicle counts as alive. Start with [`Land`].

mod axis;
mod beam;
mod board;
mod breadth;
mod census;
mod children;
mod cone;
mod deepening;
mod direction;
mod drawing;
mod exhausted;
mod generate;
mod layer;
mod life;
mod puzzle;
mod rule;
mod schedule;
mod score;
mod small;
mod solve;
#[cfg(test)]
mod tests;
mod trail;
mod word;
mod world;

pub use direction::Direction;
pub(crate) use drawing::Sketch;
pub use exhausted::Exhausted;
pub use puzzle::{IllegalMove, Land};
pub use rule::Rule;
