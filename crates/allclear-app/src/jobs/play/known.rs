//! What is proved of a puzzle's start. The page keeps it, and sends it with each position.

use std::time::Duration;

use allclear::Level;
use serde::{Deserialize, Serialize};

use crate::{Outcome, Runner, SolveRequest, Status};

/// Enough to find the par of a puzzle that a person could play, and short enough to go unnoticed.
const GLANCE_TIME: Duration = Duration::from_millis(150);

#[derive(Clone, Copy, Debug, Default, Deserialize, Serialize)]
#[serde(default)]
pub(super) struct Known {
    pub(super) lower_bound: usize,
    /// The length of the shortest solution that was seen.
    pub(super) best: Option<usize>,
    pub(super) impossible: bool,
}

impl Known {
    /// With what a brief search from the start finds.
    pub(super) fn after_glance(self, start: &Level, runner: &Runner) -> Self {
        let budget = runner.budget.clone().single_threaded();
        let reply =
            Runner { budget, ..runner.within(GLANCE_TIME) }.run(&SolveRequest::default(), start);
        reply.map_or(self, |reply| self.after_search(0, &reply.outcome))
    }

    /// With what a search found once `made` moves were made. Only from the start does a bound, or
    /// a dead end, say anything of the puzzle.
    pub(super) fn after_search(mut self, made: usize, outcome: &Outcome) -> Self {
        if made == 0 {
            self.lower_bound = self.lower_bound.max(outcome.lower_bound().unwrap_or(0));
            self.impossible |= outcome.status() == Status::Impossible;
        }
        outcome.length().map_or(self, |length| self.after_solution(made + length))
    }

    pub(super) fn after_solution(self, length: usize) -> Self {
        Self { best: Some(self.best.map_or(length, |best| best.min(length))), ..self }
    }

    /// The fewest moves, if they are proved.
    pub(super) fn fewest(self) -> Option<usize> {
        self.best.filter(|&best| best <= self.lower_bound)
    }

    pub(super) fn refutes(self, par: usize) -> bool {
        self.impossible || par < self.lower_bound || self.best.is_some_and(|best| best < par)
    }
}
