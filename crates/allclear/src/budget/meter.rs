//! A [`Budget`] while it is being spent: the one place where solvers meet the clock.

use std::sync::OnceLock;
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering::Relaxed};
use std::time::Duration;

use super::callback::Caller;
use crate::pieces::{CAN_LEAVE, SavedWork, Workers};
use crate::{Budget, Limit, Progress, VectorLevel};

pub(crate) struct Meter<'b> {
    pub(super) budget: &'b Budget,
    pub(super) caller: Option<Caller<'b>>,
    deadline: OnceLock<Duration>,
    reserved: AtomicUsize,
    is_reporting: AtomicBool,
}

impl<'b> Meter<'b> {
    pub(crate) fn start(budget: &'b Budget) -> Self {
        let meter = Self::unstarted(budget);
        meter.start_clock();
        meter
    }

    /// Does nothing if the clock is running.
    pub(crate) fn start_clock(&self) {
        self.time_left();
    }

    /// Starts the clock at the first look at it, for a search that is usually over before that.
    #[inline]
    pub(crate) fn unstarted(budget: &'b Budget) -> Self {
        Self {
            budget,
            caller: Caller::of(budget),
            deadline: OnceLock::new(),
            reserved: AtomicUsize::new(0),
            is_reporting: AtomicBool::new(true),
        }
    }

    pub(crate) fn vectors(&self) -> VectorLevel {
        self.budget.vectors
    }

    pub(crate) fn saved_work(&self) -> Option<&SavedWork> {
        self.budget.saved.as_deref().filter(|_| CAN_LEAVE)
    }

    pub(crate) fn workers(&self) -> Option<&dyn Workers> {
        self.budget.workers.as_deref().filter(|_| CAN_LEAVE)
    }

    /// Whether anything looks at the search before it ends. If not, there may be no clock.
    pub(crate) fn is_watched(&self) -> bool {
        self.caller.is_some() || self.saved_work().is_some()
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
        if self.budget.cancel.as_ref().is_some_and(|flag| flag.load(Relaxed))
            || self.caller.as_ref().is_some_and(|caller| caller.poll().is_break())
        {
            Err(Limit::Cancelled)
        } else if self.time_left().is_some_and(|left| left.is_zero()) {
            Err(Limit::Time)
        } else {
            Ok(())
        }
    }

    /// For step `index` of a loop whose steps are too short to look at the clock in each.
    #[inline]
    pub(crate) fn tick(&self, index: usize) -> Result<(), Limit> {
        const STRETCH: usize = 1 << 14;
        if index % STRETCH == STRETCH - 1 { self.spend(STRETCH) } else { Ok(()) }
    }

    #[inline]
    fn progress(&self) -> Option<&Progress> {
        self.caller.as_ref().map(Caller::progress).or(self.budget.progress.as_deref())
    }

    #[inline]
    pub(crate) fn count(&self, work: usize) {
        if let Some(progress) = self.progress() {
            progress.work.fetch_add(work as u64, Relaxed);
        }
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

    pub(crate) fn memory_limit(&self) -> usize {
        self.budget.memory_limit
    }

    pub(crate) fn memory_left(&self) -> usize {
        self.budget.memory_limit.saturating_sub(self.reserved.load(Relaxed))
    }

    /// Claims memory until the returned value is dropped.
    pub(crate) fn reserve(&self, bytes: usize) -> Result<Reservation<'_>, Limit> {
        let mut reservation = self.reserve_nothing();
        reservation.grow_to(bytes)?;
        Ok(reservation)
    }

    /// Claims memory that the search can do without, and only if as much again is left.
    pub(crate) fn reserve_spare(&self, bytes: usize) -> Option<Reservation<'_>> {
        self.reserve(bytes).ok().filter(|_| self.memory_left() >= bytes)
    }

    pub(crate) fn reserve_nothing(&self) -> Reservation<'_> {
        Reservation { reserved: &self.reserved, limit: self.budget.memory_limit, bytes: 0 }
    }
}

pub(crate) struct Reservation<'m> {
    reserved: &'m AtomicUsize,
    limit: usize,
    bytes: usize,
}

impl Reservation<'_> {
    pub(crate) fn grow_to(&mut self, bytes: usize) -> Result<(), Limit> {
        let more = bytes.saturating_sub(self.bytes);
        if more > 0 {
            let fit = |used: usize| used.checked_add(more).filter(|&sum| sum <= self.limit);
            self.reserved.fetch_update(Relaxed, Relaxed, fit).map_err(|_| Limit::Memory)?;
            self.bytes = bytes;
        }
        Ok(())
    }
}

impl Drop for Reservation<'_> {
    fn drop(&mut self) {
        if self.bytes > 0 {
            self.reserved.fetch_sub(self.bytes, Relaxed);
        }
    }
}
