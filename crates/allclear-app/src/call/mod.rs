//! The jobs as functions of another language: a job's name, a puzzle and named options go in.
//!
//! The options are one flat object. They hold the [settings](allclear::Setting), the job's request,
//! `like`, `start`, `time_limit` in seconds or `null` for none, and `memory_limit` in bytes. So a binding passes
//! them on unread, and a new key needs no code in it.
//!
//! ```
//! use allclear_app::call::{Call, Language};
//! use allclear_app::{Input, Runner};
//!
//! const SCRIPT: Language = Language { word_for_option: "option", spell: str::to_owned };
//!
//! let call = Call::new(&SCRIPT, "solve", r#"{"pattern": "x"}"#, "null")?;
//! let puzzle = Input::Text(b"100/010/000");
//! let answer = call.json(puzzle, Runner::default(), usize::MAX, &mut |note| eprintln!("{note}"))?;
//! assert!(answer.contains(r#""moves":[1]"#));
//! # Ok::<(), allclear::PuzzleError>(())
//! ```

#![expect(clippy::missing_errors_doc, reason = "each step fails if what it is given is bad")]

mod json;
mod language;
mod options;
mod read;
mod scan;

use allclear::format::from_json;
use allclear::{ErrorKind, Level, PuzzleError};
pub use language::Language;
use options::CommonOptions;
pub use scan::scan;
use serde::Deserialize;
use serde::de::DeserializeOwned;

use crate::{
    AfterRequest, Claim, ImageFormat, PictureRequest, Reply, Request, Result, Runner,
    VerifyRequest, invalid,
};

/// One call of a function, with its options parsed.
#[derive(Debug)]
pub struct Call {
    language: &'static Language,
    options: CommonOptions,
    /// `read` has none, as it only reads.
    request: Option<Request>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct NoOptions {}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct DrawOptions {
    extension: String,
    #[serde(default)]
    unsolved: bool,
}

impl Call {
    /// `options` is the JSON of one flat object. `claim` is the JSON of what `verify` is to check,
    /// of the moves of `after`, or of the answer that `draw` is to show, and is otherwise `null`.
    pub fn new(language: &'static Language, job: &str, options: &str, claim: &str) -> Result<Self> {
        let (options, own) = CommonOptions::parse(language, options)?;
        let request = match job {
            "solve" => Some(Request::Solve(own.parse()?)),
            "analyze" => Some(Request::Analyze(own.parse()?)),
            "generate" => Some(Request::Generate(own.parse()?)),
            "verify" => {
                own.parse::<NoOptions>()?;
                Some(Request::Verify(verify_request(claim)?))
            }
            "after" => {
                own.parse::<NoOptions>()?;
                Some(Request::After(AfterRequest(moves(claim)?)))
            }
            "draw" => {
                let DrawOptions { extension, unsolved } = own.parse()?;
                let format = ImageFormat::of_extension(&extension)?;
                let answer = parse_claim(claim)?;
                Some(Request::Draw(PictureRequest { format, unsolved, answer }))
            }
            "read" => own.parse().map(|NoOptions {}| None)?,
            _ => {
                return Err(invalid(format!("there is no job `{job}`")));
            }
        };
        Ok(Self { language, options, request })
    }

    /// The job, unless the call only reads.
    pub fn request(&self) -> Option<&Request> {
        self.request.as_ref()
    }

    /// The runner, with the limits that the options set.
    pub fn limit(&self, runner: Runner) -> Runner {
        self.options.limit(runner)
    }

    /// What a job came to, with any advice in the language's own words.
    pub fn worded(&self, mut reply: Reply) -> Reply {
        if let Reply::Verify(finding) = &mut reply {
            finding.reason = self.language.advised(&finding.reason, finding.advice.as_ref());
        }
        reply
    }
}

/// Whether the JSON of an answer is an answer to this level, as far as a replay can tell.
pub fn check_answer(level: &Level, answer: &str) -> Result<()> {
    parse_claim::<Claim>(answer)?.restore(level).map(drop)
}

/// From the JSON of an answer, of a list of moves, or of a string of them.
fn verify_request(claim: &str) -> Result<VerifyRequest> {
    match claim.as_bytes() {
        [b'[' | b'"', ..] => moves(claim).map(VerifyRequest::Moves),
        _ => parse_claim(claim).map(VerifyRequest::Answer),
    }
}

/// From the JSON of a list of moves, or of a string of them.
fn moves(json: &str) -> Result<String> {
    let refused = |found: &str| {
        Err(PuzzleError::new(
            ErrorKind::Syntax,
            format_args!("expected a list of moves, found {found:.20}"),
        ))
    };
    match json.as_bytes() {
        [b'[', rest @ ..] if rest.contains(&b'[') => refused("a list of lists"),
        [b'[', ..] => Ok(json.to_owned()),
        [b'"', ..] => parse_claim(json),
        _ => refused(json),
    }
}

fn parse_claim<T: DeserializeOwned>(claim: &str) -> Result<T> {
    from_json(claim).map_err(|error| {
        PuzzleError::new(ErrorKind::Syntax, format_args!("cannot read the answer: {error}"))
    })
}
