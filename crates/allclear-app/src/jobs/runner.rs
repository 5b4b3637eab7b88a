//! Runs a job within the user's limits.

use std::fmt;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering::Relaxed};
use std::time::Duration;

use allclear::{Budget, Level};

use super::{Job, memory};
use crate::{Result, clock};

/// What a front end gives every job: the limits, and the means to watch it and to stop it.
#[derive(Clone)]
pub struct Runner {
    /// The threads, the vector instructions and the callback for progress. The other fields are
    /// added to it for each job.
    pub budget: Budget,
    /// The time for each puzzle. `None` leaves it to the job, and [`Duration::MAX`] is no limit.
    pub time_limit: Option<Duration>,
    /// The bytes for a search's tables. The default fits what the process may have.
    pub memory_limit: usize,
    /// Turning it true stops the job, which then gives what it has found.
    pub cancel: Arc<AtomicBool>,
    /// Counts the puzzles that a batch has answered, or that `generate` has made.
    pub finished: Option<Arc<AtomicUsize>>,
    /// Where searches carry on from, and save their work to.
    #[cfg(feature = "native")]
    pub checkpoint: Option<Arc<crate::Checkpoint>>,
    /// The machines that run the pieces of a long search.
    #[cfg(feature = "native")]
    pub workers: Option<Arc<dyn allclear::pieces::Workers>>,
}

impl Default for Runner {
    fn default() -> Self {
        Self {
            budget: clock::budget(),
            time_limit: None,
            memory_limit: memory::default_limit(),
            cancel: Arc::default(),
            finished: None,
            #[cfg(feature = "native")]
            checkpoint: None,
            #[cfg(feature = "native")]
            workers: None,
        }
    }
}

impl Runner {
    /// Does one job on one level.
    ///
    /// # Errors
    ///
    /// If the request does not fit the puzzle, or a limit leaves nothing to show.
    pub fn run<J: Job>(&self, job: &J, level: &Level) -> Result<J::Reply> {
        let budget = self.limited(self.time_for(job), self.memory_limit);
        #[cfg(feature = "native")]
        let budget = self.workers.iter().cloned().fold(budget, Budget::workers);
        job.run(level, &budget, self)
    }

    /// The same runner with another time limit.
    #[must_use]
    pub fn within(&self, time_limit: Duration) -> Self {
        Self { time_limit: Some(time_limit), ..self.clone() }
    }

    /// How long the job may take, if there is a limit.
    pub fn time_for(&self, job: &impl Job) -> Option<Duration> {
        Some(self.time_limit.unwrap_or(job.default_time())).filter(|&time| time != Duration::MAX)
    }

    /// Whether the job has been asked to stop.
    #[inline]
    pub fn is_cancelled(&self) -> bool {
        self.cancel.load(Relaxed)
    }

    #[inline]
    pub(super) fn count_finished(&self) {
        if let Some(finished) = &self.finished {
            finished.fetch_add(1, Relaxed);
        }
    }

    pub(super) fn limited(&self, time: Option<Duration>, memory: usize) -> Budget {
        let budget = self.budget.clone().memory_limit(memory).cancel_on(Arc::clone(&self.cancel));
        time.into_iter().fold(budget, Budget::time_limit)
    }
}

impl fmt::Debug for Runner {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Runner")
            .field("time_limit", &self.time_limit)
            .field("memory_limit", &self.memory_limit)
            .finish_non_exhaustive()
    }
}
