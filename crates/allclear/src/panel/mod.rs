//! Security Panel, or Lights Out: press buttons that change a pattern of lights until they match a
//! goal.
//!
//! A press adds 1 to each light that it reaches, modulo the number of states. Start with [`Panel`].

mod analysis;
mod census;
mod generate;
mod linear;
mod minimize;
mod model;
mod needed;
mod small;
mod solve;

pub use analysis::{Analysis, AnalysisError, Count};
pub use linear::SetupTooLarge;
pub use model::{BadWitness, Goal, NoSuchButton, Panel, PanelBuilder, Pattern, Presses, Witness};
pub(crate) use model::{HOLE, Wiring};
