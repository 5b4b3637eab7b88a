//! A solution that an earlier search found. The page keeps it, so that no later search does worse.

use allclear::{Answer, Level, Limit};
use serde::{Deserialize, Serialize};

use crate::{Outcome, Status, replay};

/// Moves that solve the puzzle from a position.
#[derive(Clone, Debug, Deserialize)]
pub(super) struct Plan {
    moves: Vec<String>,
    #[serde(default)]
    bound: Bound,
    /// Whether it is to be followed as it is, with no new search.
    #[serde(default)]
    pub(super) is_final: bool,
}

/// What a search proved of the games that go on from its position.
#[derive(Clone, Copy, Debug, Default, Deserialize, Serialize)]
#[serde(default)]
pub(super) struct Bound {
    /// None has fewer moves in all, with those before the position.
    pub(super) least: usize,
    /// What ended that search before a proof.
    pub(super) limit: Option<Limit>,
}

impl Plan {
    /// Its answer for the level that is left after `made` moves, unless it does not solve that.
    pub(super) fn outcome(&self, left: &Level, made: usize) -> Option<Outcome> {
        replay(left, self.moves.iter()).ok()?;
        let moves = left.puzzle.read_moves(&self.moves).ok()?;
        let (lower_bound, limit) = (0, self.bound.limit.unwrap_or(Limit::Cancelled));
        let found = Outcome::from(Answer::Feasible { moves, lower_bound, limit });
        Some(with_bound(found, self.bound.least.saturating_sub(made)))
    }
}

/// The shorter solution of two answers, with the higher bound. In a tie the earlier solution stays.
pub(super) fn better(earlier: Outcome, later: Outcome) -> Outcome {
    let bound = earlier.lower_bound().max(later.lower_bound()).unwrap_or(0);
    let is_shorter = later.length().is_some_and(|length| Some(length) < earlier.length());
    with_bound(if is_shorter { later } else { earlier }, bound)
}

/// The answer, now that it is proved that no solution is shorter than `bound`.
pub(super) fn with_bound(mut outcome: Outcome, bound: usize) -> Outcome {
    if let Answer::Feasible { lower_bound, .. } | Answer::Unknown { lower_bound, .. } =
        &mut outcome.answer
    {
        *lower_bound = bound.max(*lower_bound);
    }
    let is_met = outcome.status() == Status::Feasible && outcome.lower_bound() >= outcome.length();
    match outcome.solution().filter(|_| is_met) {
        Some(solution) => Answer::Optimal(solution.clone()).into(),
        None => outcome,
    }
}
