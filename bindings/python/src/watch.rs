//! Runs a job without the GIL, while the calling thread lets Python look in.
//!
//! Python handles Ctrl-C only on its main thread, so no other thread ever calls it.

use std::ops::ControlFlow;
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering::Relaxed};
use std::sync::mpsc::{RecvTimeoutError, channel};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::thread::{self, ThreadId};
use std::time::{Duration, Instant};

use allclear::Progress;
use allclear_app::call::Call;
use allclear_app::{Checkpoint, Request, Result, Runner, pool_size, words};
use pyo3::exceptions::PyOSError;
use pyo3::intern;
use pyo3::prelude::*;

use crate::workers::Executor;
use crate::{device, raised};

/// The time between two looks. Each may wait 5 ms for the GIL, and the search with it.
const PERIOD: Duration = Duration::from_millis(50);

/// Which threads run a job.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Pool {
    /// The calling thread, with the shared pool to help, unless the user has asked for a number.
    Shared,
    /// A pool of its own, as the job may not run the budget's callback for a long time.
    Own,
}

#[derive(Clone)]
pub(crate) struct Watch(Arc<Shared>);

struct Shared {
    /// The `Watch` of `_watch.py`.
    object: Py<PyAny>,
    threads: Option<usize>,
    caller: ThreadId,
    started: Instant,
    cancel: Arc<AtomicBool>,
    /// How many puzzles are finished, and how many there are, if the job has several.
    count: Option<(Arc<AtomicUsize>, usize)>,
    seen: Mutex<Seen>,
}

#[derive(Clone, Copy, Default)]
struct Seen {
    lower_bound: usize,
    best: Option<usize>,
    fraction: Option<f64>,

    time_limit: Option<Duration>,
    last_look: Duration,
}

impl Watch {
    /// Gives `job` a runner with the call's limits. `total` is how many puzzles it will finish, if
    /// that is its progress. If Python stops it, `object.error` says why.
    pub(crate) fn run<T: Send>(
        object: &Bound<'_, PyAny>,
        call: &Call,
        request: &Request,
        checkpoint: Option<Arc<Checkpoint>>,
        pool: Pool,
        total: Option<usize>,
        job: impl FnOnce(&Runner) -> Result<T> + Send,
    ) -> PyResult<T> {
        let (py, mut runner) = (object.py(), call.limit(Runner::default()));
        let watch = Self(Arc::new(Shared {
            object: object.clone().unbind(),
            threads: pool_size(object.getattr(intern!(py, "threads"))?.extract()?),
            caller: thread::current().id(),
            started: Instant::now(),
            cancel: Arc::clone(&runner.cancel),
            count: total.map(|total| (Arc::default(), total)),
            seen: Mutex::default(),
        }));
        watch.seen().time_limit = runner.time_for(request);

        let watcher = watch.clone();
        runner.budget = runner.budget.on_progress(move |progress| watcher.hear(progress));
        if watch.0.threads == Some(1) {
            runner.budget = runner.budget.single_threaded();
        }
        let device = device::named(object.getattr(intern!(py, "device"))?.extract()?)?;
        // With workers, it is their devices that are meant, and this machine need have none.
        match object.getattr(intern!(py, "workers"))?.extract()? {
            Some(object) => {
                runner.workers = Some(Arc::new(Executor { object, watch: watch.clone() }));
            }
            None => runner.budget = device::add_to(runner.budget, device)?,
        }
        runner.finished = watch.0.count.as_ref().map(|(finished, _)| Arc::clone(finished));
        runner.checkpoint = checkpoint;

        let job = || job(&runner);
        let result = match (pool, watch.0.threads) {
            (Pool::Shared, None | Some(1)) => py.detach(job),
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

    fn hear(&self, progress: &Progress) -> ControlFlow<()> {
        let mut seen = self.seen();
        (seen.lower_bound, seen.best) = (progress.lower_bound(), progress.best());
        seen.fraction = progress.fraction();
        drop(seen);
        if thread::current().id() == self.0.caller {
            self.look_if_due();
        }
        if self.is_stopped() { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
    }

    fn is_stopped(&self) -> bool {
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

        let Seen { lower_bound, best, fraction, time_limit, .. } = seen;
        let (done, total) = match &self.0.count {
            Some((finished, total)) => (finished.load(Relaxed), Some(*total)),
            None => (0, None),
        };
        let seconds = elapsed.as_secs_f64();
        let (share, words) = match total {
            Some(total) => (done as f64 / total.max(1) as f64, format!("{done} of {total}")),
            None => (
                fraction.or(time_limit.map(|limit| seconds / limit.as_secs_f64())).unwrap_or(0.0),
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
