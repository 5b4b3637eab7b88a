//! The limits that a caller sets on a search, and the progress that it reports back.

use std::fmt;
use std::sync::atomic::{AtomicBool, AtomicU64, AtomicUsize, Ordering::Relaxed};
use std::sync::{Arc, LazyLock};
use std::time::{Duration, Instant};

use crate::VectorLevel;

type Clock = Arc<dyn Fn() -> Duration + Send + Sync>;

/// What one search may use: time, memory, threads and vector instructions.
///
/// The default has no time limit and 2 GiB of memory. A budget is not used up: each call that takes
/// it starts the clock anew.
///
/// ```
/// use allclear::Budget;
/// use std::time::Duration;
///
/// let budget = Budget::default().time_limit(Duration::from_secs(10)).memory_limit(1 << 28);
/// ```
#[derive(Clone)]
#[must_use]
pub struct Budget {
    pub(crate) time_limit: Option<Duration>,
    pub(crate) memory_limit: usize,
    pub(crate) parallel: bool,
    pub(crate) vectors: VectorLevel,
    pub(crate) cancel: Option<Arc<AtomicBool>>,
    pub(crate) progress: Option<Arc<Progress>>,
    clock: Option<Clock>,
}

impl Default for Budget {
    fn default() -> Self {
        Self {
            time_limit: None,
            memory_limit: 2 << 30,
            parallel: true,
            vectors: VectorLevel::best(),
            cancel: None,
            progress: None,
            clock: None,
        }
    }
}

impl Budget {
    /// Stops the search this long after it starts.
    pub fn time_limit(self, limit: Duration) -> Self {
        Self { time_limit: Some(limit), ..self }
    }

    /// Keeps the search's tables within this many bytes.
    pub fn memory_limit(self, bytes: usize) -> Self {
        Self { memory_limit: bytes, ..self }
    }

    /// Keeps the search on the calling thread. Otherwise it uses the current Rayon pool.
    pub fn single_threaded(self) -> Self {
        Self { parallel: false, ..self }
    }

    /// Uses these vector instructions in place of the best that the processor has.
    pub fn vectors(self, level: VectorLevel) -> Self {
        Self { vectors: level, ..self }
    }

    /// Stops the search soon after `flag` turns true.
    pub fn cancel_on(self, flag: Arc<AtomicBool>) -> Self {
        Self { cancel: Some(flag), ..self }
    }

    /// Keeps `progress` up to date during the search, for another thread to read.
    pub fn report_to(self, progress: Arc<Progress>) -> Self {
        Self { progress: Some(progress), ..self }
    }

    /// What was given to [`report_to`](Self::report_to).
    pub fn progress(&self) -> Option<Arc<Progress>> {
        self.progress.clone()
    }

    /// Measures the time limit by `clock`, which gives the time since any fixed moment.
    ///
    /// The default is [`Instant`], which is read only when there is a time limit. Supply a clock
    /// where the platform has none, as in a browser.
    pub fn clock(self, clock: impl Fn() -> Duration + Send + Sync + 'static) -> Self {
        Self { clock: Some(Arc::new(clock)), ..self }
    }

    pub(crate) fn now(&self) -> Duration {
        static EPOCH: LazyLock<Instant> = LazyLock::new(Instant::now);
        self.clock.as_ref().map_or_else(|| EPOCH.elapsed(), |clock| clock())
    }
}

impl fmt::Debug for Budget {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Budget")
            .field("time_limit", &self.time_limit)
            .field("memory_limit", &self.memory_limit)
            .field("parallel", &self.parallel)
            .field("vectors", &self.vectors)
            .finish_non_exhaustive()
    }
}

/// How far one search has come. See [`Budget::report_to`].
#[derive(Debug, Default)]
pub struct Progress {
    pub(crate) lower_bound: AtomicUsize,
    /// One more than the best length, so that 0 can mean none.
    pub(crate) best_plus_one: AtomicUsize,
    pub(crate) work: AtomicU64,
    pub(crate) stage_start: AtomicU64,
    pub(crate) stage_work: AtomicU64,
}

impl Progress {
    /// No solution has fewer moves than this.
    pub fn lower_bound(&self) -> usize {
        self.lower_bound.load(Relaxed)
    }

    /// The length of the shortest solution so far.
    pub fn best(&self) -> Option<usize> {
        self.best_plus_one.load(Relaxed).checked_sub(1)
    }

    /// The work done so far: boards for a land, and vector operations for a panel.
    pub fn work(&self) -> u64 {
        self.work.load(Relaxed)
    }

    /// The share of the current stage that is done, from 0 to 1, if the stage's size is known.
    pub fn fraction(&self) -> Option<f64> {
        let total = self.stage_work.load(Relaxed);
        let done = self.work().saturating_sub(self.stage_start.load(Relaxed));
        (done < total).then(|| done as f64 / total as f64)
    }
}
