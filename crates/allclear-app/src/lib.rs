//! What every front end of allclear does, with no files, terminal or network.
//!
//! A front end parses its user's words into a request, calls one function, and prints the reply.
//! Requests deserialize, and their keys are named as the flags are. Replies serialize to the JSON
//! that the manual describes. That JSON stays compatible, but this crate's Rust interface serves
//! only the project's own front ends, and changes with them.
//!
//! | job | takes | gives |
//! |---|---|---|
//! | [`read`], [`read_one`] | text or a document, and [`Settings`] | levels |
//! | [`solve`] | a level and a [`SolveRequest`] | a [`SolveReply`] |
//! | [`Checkpoint::solve`] | the same | the same, from where an earlier run stopped |
//! | [`verify_answer`], [`verify_moves`] | a puzzle, and a [`Claim`] or moves | a [`Finding`] |
//! | [`analyze`] | a [`template`] and an [`AnalyzeRequest`] | an [`AnalyzeReply`] |
//! | [`generate`] | a [`template`] and a [`GenerateRequest`] | levels, and a [`GenerateReply`] |
//! | `picture::draw` | a level and its [`Outcome`] | SVG, PNG or GIF |
//! | [`playground`] | the requests of the playground's page | their replies |
//! | [`call`] | a puzzle and options from another language | JSON |
//!
//! A whole front end for `solve`, from JSON to JSON:
//!
//! ```
//! use allclear_app::{SOLVE_TIME, Settings, SolveRequest, budget, read_one, solve};
//! use serde_json::{from_value, json, to_value};
//!
//! let settings: Settings = from_value(json!({"pattern": "x"}))?;
//! let level = read_one(&json!("100/010/000"), &settings)?;
//! let reply = solve(&level, SolveRequest::default(), &budget().time_limit(SOLVE_TIME))?;
//! assert_eq!(to_value(reply)?["moves"], json!([1]));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod analyze;
mod arrangement;
mod batch;
pub mod call;
#[cfg(feature = "checkpoint")]
mod checkpoint;
mod clock;
mod error;
pub mod frame;
mod generate;
mod outcome;
#[cfg(feature = "svg")]
pub mod picture;
pub mod playground;

mod read;
mod replay;
mod solve;
mod verify;
pub mod words;

pub use analyze::{AnalyzeReply, AnalyzeRequest, CensusReport, analyze};
pub use batch::FirstTry;
#[cfg(feature = "checkpoint")]
pub use checkpoint::{BadCheckpoint, Checkpoint};
pub use clock::{budget, fresh_seed};
pub use error::{Advice, Cause, Error};
pub use generate::{GENERATE_TIME, GenerateReply, GenerateRequest, Par, generate};
pub use outcome::{Outcome, Solution, Status};

pub use read::{Input, Settings, parse_cell, read, read_one, template};
pub use replay::replay;
pub use solve::{LISTED_SOLUTIONS, SOLVE_TIME, SolveReply, SolveRequest, solve};
pub use verify::{Claim, Finding, VERIFY_TIME, Verdict, verify_answer, verify_moves};
