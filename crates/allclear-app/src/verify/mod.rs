//! Checks moves and answers that came from elsewhere.
//!
//! Moves and witnesses are replayed, apart from the solvers. No replay can show that nothing is
//! shorter, or that a puzzle with no witness is impossible, so a new search checks those claims.

mod claim;
mod restore;

use std::time::Duration;

use allclear::panel::{Panel, Press};
use allclear::{Budget, Puzzle};
pub use claim::Claim;
use serde::Serialize;

use crate::{Advice, Outcome, Status, replay, words};

/// How long the new search may take, unless the user says otherwise.
pub const VERIFY_TIME: Duration = Duration::from_secs(2);

/// Whether a claim stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Verdict {
    /// All of it is confirmed.
    Right,
    /// It is disproved.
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
    /// Whether it is right, or has no fault but a lower bound that was out of reach.
    #[serde(skip)]
    pub passes: bool,
    /// What may settle a claim that is unconfirmed.
    #[serde(skip)]
    pub advice: Option<Advice>,
}

impl Finding {
    fn right(reason: impl Into<String>) -> Self {
        Self { verdict: Verdict::Right, reason: reason.into(), passes: true, advice: None }
    }

    fn unconfirmed(reason: String, passes: bool) -> Self {
        Self { verdict: Verdict::Unconfirmed, reason, passes, advice: Some(Advice::RaiseTimeLimit) }
    }

    /// A claim is wrong for this reason.
    pub fn wrong(reason: impl Into<String>) -> Self {
        Self { verdict: Verdict::Wrong, reason: reason.into(), passes: false, advice: None }
    }
}

/// Whether the moves solve the puzzle. They are compass points or button numbers, with spaces or
/// commas between them. The brackets and quotes of a JSON list are passed over.
pub fn verify_moves(puzzle: &Puzzle, moves: &str) -> Finding {
    let is_separator = |mark: char| mark.is_whitespace() || ",[]\"".contains(mark);
    match replay(puzzle, moves.split(is_separator).filter(|name| !name.is_empty())) {
        Ok(length) => Finding::right(is_solved_in(puzzle, length)),
        Err(reason) => Finding::wrong(reason),
    }
}

/// Checks everything that an answer claims of the puzzle.
pub fn verify_answer(puzzle: &Puzzle, claim: &Claim, budget: &Budget) -> Finding {
    match (claim.status, puzzle) {
        (Status::Error, _) => Finding::wrong("the answer is an error, but the puzzle is in order"),
        (Status::Impossible, Puzzle::Panel(panel))
            if claim.witness.is_some() || panel.press() == Press::Any =>
        {
            verify_witness(panel, claim)
        }
        (Status::Impossible, _) => verify_impossible(puzzle, budget),
        (Status::Unknown, _) => {
            verify_bound(puzzle, "it claims no solution", claim.lower_bound, budget)
        }
        (Status::Optimal | Status::Feasible, _) => match replayed_length(puzzle, claim) {
            Ok(length) => {
                let bound = (claim.status == Status::Optimal).then_some(length);
                let so_far = is_solved_in(puzzle, length);
                verify_bound(puzzle, &so_far, bound.or(claim.lower_bound), budget)
            }
            Err(reason) => Finding::wrong(reason),
        },
    }
}

fn is_solved_in(puzzle: &Puzzle, length: usize) -> String {
    format!("it is solved in {}", words::moves(puzzle, length))
}

fn verify_witness(panel: &Panel, claim: &Claim) -> Finding {
    let Some(weights) = &claim.witness else {
        return Finding::wrong("an impossible panel needs a witness");
    };
    match panel.check_witness(weights.modulo(panel.states())) {
        Ok(()) => Finding::right("the witness proves it impossible"),
        Err(fault) => Finding::wrong(format!("the witness proves nothing, because {fault}")),
    }
}

fn verify_impossible(puzzle: &Puzzle, budget: &Budget) -> Finding {
    match Outcome::of(puzzle, budget).map(|ours| (ours.status(), ours.length())) {
        Ok((_, Some(length))) => {
            Finding::wrong(format!("it can be solved in {}", words::moves(puzzle, length)))
        }
        Ok((Status::Impossible, _)) => Finding::right("a new search finds it impossible too"),
        _ => Finding::unconfirmed("a new search did not finish".to_owned(), false),
    }
}

/// `so_far` says what is already known to be right.
fn verify_bound(puzzle: &Puzzle, so_far: &str, bound: Option<usize>, budget: &Budget) -> Finding {
    let bound = bound.unwrap_or(0);
    let ours = (bound > 0).then(|| Outcome::of(puzzle, budget).ok()).flatten();
    if let Some(length) = ours.as_ref().and_then(Outcome::length).filter(|&length| length < bound) {
        let fewer = words::moves(puzzle, length);
        return Finding::wrong(format!("it claims that {bound} are needed, but {fewer} would do"));
    }
    let is_confirmed =
        bound == 0 || ours.is_some_and(|ours| ours.lower_bound.is_none_or(|ours| ours >= bound));
    if is_confirmed {
        Finding::right(format!("{so_far}, and the lower bound of {bound} holds"))
    } else {
        let reason = format!(
            "{so_far}, but the lower bound of {bound} was neither confirmed nor refuted in time"
        );
        Finding::unconfirmed(reason, true)
    }
}

/// The number of the claim's moves, if they solve the puzzle and fit its other keys.
fn replayed_length(puzzle: &Puzzle, claim: &Claim) -> Result<usize, String> {
    let moves = claim.moves.as_ref().ok_or("the answer has no moves to replay")?;
    let length = replay(puzzle, moves.items())?;
    let fits = |bound| bound == length || (bound < length && claim.status != Status::Optimal);
    match (claim.length, claim.lower_bound) {
        (Some(stated), _) if stated != length => {
            Err(format!("its length is {stated}, but it has {}", words::moves(puzzle, length)))
        }
        (_, Some(bound)) if !fits(bound) => Err(format!(
            "its lower bound of {bound} does not fit its status and its length of {length}"
        )),
        _ => Ok(length),
    }
}
