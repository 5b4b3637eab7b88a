//! A [`Budget`] while it is being spent: the one place where solvers meet the clock.

use std::mem;
use std::sync::OnceLock;
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering::Relaxed};
use std::time::Duration;

use super::saved::Snapshot;
use super::watch::Watch;
use super::{Budget, Limit, Method, Progress, SavedWork, Workers};
use crate::VectorLevel;

/// About how much work a loop of short steps does between two looks at the clock.
const STRETCH: usize = 1 << 14;

pub(crate) struct Meter<'b> {
    pub(super) budget: &'b Budget,
    pub(super) watch: Watch<'b>,
    /// The bytes that all the reservations hold together.
    pub(super) reserved: AtomicUsize,
    /// Whether a round has been planned whose pieces may be saved, or run by workers.
    pub(super) has_shared_pieces: AtomicBool,
    /// Stops the search for as long as it is set. See [`beside`](Self::beside).
    pub(super) is_halted: AtomicBool,
    /// The saved work that owes nothing to a GPU. It is set when one is first used.
    pub(super) before_gpu: OnceLock<Snapshot>,
    deadline: OnceLock<Duration>,
    is_reporting: AtomicBool,
}

impl<'b> Meter<'b> {
    pub(crate) fn start(budget: &'b Budget) -> Self {
        let meter = Self::unstarted(budget);
        meter.start_clock();
        meter
    }

    /// Starts the time limit, unless it has started already.
    pub(crate) fn start_clock(&self) {
        self.time_left();
    }

    /// Starts the clock at the first look at it, for a search that is usually over before that.
    #[inline]
    pub(crate) fn unstarted(budget: &'b Budget) -> Self {
        Self {
            budget,
            watch: Watch::new(budget),
            has_shared_pieces: AtomicBool::new(false),
            is_halted: AtomicBool::new(false),
            before_gpu: OnceLock::new(),
            deadline: OnceLock::new(),
            reserved: AtomicUsize::new(0),
            is_reporting: AtomicBool::new(true),
        }
    }

    pub(crate) fn vectors(&self) -> VectorLevel {
        self.budget.vectors
    }

    pub(crate) fn saved_work(&self) -> Option<&SavedWork> {
        self.budget.saved.as_deref()
    }

    pub(crate) fn workers(&self) -> Option<&dyn Workers> {
        self.budget.workers.as_deref()
    }

    /// Whether anything looks at the search before it ends. If nothing does, the clock must not be
    /// read, since the platform may have none.
    pub(crate) fn is_watched(&self) -> bool {
        self.budget.callback.is_some() || self.saved_work().is_some()
    }

    pub(crate) fn now(&self) -> Duration {
        self.budget.now()
    }

    pub(crate) fn time_left(&self) -> Option<Duration> {
        let (limit, now) = self.budget.time_limit.map(|limit| (limit, self.budget.now()))?;
        Some(self.deadline.get_or_init(|| now.saturating_add(limit)).saturating_sub(now))
    }

    /// Counts finished work, and says whether the search must stop.
    pub(crate) fn spend(&self, work: usize) -> Result<(), Limit> {
        self.count(work);
        self.watch.poll()?;
        if self.is_halted.load(Relaxed) {
            return Err(Limit::Cancelled);
        }
        if self.time_left().is_some_and(|left| left.is_zero()) { Err(Limit::Time) } else { Ok(()) }
    }

    /// Takes step `index` of a loop whose steps are all too short to look at the clock in each.
    #[inline]
    pub(crate) fn tick(&self, index: usize) -> Result<(), Limit> {
        if index % STRETCH == STRETCH - 1 { self.spend(STRETCH) } else { Ok(()) }
    }

