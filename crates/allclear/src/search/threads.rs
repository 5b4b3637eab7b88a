//! Loops that are shared among threads: the only code of the library that starts work on another.

#![cfg_attr(not(feature = "threads"), expect(clippy::unused_self))]

use std::convert::Infallible;

#[cfg(feature = "threads")]
use rayon::prelude::*;

use super::{Limit, Meter};

impl Meter<'_> {
    pub(crate) fn threads(&self) -> usize {
        #[cfg(feature = "threads")]
        if self.budget.parallel {
            return rayon::current_num_threads();
        }
        1
    }

    /// Runs `job` on `0..count`, on all threads, and stops early at an error.
    pub(crate) fn map<T: Send, E: Send>(
        &self,
        count: usize,
        job: impl Fn(usize) -> Result<T, E> + Send + Sync,
    ) -> Result<Vec<T>, E> {
        #[cfg(feature = "threads")]
        if count > 1 && self.threads() > 1 {
            return self.in_pool(|| (0..count).into_par_iter().with_max_len(1).map(job).collect());
        }
        (0..count).map(job).collect()
    }

    /// Like [`map`](Self::map), for jobs that cannot fail.
    pub(crate) fn map_all<T: Send>(
        &self,
        count: usize,
        job: impl Fn(usize) -> T + Send + Sync,
    ) -> Vec<T> {
        let Ok(results) = self.map(count, |index| Ok::<_, Infallible>(job(index)));
        results
    }

    /// Like [`map`](Self::map), for any number of jobs that return nothing.
    pub(crate) fn for_each<E: Send>(
        &self,
        count: usize,
        job: impl Fn(usize) -> Result<(), E> + Send + Sync,
    ) -> Result<(), E> {
        #[cfg(feature = "threads")]
        if count > 1 && self.threads() > 1 {
            return self.in_pool(|| (0..count).into_par_iter().with_max_len(1).try_for_each(job));
        }
        (0..count).try_for_each(job)
    }

    /// Runs `job` on each run of `size` items, with the run's index, on all threads.
    pub(crate) fn for_chunks<T: Send>(
        &self,
        items: &mut [T],
        size: usize,
        job: impl Fn((usize, &mut [T])) -> Result<(), Limit> + Send + Sync,
    ) -> Result<(), Limit> {
        #[cfg(feature = "threads")]
        if items.len() > size && self.threads() > 1 {
            return self.in_pool(|| items.par_chunks_mut(size).enumerate().try_for_each(job));
        }
        items.chunks_mut(size).enumerate().try_for_each(job)
    }

    /// Runs a parallel loop. Rayon puts a thread from outside its pool to sleep until the loop is
    /// over, so a caller that has a callback hands the loop over, and wakes to run the callback.
    #[cfg(feature = "threads")]
    fn in_pool<T: Send>(&self, work: impl FnOnce() -> T + Send) -> T {
        use std::sync::mpsc::{RecvTimeoutError, channel};

        use super::watch::CALLBACK_PERIOD;

        let is_outside = rayon::current_thread_index().is_none();
        if !is_outside || !self.watch.must_call_back_here() {
            return work();
        }
        let (running, finished) = channel::<()>();
        let mut result = None;
        rayon::in_place_scope(|scope| {
            scope.spawn(|_| {
                let _running = running;
                result = Some(work());
            });
            loop {
                let _ = self.watch.poll();
                if finished.recv_timeout(CALLBACK_PERIOD) != Err(RecvTimeoutError::Timeout) {
                    break;
                }
            }
        });
        result.expect("a scope ends only after its work, and passes on a panic")
    }
}
