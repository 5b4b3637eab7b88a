//! The limits that a caller sets on a search, and the progress that it reports back.

use std::fmt;
use std::ops::ControlFlow;
use std::sync::atomic::AtomicBool;
use std::sync::{Arc, LazyLock};
use std::time::{Duration, Instant};

use super::{Method, Progress, SavedWork, Workers};
use crate::VectorLevel;
use crate::device::Gpu;

type Clock = Arc<dyn Fn() -> Duration + Send + Sync>;
type Callback = Arc<dyn Fn(&Progress) -> ControlFlow<()> + Send + Sync>;

/// A quarter of the address space. A table that doubles is in memory twice for a moment, and no
/// allocation may pass half.
const MAX_MEMORY: usize = usize::MAX / 4;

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
    pub(super) time_limit: Option<Duration>,
    pub(super) memory_limit: usize,
    pub(super) parallel: bool,
    pub(super) vectors: VectorLevel,
    pub(super) cancel: Option<Arc<AtomicBool>>,
    pub(super) progress: Option<Arc<Progress>>,
    pub(super) callback: Option<Callback>,
    /// A bit for each method that is switched off.
    pub(super) left_out: u64,
    clock: Option<Clock>,
    pub(super) saved: Option<Arc<SavedWork>>,
    pub(super) workers: Option<Arc<dyn Workers>>,
    pub(super) gpu: Option<Arc<Gpu>>,
}

impl Default for Budget {
    fn default() -> Self {
        Self {
            time_limit: None,
            memory_limit: MAX_MEMORY.min(2 << 30),
            parallel: true,
            vectors: VectorLevel::best(),
            cancel: None,
            progress: None,
            callback: None,
            left_out: 0,
            clock: None,
            saved: None,
            workers: None,
            gpu: None,
        }
    }
}

impl Budget {
    /// Stops the search this long after it starts.
    pub fn time_limit(self, limit: Duration) -> Self {
        Self { time_limit: Some(limit), ..self }
    }

    /// A budget of so much time that nothing can cancel, for rounding off a search that was stopped.
    pub(crate) fn for_rounding_off(&self, time: Duration) -> Self {
        let budget = self.clone().time_limit(time);
        Self { cancel: None, saved: None, ..budget.unwatched() }
    }

    /// The same limits and saved work, with nothing that reports to the caller or runs elsewhere.
    pub(super) fn unwatched(self) -> Self {
        Self { progress: None, callback: None, workers: None, gpu: None, ..self }
    }

    /// Keeps the search's tables within this many bytes. On a 32-bit platform, such as WebAssembly,
    /// any limit over 1 GiB counts as that, and so does the default.
    pub fn memory_limit(self, bytes: usize) -> Self {
        Self { memory_limit: bytes.min(MAX_MEMORY), ..self }
    }

    /// Keeps the search on the calling thread. Otherwise it uses the current Rayon pool.
    pub fn single_threaded(self) -> Self {
        Self { parallel: false, ..self }
    }

    /// Uses these vector instructions in place of the best that the processor has.
    pub fn vectors(self, level: VectorLevel) -> Self {
        Self { vectors: level, ..self }
    }

    /// Switches a method off, to measure what it is worth. The search treats it as a method that has
    /// run out of memory, and carries on with the others.
    pub fn without(self, method: Method) -> Self {
        Self { left_out: self.left_out | method.bit(), ..self }
    }

    /// Calls `callback` during the search, up to 50 times a second, and always on the thread that
    /// started the search. If it breaks, the search stops with [`Cancelled`](crate::Limit::Cancelled), and the answer
    /// keeps the best solution so far. A search that is over at once may never call it.
    ///
    /// ```
    /// use allclear::{Budget, Limit, Size, panel::Panel};
    /// use std::ops::ControlFlow;
    ///
    /// let budget = Budget::default().on_progress(|progress| match progress.best() {
    ///     Some(_) => ControlFlow::Break(()),
    ///     None => ControlFlow::Continue(()),
    /// });
    /// let answer = Panel::grid(Size::new(159, 159)).build()?.solve(&budget)?;
    /// assert!(answer.moves().is_some() && answer.limit() == Some(Limit::Cancelled));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn on_progress(
        self,
        callback: impl Fn(&Progress) -> ControlFlow<()> + Send + Sync + 'static,
    ) -> Self {
        Self { callback: Some(Arc::new(callback)), ..self }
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

    /// Carries on from the work in `saved`, and adds to it. See [`pieces`](crate::pieces).
    pub fn save_to(self, saved: Arc<SavedWork>) -> Self {
        Self { saved: Some(saved), ..self }
    }

    /// Has `workers` run the long parts of the search. See [`pieces`](crate::pieces).
    pub fn workers(self, workers: Arc<dyn Workers>) -> Self {
        Self { workers: Some(workers), ..self }
    }

    /// Lets a GPU run the long parts of the search. See [`device`](crate::device). A land's search then
    /// has one more thread, which feeds the GPU, and the GPU's buffers count towards the memory limit.
    pub fn gpu(self, gpu: Arc<Gpu>) -> Self {
        Self { gpu: Some(gpu), ..self }
    }

    /// Measures the time limit by `clock`, which gives the time since any fixed moment.
    ///
    /// The default is [`Instant`], which is read only for a time limit, a callback, saved work,
    /// workers or a GPU. Supply a clock where the platform has none, as in a browser.
    pub fn clock(self, clock: impl Fn() -> Duration + Send + Sync + 'static) -> Self {
        Self { clock: Some(Arc::new(clock)), ..self }
    }

    pub(super) fn now(&self) -> Duration {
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
