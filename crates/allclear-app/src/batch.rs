//! How a batch shares the threads.
//!
//! Small puzzles go one to a thread. A large one, or a small one that turns out hard, then has all
//! the threads to itself, so that its time limit means what it would alone.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::time::Duration;

use allclear::{Budget, Level};

/// A puzzle of at most this many cells is small.
const SMALL_CELLS: usize = 256;
/// How long a small puzzle may keep one thread.
const FIRST_TRY_TIME: Duration = Duration::from_millis(50);

/// What a puzzle may use while others are tried beside it.
#[derive(Debug)]
pub struct FirstTry {
    budget: Budget,
    cancel: Arc<AtomicBool>,
}

impl FirstTry {
    /// `time` is each puzzle's limit, and `memory` is shared among the `threads`.
    pub fn new(budget: Budget, time: Option<Duration>, memory: usize, threads: usize) -> Self {
        let time = time.map_or(FIRST_TRY_TIME, |limit| limit.min(FIRST_TRY_TIME));
        Self {
            cancel: budget.cancel_flag().unwrap_or_default(),
            budget: budget.time_limit(time).memory_limit(memory / threads).single_threaded(),
        }
    }

    /// `None` if the puzzle is large, or the batch is cancelled.
    #[inline]
    pub fn budget(&self, level: &Level) -> Option<&Budget> {
        (level.puzzle.cells() <= SMALL_CELLS && !self.cancel.load(Relaxed)).then_some(&self.budget)
    }
}
