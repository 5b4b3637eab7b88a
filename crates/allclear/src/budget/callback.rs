//! The callback of [`Budget::on_progress`], which only the thread that started a search may run.
//!
//! Python handles signals on its main thread alone, and a browser's worker has no other thread.

use std::ops::ControlFlow;
use std::sync::atomic::{AtomicBool, AtomicU64, Ordering::Relaxed};
use std::thread::{self, ThreadId};
use std::time::Duration;

use super::{Budget, Callback, Progress};

/// The least time between two calls.
pub(super) const PERIOD: Duration = Duration::from_millis(20);

/// The thread that started a search, and what its callback has said.
pub(super) struct Caller<'b> {
    budget: &'b Budget,
    callback: &'b Callback,
    thread: ThreadId,
    progress: Progress,
    /// When the next call is due, in microseconds on the budget's clock.
    due: AtomicU64,
    has_cancelled: AtomicBool,
}

impl<'b> Caller<'b> {
    /// The current thread, if the budget has a callback.
    #[inline]
    pub(super) fn of(budget: &'b Budget) -> Option<Self> {
        budget.callback.as_ref().map(|callback| Self {
            budget,
            callback,
            thread: thread::current().id(),
            progress: Progress::default(),
            due: AtomicU64::new(0),
            has_cancelled: AtomicBool::new(false),
        })
    }

    pub(super) fn progress(&self) -> &Progress {
        self.budget.progress.as_deref().unwrap_or(&self.progress)
    }

    pub(super) fn is_current(&self) -> bool {
        thread::current().id() == self.thread
    }

    /// Runs the callback if it is due and this is its thread. Once it has broken, every thread
    /// gets a break from here.
    pub(super) fn poll(&self) -> ControlFlow<()> {
        if !self.has_cancelled.load(Relaxed) && self.is_current() {
            let now = self.budget.now();
            if now.as_micros() as u64 >= self.due.load(Relaxed) {
                self.due.store((now + PERIOD).as_micros() as u64, Relaxed);
                self.has_cancelled.store((self.callback)(self.progress()).is_break(), Relaxed);
            }
        }
        if self.has_cancelled.load(Relaxed) {
            ControlFlow::Break(())
        } else {
            ControlFlow::Continue(())
        }
    }
}
