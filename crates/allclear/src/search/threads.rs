//! Loops that are shared among threads: the only code of a search that starts work on another.
//!
//! Every loop goes through one call of Rayon that is not generic. Rayon's machinery is large, and would
//! otherwise be compiled again for each loop.

use std::convert::Infallible;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::sync::{Arc, Mutex, PoisonError};
use std::thread;

use super::{Budget, Limit, Meter};

impl Meter<'_> {
    #[cfg_attr(not(feature = "threads"), expect(clippy::unused_self))]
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
        job: impl Fn(usize) -> Result<T, E> + Sync,
    ) -> Result<Vec<T>, E> {
        let slots: Vec<Slot<T>> = (0..count).map(|_| Slot::new(None)).collect();
        self.for_each(count, |index| job(index).map(|result| slots[index].put(result)))?;
        Ok(slots.iter().map(|slot| slot.take().expect("every job has run")).collect())
    }

    /// Like [`map`](Self::map), for jobs that cannot fail.
    pub(crate) fn map_all<T: Send>(&self, count: usize, job: impl Fn(usize) -> T + Sync) -> Vec<T> {
        let Ok(results) = self.map(count, |index| Ok::<_, Infallible>(job(index)));
        results
    }

    /// Like [`map`](Self::map), for any number of jobs that return nothing.
    pub(crate) fn for_each<E: Send>(
        &self,
        count: usize,
        job: impl Fn(usize) -> Result<(), E> + Sync,
    ) -> Result<(), E> {
        let error = Slot::new(None);
        self.run_while(count, &|index| job(index).map_err(|cause| error.put(cause)).is_ok());
        error.take().map_or(Ok(()), Err)
    }

    /// Runs `job` on each run of `size` items, with the run's index, on all threads.
    pub(crate) fn for_chunks<T: Send>(
        &self,
        items: &mut [T],
        size: usize,
        job: impl Fn((usize, &mut [T])) -> Result<(), Limit> + Sync,
    ) -> Result<(), Limit> {
        let chunks: Vec<_> = items.chunks_mut(size).map(|chunk| Slot::new(Some(chunk))).collect();
        self.for_each(chunks.len(), |index| {
            job((index, chunks[index].take().expect("each job runs once")))
        })
    }

    /// Runs `helper` on a new thread while this one runs `own`. Whichever ends first cancels the other,
    /// so their limits are not passed on: a real one shows at the next [`spend`](Self::spend).
    ///
    /// The helper mostly waits for a GPU, so it must not take a thread of the pool. It gets a meter of its own,
    /// with one thread and the `limits` that it is given.
    pub(crate) fn beside(
        &self,
        limits: impl FnOnce(Budget) -> Budget,
        helper: impl FnOnce(&Meter<'_>) -> Result<(), Limit> + Send,
        own: impl FnOnce() -> Result<(), Limit>,
    ) {
        let has_own_ended = Arc::new(AtomicBool::new(false));
        let budget = limits(self.budget.clone().unwatched().single_threaded());
        let budget = budget.cancel_on(Arc::clone(&has_own_ended));
        thread::scope(|scope| {
            // If the thread cannot be started, this is dropped at once.
            let halt = SetOnDrop(&self.is_halted);
            let _ = thread::Builder::new().spawn_scoped(scope, || {
                let _halt = halt;
                helper(&Meter::start(&budget))
            });
            let _cancel = SetOnDrop(&has_own_ended);
            let _ = own();
        });
        self.is_halted.store(false, Relaxed);
    }

    /// Runs `job` on `0..count`, and starts no more jobs once one has returned false.
    #[cfg_attr(not(feature = "threads"), expect(clippy::unused_self))]
    fn run_while(&self, count: usize, job: &(dyn Fn(usize) -> bool + Sync)) -> bool {
        #[cfg(feature = "threads")]
        if count > 1 && self.threads() > 1 {
            use rayon::prelude::*;
            return self.in_pool(|| (0..count).into_par_iter().with_max_len(1).all(job));
        }
        (0..count).all(job)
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

/// Sets a flag when a thread ends, even by a panic.
struct SetOnDrop<'a>(&'a AtomicBool);

impl Drop for SetOnDrop<'_> {
    fn drop(&mut self) {
        self.0.store(true, Relaxed);
    }
}

/// A value that one thread leaves for another.
struct Slot<T>(Mutex<Option<T>>);

impl<T> Slot<T> {
    fn new(value: Option<T>) -> Self {
        Self(Mutex::new(value))
    }

    /// If it has a value already, it keeps that one.
    fn put(&self, value: T) {
        self.0.lock().unwrap_or_else(PoisonError::into_inner).get_or_insert(value);
    }

    fn take(&self) -> Option<T> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner).take()
    }
}
