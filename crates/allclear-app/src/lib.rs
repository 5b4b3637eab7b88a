//! What every front end of allclear does, with no terminal or network.
//!
//! A front end parses its user's words into a [`Request`], has a [`Runner`] run it on a level, and
//! prints the [`Reply`]. A job's request is declared once, as keys to deserialize and as flags. Replies
//! serialize to the JSON that the manual describes. That JSON stays compatible, but this crate's
//! Rust interface serves only the project's own front ends, and changes with them.
//!
//! [`Given`] decides where the levels come from: an input, the options or a built-in [`Game`].
//! [`call`] does the parsing for another language, and [`playground`] for the playground's page.
//!
//! A whole front end for `solve`, from JSON to JSON:
//!
//! ```
//! use allclear_app::{Request, Runner, read_one};
//! use serde_json::{json, to_value};
//!
//! let level = read_one(&json!("pattern: x\n100/010/000"), &Default::default())?;
//! let reply = Runner::default().run(&Request::Solve(Default::default()), &level)?;
//! assert_eq!(to_value(reply)?["moves"], json!([1]));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

pub mod board;
pub mod call;
mod clock;
mod device;
mod error;
#[cfg(feature = "native")]
pub mod files;
pub mod frames;
mod games;
mod guide;
mod jobs;
mod language;
mod matrix;
mod notation;
mod origin;
mod outcome;
mod picture;
pub mod playground;
mod read;
mod replay;
pub mod scan;
mod terms;
mod text;
pub mod words;

pub use clock::fresh_seed;
pub use device::Device;
pub use error::{Result, invalid};
pub use games::Game;
pub use jobs::*;
pub use language::Language;
pub use matrix::matrix;
pub use origin::{Given, Like, Need, Offer, Origin, kind_named, template};
pub use outcome::{Nearest, Outcome, Status};
pub use picture::ImageFormat;
pub use read::{Input, read_one};
pub use replay::replay;
