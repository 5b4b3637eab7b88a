//! Security Panel, or Lights Out: press buttons that change a pattern of lights until they match a
//! goal.
//!
//! A press adds 1 to each light that it reaches, modulo the number of states. Start with [`Panel`].

mod analysis;
mod builder;
mod census;
mod fewest;
mod floor;
mod generate;
mod linear;
mod needed;
mod pattern;
mod presses;
mod puzzle;
mod solve;
mod start;
mod witness;

pub use analysis::{Analysis, AnalysisError, Count};
pub(crate) use builder::HOLE;
pub use builder::PanelBuilder;
pub use linear::SetupTooLarge;
pub use pattern::Pattern;
pub use presses::Presses;
pub(crate) use puzzle::Wiring;
pub use puzzle::{Goal, NoSuchButton, Panel};
pub use witness::{BadWitness, Witness};
