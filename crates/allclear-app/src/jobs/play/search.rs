//! The search behind a hint or a solution.

use std::time::Duration;

use allclear::{Budget, Level};
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use super::known::Known;
use super::plan::{Bound, better, with_bound};
use super::position::{MAX_MOVES, Position};
use super::sentences;
use crate::{Job, Outcome, Result, Runner, SolveRequest, Status, words};

const SEARCH_TIME: Duration = Duration::from_secs(30);

/// A position to solve.
#[derive(Clone, Debug, Deserialize)]
pub struct SearchRequest {
    #[serde(flatten)]
    pub(super) position: Position,
    /// Asks for the nearest ending, if there is no solution.
    #[serde(default)]
    nearest: bool,
}

/// The answer from a position, with the sentences that the page shows.
#[derive(Clone, Debug, Serialize)]
struct SearchReply {
    answer: Outcome,
    verdict: String,
    reason: Option<String>,
    /// The verdict and the reason, as they bear on a game that may be under way.
    summary: String,
    /// As many of the moves as the game has room for. They lead to the nearest ending, if that was
    /// asked for.
    plan: Vec<String>,
    bound: Bound,
    /// The first move, and what follows it.
    hint: Option<String>,
    /// Whether there is a nearest ending to ask for.
    has_nearest: bool,
    known: Known,
}

impl SearchRequest {
    /// The level that is left at the position, and the best answer for it: its plan's, or a new one.
    pub(super) fn best_answer(&self, level: &Level, runner: &Runner) -> Result<(Level, Outcome)> {
        let position = &self.position;
        let now = position.play(level)?;
        let (made, known) = (position.made(level), position.known.unwrap_or_default());
        let (mut left, bound) = (level.with_puzzle(now), known.lower_bound.saturating_sub(made));
        left.name.clone_from(&level.name);
        let planned = position.plan.as_ref().and_then(|plan| {
            let outcome = with_bound(plan.outcome(&left, made)?, bound);
            // Halfway through a turn, the rest of a shortest solution need not be shortest.
            let is_final = plan.is_final && !left.puzzle.view().controls().counts_runs;
            Some((is_final || outcome.status() == Status::Optimal, outcome))
        });
        let search = || {
            let request = SolveRequest { nearest: self.nearest, ..SolveRequest::default() };
            runner.run(&request, &left).map(|reply| with_bound(reply.outcome, bound))
        };
        let answer = match planned {
            Some((true, planned)) => planned,
            Some((false, planned)) => better(planned, search()?),
            None => search()?,
        };
        Ok((left, answer))
    }
}

/// Finds the fewest moves from the position.
impl Job for SearchRequest {
    type Reply = Value;

    fn run(&self, level: &Level, _: &Budget, runner: &Runner) -> Result<Value> {
        let position = &self.position;
        let (left, answer) = self.best_answer(level, &runner.within(SEARCH_TIME))?;
        let (now, made) = (&left.puzzle, position.made(&left));
        let mut known = position.known.unwrap_or_default().after_search(made, &answer);
        // The moves are to blame for a dead end only if the start had a solution.
        let is_impossible = answer.status() == Status::Impossible;
        if is_impossible && known.best.is_none() && !known.impossible {
            known = known.after_glance(level, runner);
        }

        let mut names =
            answer.solution().or(answer.way_to_nearest()).into_iter().flat_map(words::names);
        let plan: Vec<_> = names.by_ref().take(MAX_MOVES - position.moves.len()).collect();
        let is_cut_short = names.next().is_some();
        drop(names);
        let mut summary = sentences::summary(&left, made, &answer, known);
        if is_cut_short {
            summary = format!("{summary} The playground shows only the first {}.", plan.len());
        }
        // The next turn may go on from the last, and so not count again.
        let last_turn = now.view().controls().counts_runs.into();
        let least = made.saturating_sub(last_turn) + answer.lower_bound().unwrap_or(0);
        let reply = SearchReply {
            verdict: words::verdict(&left, &answer),
            reason: words::reason(&left, &answer),
            summary,
            plan,
            bound: Bound { least, limit: answer.limit() },
            hint: sentences::hint(&left, &answer),
            has_nearest: is_impossible && now.as_panel().is_some() && !self.nearest,
            answer,
            known,
        };
        Ok(json!(reply))
    }
}
