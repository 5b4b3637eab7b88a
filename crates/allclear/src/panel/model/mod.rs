//! What a panel is, and its rules in plain code. Answers are checked by this replay, so it shares
//! no arithmetic with the solvers.

mod builder;
mod drawn_goal;
mod layout;
mod pattern;
mod presses;
mod puzzle;
mod reach;
mod replay;
mod restrictions;
mod shape;
mod start;
mod step;
mod wire;
mod witness;

pub use builder::PanelBuilder;
pub(crate) use builder::{HOLE, too_high, too_high_for};
pub(crate) use layout::Layout;
pub(super) use pattern::Drawing;
pub use pattern::Pattern;
pub use presses::Presses;
pub(super) use puzzle::Target;
pub(crate) use puzzle::Wiring;
pub use puzzle::{Goal, Panel};
pub(super) use reach::Reach;
pub use replay::NoSuchButton;
pub use restrictions::Press;
pub(super) use restrictions::{Mask, MixedStates, Restrictions};
pub use shape::Shape;
pub(super) use start::Start;
pub use step::{Step, Turn};
pub(crate) use wire::{Wire, Wires};
pub use witness::BadWitness;
