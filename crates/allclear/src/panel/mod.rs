//! Security Panel, or Lights Out: press buttons that change a pattern of lights until they match a
//! goal.
//!
//! A press adds 1 to each light that it reaches, modulo the number of states. Dials may also turn
//! back, differ in their states, and have end stops. Start with [`Panel`].

mod all;
mod analysis;
mod best_first;
mod census;
mod generate;
mod graph;
mod hardest;
pub(crate) mod linear;
mod model;
mod nearest;
mod needed;
mod ordered;
mod positions;
mod small;
mod solvable;
mod solve;
mod stops;
mod symmetry;
mod upright;
mod view;

pub use crate::proof::Witness;
pub use analysis::{Analysis, AnalysisError, Count};
pub use hardest::Hardest;
pub use model::{
    BadWitness, Goal, NoSuchButton, Panel, PanelBuilder, Pattern, Press, Presses, Shape, Step, Turn,
};
pub(crate) use model::{HOLE, Wire, Wires, Wiring, too_high, too_high_for};
pub use nearest::Nearest;
pub use stops::FewestRuns;
