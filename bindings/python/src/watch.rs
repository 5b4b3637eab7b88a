//! Runs a job without the GIL, while the calling thread lets Python look in.
//!
//! Python handles Ctrl-C only on its main thread, so no other thread ever calls it.

use std::ops::ControlFlow;
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering::Relaxed};
use std::sync::mpsc::{RecvTimeoutError, channel};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::thread::{self, ThreadId};
use std::time::{Duration, Instant};

use allclear::Budget;
use allclear_app::call::{Call, Caller, Fault};
use allclear_app::{SOLVE_TIME, words};
use pyo3::exceptions::PyOSError;
use pyo3::intern;
use pyo3::prelude::*;
use serde::de::DeserializeOwned;

use crate::raised;
use crate::workers::Executor;

/// The time between two looks. Each may wait 5 ms for the GIL, and the search with it.
const PERIOD: Duration = Duration::from_millis(50);

/// Where a job runs.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Place {
    /// On the calling thread, with the shared pool to help, unless the user has sized a pool.
    Here,
    /// In a pool of its own, as it may not run the budget's callback for a long time.
    Apart,
}

#[derive(Clone)]
pub(crate) struct Watch(Arc<Shared>);

struct Shared {
    /// The `Watch` of `_watch.py`.
    object: Py<PyAny>,
    threads: Option<usize>,
    workers: Option<Py<PyAny>>,
    caller: ThreadId,
    started: Instant,
    cancel: Arc<AtomicBool>,
    done: AtomicUsize,
    seen: Mutex<Seen>,
}

#[derive(Clone, Copy, Default)]
struct Seen {
    lower_bound: usize,
    best: Option<usize>,
    fraction: Option<f64>,
    total: Option<usize>,
    time_limit: Duration,
    last_look: Duration,
}

impl Watch {
    /// Runs `job` on a call with these options. If Python stops it, `object.error` says why.
    pub(crate) fn run<R: DeserializeOwned + Send, T: Send>(
        object: &Bound<'_, PyAny>,
        options: &str,
        place: Place,
        job: impl FnOnce(Call<'_, Self, R>, &Self) -> Result<T, Fault> + Send,
    ) -> PyResult<T> {
        let py = object.py();
        let watch = Self(Arc::new(Shared {
            object: object.clone().unbind(),
            threads: object.getattr(intern!(py, "threads"))?.extract()?,
            workers: object.getattr(intern!(py, "workers"))?.extract()?,
            caller: thread::current().id(),
            started: Instant::now(),
            cancel: Arc::default(),
            done: AtomicUsize::new(0),
            seen: Mutex::default(),
        }));
        let call = Call::new(&watch, options).map_err(raised)?;
        watch.seen().time_limit = call.time_limit().unwrap_or(SOLVE_TIME);

        let job = || job(call, &watch);
        let result = match (place, watch.0.threads) {
            (Place::Here, None | Some(1)) => py.detach(job),
            _ => py.detach(|| watch.in_own_pool(job))?,
        };

        if let Err(error) = py.check_signals() {
            watch.stop(py, error);
        }
        if !watch.seen().last_look.is_zero() {
            object.call_method0("wipe")?;
        }
        if result.is_err() {
            object.call_method0("finish")?;
        }
        result.map_err(raised)
    }

    pub(crate) fn expect(&self, puzzles: usize) {
        self.seen().total = Some(puzzles);
    }

    pub(crate) fn count_one(&self) {
        self.0.done.fetch_add(1, Relaxed);
    }

    pub(crate) fn is_stopped(&self) -> bool {
        self.0.cancel.load(Relaxed)
    }

    fn seen(&self) -> MutexGuard<'_, Seen> {
        self.0.seen.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn in_own_pool<T: Send>(&self, job: impl FnOnce() -> T + Send) -> PyResult<T> {
        let pool = rayon::ThreadPoolBuilder::new().num_threads(self.0.threads.unwrap_or(0)).build();
        let pool = pool.map_err(|error| PyOSError::new_err(error.to_string()))?;
        let (sender, receiver) = channel();
        let result = pool.in_place_scope(|scope| {
            scope.spawn(move |_| drop(sender.send(job())));
            loop {
                match receiver.recv_timeout(PERIOD) {
                    Err(RecvTimeoutError::Timeout) => self.look_if_due(),
                    ended => break ended,
                }
            }
        });
        Ok(result.expect("a scope passes on its job's panic"))
    }

    fn look_if_due(&self) {
        let (elapsed, seen) = (self.0.started.elapsed(), *self.seen());
        if elapsed < seen.last_look + PERIOD || self.is_stopped() {
            return;
        }
        self.seen().last_look = elapsed;

        let Seen { lower_bound, best, fraction, total, .. } = seen;
        let (seconds, done) = (elapsed.as_secs_f64(), self.0.done.load(Relaxed));
        let (share, words) = match total {
            Some(total) => (done as f64 / total.max(1) as f64, format!("{done} of {total}")),
            None => (
                fraction.unwrap_or(seconds / seen.time_limit.as_secs_f64()),
                words::bounds(lower_bound, best).join(", "),
            ),
        };
        let arguments =
            ((seconds, lower_bound, best, fraction, done, total), share.min(1.0), words);
        Python::try_attach(|py| {
            let looked =
                py.check_signals().and_then(|()| self.0.object.call_method1(py, "look", arguments));
            if let Err(error) = looked {
                self.stop(py, error);
            }
        });
    }

    /// Only the first error is kept.
    pub(crate) fn stop(&self, py: Python<'_>, error: PyErr) {
        if !self.0.cancel.swap(true, Relaxed)
            && let Err(failure) = self.0.object.setattr(py, "error", error.into_value(py))
        {
            failure.write_unraisable(py, None);
        }
    }
}

impl Caller for Watch {
    const OPTION: &str = "keyword";

    fn budget(&self) -> Budget {
        let watch = self.clone();
        let mut budget = Budget::default().cancel_on(Arc::clone(&self.0.cancel));
        if self.0.threads == Some(1) {
            budget = budget.single_threaded();
        }
        if let Some(workers) = &self.0.workers {
            let object = Python::attach(|py| workers.clone_ref(py));
            budget = budget.workers(Arc::new(Executor { object, watch: self.clone() }));
        }
        budget.on_progress(move |progress| {
            let mut seen = watch.seen();
            (seen.lower_bound, seen.best) = (progress.lower_bound(), progress.best());
            seen.fraction = progress.fraction();
            drop(seen);
            if thread::current().id() == watch.0.caller {
                watch.look_if_due();
            }
            if watch.is_stopped() { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
        })
    }

    fn note(&self, _: &str) {
        unreachable!("a puzzle is read before it is searched");
    }
}