    pub(crate) fn ticker(&self) -> Ticker<'_> {
        Ticker { meter: self, unspent: 0 }
    }

    /// Whether the caller has left this method switched on.
    #[inline]
    pub(crate) fn allows(&self, method: Method) -> bool {
        self.budget.left_out & method.bit() == 0
    }

    /// Gives a method a turn, and credits it with the work that is done meanwhile, less that of the
    /// methods that it calls on. One that is switched off fails as if it had run out of memory.
    #[inline]
    pub(crate) fn run<T, E: From<Limit>>(
        &self,
        method: Method,
        turn: impl FnOnce() -> Result<T, E>,
    ) -> Result<T, E> {
        if self.allows(method) { self.credit(method, turn) } else { Err(Limit::Memory.into()) }
    }

    /// Like [`run`](Self::run), for a method that is known to be allowed.
    #[inline]
    pub(crate) fn credit<T>(&self, method: Method, turn: impl FnOnce() -> T) -> T {
        let before = self.progress().map_or(0, Progress::uncredited_work);
        let result = turn();
        if let Some(progress) = self.progress() {
            progress.credit(method, progress.uncredited_work().saturating_sub(before));
        }
        result
    }

    /// Whether the answer must be replayed before it is given. That is so if any of the work may have
    /// come from outside this process, and always in a debug build.
    #[inline]
    pub(crate) fn must_check_answer(&self) -> bool {
        cfg!(debug_assertions) || self.has_shared_pieces.load(Relaxed)
    }

    #[inline]
    fn progress(&self) -> Option<&Progress> {
        self.watch.progress()
    }

    #[inline]
    pub(crate) fn count(&self, work: usize) {
        if let Some(progress) = self.progress() {
            progress.work.fetch_add(work as u64, Relaxed);
        }
    }

    /// Counts work for a method that has no turn of its own, as it runs beside the others.
    pub(super) fn count_for(&self, method: Method, work: usize) {
        if let Some(progress) = self.progress() {
            progress.credit(method, work as u64);
        }
        self.count(work);
    }

    /// The work so far, or 0 if it is not counted.
    pub(crate) fn work(&self) -> u64 {
        self.progress().map_or(0, Progress::work)
    }

    /// Announces that the next `work` units make up one stage.
    pub(crate) fn begin_stage(&self, work: f64) {
        if let Some(progress) = self.progress() {
            progress.stage_start.store(progress.work(), Relaxed);
            progress.stage_work.store(work as u64, Relaxed);
        }
    }

    /// Counts work towards the stage that an earlier run has done.
    pub(crate) fn count_earlier(&self, work: u64) {
        if let Some(progress) = self.progress() {
            progress.stage_start.fetch_sub(work, Relaxed);
        }
    }

    pub(crate) fn stage_done(&self) -> u64 {
        self.progress().map_or(0, Progress::stage_done)
    }

    /// Takes a new estimate of the work that is left in the stage.
    pub(crate) fn expect(&self, work: f64) {
        if let Some(progress) = self.progress() {
            progress.stage_work.store(progress.stage_done().saturating_add(work as u64), Relaxed);
        }
    }

    /// Runs a search of some other problem, whose bounds the caller must not be told.
    pub(crate) fn without_reports<T>(&self, search: impl FnOnce() -> T) -> T {
        let was_reporting = self.is_reporting.swap(false, Relaxed);
        let result = search();
        self.is_reporting.store(was_reporting, Relaxed);
        result
    }

    pub(crate) fn report_bounds(&self, lower_bound: usize, best: Option<usize>) {
        if let Some(progress) = self.progress().filter(|_| self.is_reporting.load(Relaxed)) {
            progress.lower_bound.store(lower_bound, Relaxed);
            progress.best_plus_one.store(best.map_or(0, |length| length + 1), Relaxed);
        }
    }
}

/// Spends the work of a loop whose steps are short but of varying length, a stretch at a time.
pub(crate) struct Ticker<'m> {
    meter: &'m Meter<'m>,
    unspent: usize,
}

impl Ticker<'_> {
    #[inline]
    pub(crate) fn tick(&mut self, work: usize) -> Result<(), Limit> {
        self.unspent += work;
        if self.unspent < STRETCH { Ok(()) } else { self.meter.spend(mem::take(&mut self.unspent)) }
    }
}
