//! What a panel is, and its rules in plain code. Answers are checked by this replay, so it shares
//! no arithmetic with the solvers.

mod builder;
mod layout;
mod pattern;
mod presses;
mod puzzle;
mod restrictions;
mod start;
mod witness;

pub(crate) use builder::HOLE;
pub use builder::PanelBuilder;
pub(crate) use layout::Layout;
pub(super) use pattern::Drawing;
pub use pattern::Pattern;
pub use presses::Presses;
pub(super) use puzzle::Target;
pub(crate) use puzzle::Wiring;
pub use puzzle::{Goal, NoSuchButton, Panel};
pub use restrictions::Press;
pub(super) use restrictions::{Mask, Restrictions};
pub(super) use start::Start;
pub use witness::{BadWitness, Witness};
