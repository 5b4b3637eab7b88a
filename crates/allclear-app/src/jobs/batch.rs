//! One job on many levels, with the replies in order.
//!
//! Small puzzles go one to a thread. A large one, or a small one that turns out hard, then has all
//! the threads to itself, so that its time limit means what it would alone.

use std::borrow::Borrow;
use std::time::Duration;
use std::vec;

use allclear::Level;
use rayon::prelude::*;

use super::{Job, Runner};
use crate::Result;

/// A puzzle of at most this many cells is small.
const SMALL_CELLS: usize = 256;
/// How long a small puzzle may keep one thread.
const FIRST_TRY_TIME: Duration = Duration::from_millis(50);

impl Runner {
    /// Tries the small puzzles now, and runs each of the others when its reply is asked for. Once
    /// the runner is cancelled, the replies end with the one that was being worked on.
    pub fn run_all<'a, J: Job, L: Borrow<Level> + Sync>(
        &'a self,
        job: &'a J,
        levels: &'a [L],
    ) -> Replies<'a, J, L> {
        let time = self.time_for(job).map_or(FIRST_TRY_TIME, |limit| limit.min(FIRST_TRY_TIME));
        let memory = self.memory_limit / rayon::current_num_threads();
        let budget = self.limited(Some(time), memory).single_threaded();
        let first_try = |level: &L| {
            let level: &Level = level.borrow();
            let is_worth_it = level.puzzle.cells() <= SMALL_CELLS && !self.is_cancelled();
            let reply = is_worth_it.then(|| job.run(level, &budget, self).ok())?;
            reply.filter(J::is_complete).inspect(|_| self.count_finished())
        };
        let tried: Vec<_> = match levels {
            [_] => vec![None],
            _ => levels.par_iter().map(first_try).collect(),
        };

        Replies { runner: self, job, levels, tried: tried.into_iter() }
    }
}

/// The replies of [`Runner::run_all`].
#[derive(Debug)]
pub struct Replies<'a, J: Job, L> {
    runner: &'a Runner,
    job: &'a J,
    /// The levels whose replies are still to come, and what the first try made of each.
    levels: &'a [L],
    tried: vec::IntoIter<Option<J::Reply>>,
}

impl<J: Job, L> Replies<'_, J, L> {
    /// Whether the next reply takes a search, so that a front end should first show what it has.
    #[inline]
    pub fn needs_search(&self) -> bool {
        matches!(self.tried.as_slice(), [None, ..])
    }
}

impl<J: Job, L: Borrow<Level>> Iterator for Replies<'_, J, L> {
    type Item = Result<J::Reply>;

    #[inline]
    fn next(&mut self) -> Option<Self::Item> {
        let level = self.levels.split_off_first()?;
        if let Some(reply) = self.tried.next()? {
            return Some(Ok(reply));
        }
        let reply = self.runner.run(self.job, level.borrow());
        if self.runner.is_cancelled() {
            self.levels = &[];
        } else {
            self.runner.count_finished();
        }
        Some(reply)
    }
}
