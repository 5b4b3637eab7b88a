//! Security Panel, or Lights Out: press buttons that change a pattern of lights until they match a
//! goal.
//!
//! A press adds 1 to each light that it reaches, modulo the number of states. Start with [`Panel`].

mod all;
mod analysis;
mod census;
mod generate;
pub(crate) mod linear;
mod model;
mod needed;
mod ordered;
mod small;
mod solvable;
mod solve;
mod symmetry;
mod upright;

pub use analysis::{Analysis, AnalysisError, Count};
pub use model::{
    BadWitness, Goal, NoSuchButton, Panel, PanelBuilder, Pattern, Press, Presses, Witness,
};
pub(crate) use model::{HOLE, Wiring};
