//! A [`Budget`] while it is being spent: the one place where solvers meet clocks and threads.

use std::sync::OnceLock;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::time::Duration;

#[cfg(feature = "threads")]
use rayon::prelude::*;

use crate::{Budget, Limit, VectorLevel};

pub(crate) struct Meter<'b> {
    budget: &'b Budget,
    deadline: OnceLock<Duration>,
    reserved: AtomicUsize,
}

impl<'b> Meter<'b> {
    pub(crate) fn start(budget: &'b Budget) -> Self {
        let meter = Self::unstarted(budget);
        meter.time_left();
        meter
    }

    /// Starts the clock at the first look at it, for a search that is usually over before that.
    #[inline]
    pub(crate) fn unstarted(budget: &'b Budget) -> Self {
        Self { budget, deadline: OnceLock::new(), reserved: AtomicUsize::new(0) }
    }

    pub(crate) fn vectors(&self) -> VectorLevel {
        self.budget.vectors
    }

    pub(crate) fn time_left(&self) -> Option<Duration> {
        let (limit, now) = self.budget.time_limit.map(|limit| (limit, self.budget.now()))?;
        Some(self.deadline.get_or_init(|| now.saturating_add(limit)).saturating_sub(now))
    }

    /// Counts finished work, and says whether the search must stop.
    pub(crate) fn spend(&self, work: usize) -> Result<(), Limit> {
        self.count(work);
        if self.budget.cancel.as_ref().is_some_and(|flag| flag.load(Relaxed)) {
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

    pub(crate) fn count(&self, work: usize) {
        if let Some(progress) = &self.budget.progress {
            progress.work.fetch_add(work as u64, Relaxed);
        }
    }

    /// Announces that the next `work` units make up one stage.
    pub(crate) fn begin_stage(&self, work: f64) {
        if let Some(progress) = &self.budget.progress {
            progress.stage_start.store(progress.work(), Relaxed);
            progress.stage_work.store(work as u64, Relaxed);
        }
    }

    pub(crate) fn report_bounds(&self, lower_bound: usize, best: Option<usize>) {
        if let Some(progress) = &self.budget.progress {
            progress.lower_bound.store(lower_bound, Relaxed);
            progress.best_plus_one.store(best.map_or(0, |length| length + 1), Relaxed);
        }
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

    pub(crate) fn reserve_nothing(&self) -> Reservation<'_> {
        Reservation { reserved: &self.reserved, limit: self.budget.memory_limit, bytes: 0 }
    }

    #[cfg_attr(not(feature = "threads"), expect(clippy::unused_self))]
    pub(crate) fn threads(&self) -> usize {
        #[cfg(feature = "threads")]
        if self.budget.parallel {
            return rayon::current_num_threads();
        }
        1
    }

    /// Runs `job` on `0..count`, on all threads, and stops early at an error.
    #[cfg_attr(not(feature = "threads"), expect(clippy::unused_self))]
    pub(crate) fn map<T: Send, E: Send>(
        &self,
        count: usize,
        job: impl Fn(usize) -> Result<T, E> + Send + Sync,
    ) -> Result<Vec<T>, E> {
        #[cfg(feature = "threads")]
        if count > 1 && self.threads() > 1 {
            return (0..count).into_par_iter().with_max_len(1).map(job).collect();
        }
        (0..count).map(job).collect()
    }

    /// Like [`map`](Self::map), for any number of jobs that return nothing.
    #[cfg_attr(not(feature = "threads"), expect(clippy::unused_self))]
    pub(crate) fn for_each<E: Send>(
        &self,
        count: usize,
        job: impl Fn(usize) -> Result<(), E> + Send + Sync,
    ) -> Result<(), E> {
        #[cfg(feature = "threads")]
        if count > 1 && self.threads() > 1 {
            return (0..count).into_par_iter().with_max_len(1).try_for_each(job);
        }
        (0..count).try_for_each(job)
    }

    /// Runs `job` on each run of `size` items, with the run's index, on all threads.
    #[cfg_attr(not(feature = "threads"), expect(clippy::unused_self))]
    pub(crate) fn for_chunks<T: Send>(
        &self,
        items: &mut [T],
        size: usize,
        job: impl Fn((usize, &mut [T])) -> Result<(), Limit> + Send + Sync,
    ) -> Result<(), Limit> {
        #[cfg(feature = "threads")]
        if items.len() > size && self.threads() > 1 {
            return items.par_chunks_mut(size).enumerate().try_for_each(job);
        }
        items.chunks_mut(size).enumerate().try_for_each(job)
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
