//! Long searches in pieces, which can be saved for later or run on other machines.
//!
//! The transforms, the pairing of blocks and a land's deepening are *rounds* of independent jobs,
//! and a *piece* is some of a round's jobs:
//!
//! ```text
//!           plan              run, on threads or on workers           merge
//! round ----------> pieces --------------------------------> what each found ----> round
//!                     ^                                      and left unfinished
//!                     `---------------------------------------------'
//! ```
//!
//! A round starts as one piece, and a piece leaves the list only in exchange for its result. So the
//! round is over when the list is empty, and the list is all there is to save.
//!
//! A piece and its result each carry a checksum. A solution that comes from a worker or from saved work
//! is checked against the rules before it is taken, and so is the search's last answer.
//!
//! | to | give the [`Budget`](crate::Budget) |
//! |---|---|
//! | carry on later | a [`SavedWork`], which serializes |
//! | use other machines | [`Workers`], which take each piece to a call of [`run`] |
//!
//! ```
//! use allclear::pieces::SavedWork;
//! use allclear::{Budget, Size, panel::Panel};
//! use std::sync::Arc;
//! use std::time::Duration;
//!
//! let panel = Panel::grid(Size::new(61, 61)).build()?;
//! let saved = Arc::new(SavedWork::default());
//! let budget = Budget::default().time_limit(Duration::from_secs(1)).save_to(saved);
//! while panel.solve(&budget)?.limit().is_some() {}
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

pub use crate::search::{BadPiece, SavedWork, Workers};
pub use crate::worker::run;
