//! The jobs as functions of another language: a puzzle and named options in, and JSON out.
//! A language that can hold Rust's own values takes the same steps one by one, through a [`Call`].
//!
//! The options are one flat object. They hold the [`Settings`](crate::Settings), the job's request,
//! `time_limit` in seconds or `null` for none, and `memory_limit` in bytes. So a binding passes
//! them on unread, and a new key needs no code in it.
//!
//! ```
//! use allclear_app::Input;
//! use allclear_app::call::{self, Caller};
//!
//! struct Script;
//!
//! impl Caller for Script {
//!     fn note(&self, note: &str) {
//!         eprintln!("{note}");
//!     }
//! }
//!
//! let answer = call::solve(&Script, Input::Text(b"100/010/000"), r#"{"pattern": "x"}"#)?;
//! assert!(answer.contains(r#""moves":[1]"#));
//! # Ok::<(), call::Fault>(())
//! ```

mod fault;
mod json;
mod options;
mod path;
mod reply;
mod steps;

use allclear::Budget;
pub use fault::Fault;
pub use json::{generate, read, solve, verify};
pub use options::NoRequest;
pub use steps::Call;

/// What differs from one language to another.
pub trait Caller {
    /// The most bytes of JSON that the language can take in.
    const LONGEST_REPLY: usize = usize::MAX;

    /// The language's word for an option.
    const OPTION: &str = "option";

    /// The user's name for the option with this key.
    fn option_name(&self, key: &str) -> String {
        key.to_owned()
    }

    /// The budget before the options change it. Its callback is how to watch and stop a job.
    fn budget(&self) -> Budget {
        crate::budget()
    }

    /// Tells the user of a choice that was made in reading. Each comes once in a call.
    fn note(&self, note: &str);

    /// Hears how many puzzles [`generate`] has found so far.
    fn found(&self, _count: usize) {}
}
