//! How a search is watched and stopped.
//!
//! There is one mechanism: a search writes to a [`Progress`], and polls to learn whether it should
//! stop. Another thread takes part through [`Budget::report_to`] and [`Budget::cancel_on`]. With
//! [`Budget::on_progress`] the calling thread does the same from within a poll, because Python handles
//! signals on its main thread alone, and a browser's worker has no other thread.

use std::sync::atomic::{AtomicBool, AtomicU64, Ordering::Relaxed};
use std::thread::{self, ThreadId};
use std::time::Duration;

use super::{Budget, Limit, Progress};

/// The least time between two calls of the callback.
pub(super) const CALLBACK_PERIOD: Duration = Duration::from_millis(20);

pub(super) struct Watch<'b> {
    budget: &'b Budget,
    /// A callback and saved work need the progress even if the budget has nowhere to report it.
    own_progress: Option<Box<Progress>>,
    /// The thread that started the search, if there is a callback for it to run.
    caller: Option<ThreadId>,
    /// When the next call is due, in microseconds on the budget's clock.
    due: AtomicU64,
    has_callback_broken: AtomicBool,
}

impl<'b> Watch<'b> {
    #[inline]
    pub(super) fn new(budget: &'b Budget) -> Self {
        let needs_progress = budget.callback.is_some() || budget.saved.is_some();
        Self {
            budget,
            own_progress: (needs_progress && budget.progress.is_none()).then(Box::default),
            caller: budget.callback.as_ref().map(|_| thread::current().id()),
            due: AtomicU64::new(0),
            has_callback_broken: AtomicBool::new(false),
        }
    }

    /// `None` if nothing would ever read it.
    #[inline]
    pub(super) fn progress(&self) -> Option<&Progress> {
        self.budget.progress.as_deref().or(self.own_progress.as_deref())
    }

    /// Whether there is a callback, and the current thread is the one that must run it.
    pub(super) fn must_call_back_here(&self) -> bool {
        self.caller.is_some_and(|caller| caller == thread::current().id())
    }

    /// Runs the callback if that is due, and says whether the caller wants the search to stop.
    pub(super) fn poll(&self) -> Result<(), Limit> {
        let is_cancelled = || {
            self.has_callback_broken.load(Relaxed)
                || self.budget.cancel.as_ref().is_some_and(|flag| flag.load(Relaxed))
        };
        if self.must_call_back_here() && !is_cancelled() {
            self.call_back_if_due();
        }
        if is_cancelled() { Err(Limit::Cancelled) } else { Ok(()) }
    }

    fn call_back_if_due(&self) {
        let now = self.budget.now();
        if now.as_micros() as u64 >= self.due.load(Relaxed)
            && let (Some(callback), Some(progress)) = (&self.budget.callback, self.progress())
        {
            self.due.store((now + CALLBACK_PERIOD).as_micros() as u64, Relaxed);
            self.has_callback_broken.store(callback(progress).is_break(), Relaxed);
        }
    }
}
