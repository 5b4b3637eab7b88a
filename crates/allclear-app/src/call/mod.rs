//! The jobs as functions of another language: a job's name, a puzzle and named options go in.
//!
//! The options are one flat object. They hold the [settings](allclear::Setting), the job's request,
//! `like`, `start`, `time_limit` in seconds or `null` for none, and `memory_limit` in bytes. So a binding passes
//! them on unread, and a new key needs no code in it.
//!
//! ```
//! use allclear_app::call::Call;
//! use allclear_app::{Input, Language, Runner};
//!
//! const SCRIPT: Language = Language { word_for_option: "option", spell: str::to_owned };
//!
//! let call = Call::new(&SCRIPT, r#"{"pattern": "x"}"#)?;
//! let request = call.request("solve", "null")?;
//! let level = call.level(Input::Text(b"100/010/000"), request.need(), &mut |_note| {})?;
//! let reply = call.limit(Runner::default()).run(&request, &level)?;
//! assert!(call.worded(reply).json(usize::MAX)?.contains(r#""moves":[1]"#));
//! # Ok::<(), allclear::PuzzleError>(())
//! ```

#![expect(clippy::missing_errors_doc, reason = "each step fails if what it is given is bad")]

mod json;
mod options;
mod read;

pub use json::to_json;
use options::CommonOptions;
use serde_json::{Map, Value};

use crate::{Arguments, Language, Reply, Request, Result, Runner};

/// One call of a function, with its options parsed.
#[derive(Debug)]
pub struct Call {
    language: &'static Language,
    options: CommonOptions,
    /// The options that are left for the job.
    keys: Map<String, Value>,
}

impl Call {
    /// `options` is the JSON of one flat object.
    pub fn new(language: &'static Language, options: &str) -> Result<Self> {
        let (options, keys) = CommonOptions::parse(language, options)?;
        Ok(Self { language, options, keys })
    }

    /// The request for the job of this name. `claim` is the JSON of what `verify` is to check, of the
    /// moves of `after`, or of the answer that `draw` is to show, and is otherwise `null`.
    pub fn request(&self, job: &str, claim: &str) -> Result<Request> {
        Request::named(job, self.arguments(claim))
    }

    /// The runner, with the limits that the options set.
    pub fn limit(&self, runner: Runner) -> Runner {
        self.options.limit(runner)
    }

    /// What a job came to, with any advice in the language's own words.
    #[inline]
    pub fn worded(&self, mut reply: Reply) -> Reply {
        if let Reply::Verify(finding) = &mut reply {
            finding.reason = self.language.advised(&finding.reason, finding.advice.as_ref());
        }
        reply
    }

    fn arguments<'a>(&'a self, claim: &'a str) -> Arguments<'a> {
        Arguments { language: self.language, keys: &self.keys, claim }
    }
}
