//! Checks moves and answers that came from elsewhere.
//!
//! Moves and witnesses are replayed, apart from the solvers. No replay can show that nothing is
//! shorter, how many solutions are as short, or that a puzzle with no witness is impossible, so a
//! new search checks those claims.

mod claim;
mod confirm;
mod replayed;
mod restore;

use std::fmt;
use std::time::Duration;

use allclear::{Budget, Level, Puzzle, Remedy};
pub use claim::Claim;
pub(super) use claim::parse_claim;
pub use restore::check_answer;
use serde::Serialize;

use super::{AfterRequest, Arguments, FromArguments, Job, Runner};
use crate::{Result, replay, words};

/// How long the new search may take, unless the user says otherwise.
pub const VERIFY_TIME: Duration = Duration::from_secs(2);

/// What to check.
#[derive(Debug)]
pub enum VerifyRequest {
    /// That these moves solve the puzzle. They are compass points, or buttons as an answer in words
    /// names them, with spaces or commas between them. They may also be the `moves` of a JSON answer.
    Moves(String),
    /// All that this answer claims, and the level's par.
    Answer(Box<Claim>),
}

/// The claim is an answer, a list of moves, or a string of them.
impl FromArguments for VerifyRequest {
    fn from_arguments(arguments: Arguments<'_>) -> Result<Self> {
        if arguments.claim.starts_with(['[', '"']) {
            return AfterRequest::from_arguments(arguments).map(|moves| Self::Moves(moves.0));
        }
        arguments.check_no_keys()?;
        parse_claim(arguments.claim).map(Self::Answer)
    }
}

/// Whether a claim stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Verdict {
    /// All of it is confirmed.
    Right,
    /// Some of it is disproved.
    Wrong,
    /// The new search ended before it could tell.
    Unconfirmed,
}

/// A verdict, and the reason for it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Finding {
    /// Whether the claim stands.
    pub verdict: Verdict,
    /// Why, as a clause. It may quote the claim, so escape it before showing it.
    pub reason: String,
    /// What may settle a claim that is unconfirmed.
    #[serde(skip)]
    pub advice: Option<Remedy>,
}

impl Finding {
    /// A claim is right for this reason.
    pub fn right(reason: impl Into<String>) -> Self {
        Self { verdict: Verdict::Right, reason: reason.into(), advice: None }
    }

    /// A claim is wrong for this reason.
    pub fn wrong(reason: impl Into<String>) -> Self {
        Self { verdict: Verdict::Wrong, reason: reason.into(), advice: None }
    }
}

/// The verdict and the reason, with no advice and no full stop.
impl fmt::Display for Finding {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let verdict = match self.verdict {
            Verdict::Right => "Right",
            Verdict::Wrong => "Wrong",
            Verdict::Unconfirmed => "Unconfirmed",
        };
        write!(f, "{verdict}: {}", self.reason)
    }
}

impl Job for VerifyRequest {
    type Reply = Finding;

    fn default_time(&self) -> Duration {
        VERIFY_TIME
    }

    fn run(&self, level: &Level, budget: &Budget, _: &Runner) -> Result<Finding> {
        let puzzle = &level.puzzle;
        let finding = match self {
            Self::Moves(moves) => replay(level, words::Notation::of(level).read(moves)?)
                .map(|length| Finding::right(is_solved_in(puzzle, length))),
            Self::Answer(claim) => {
                claim.check_labels(level)?;
                confirm::confirm(level, claim, budget)
            }
        };
        Ok(finding.unwrap_or_else(Finding::wrong))
    }

    fn is_complete(finding: &Finding) -> bool {
        finding.verdict != Verdict::Unconfirmed
    }
}

fn is_solved_in(puzzle: &Puzzle, length: usize) -> String {
    format!("it is solved in {}", words::moves(puzzle, length))
}
