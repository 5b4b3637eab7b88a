//! One search's use of the GPU: when to open it, when to give it up, and what to do if it is wrong.

use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::thread;
use std::time::Duration;

use super::pieces::RoundKind;
use super::{Meter, Method, SavedWork};
use crate::Limit;
use crate::device::{Device, Fault, Gpu};

/// Opening a device takes about a second, so it is worth it only for work that takes longer than this.
const LONG: Duration = Duration::from_secs(2);
/// A shorter call is mostly overhead, and says little of the device's speed.
const TELLING_CALL: Duration = Duration::from_millis(20);
/// How long a search sleeps at a time, while it waits for the device.
const IDLE_TIME: Duration = Duration::from_millis(1);

pub(crate) struct Offload<'m> {
    gpu: &'m Gpu,
    meter: &'m Meter<'m>,
    method: Method,
    /// About how much work the search's threads do in a second.
    own_speed: f64,
    /// A short search leaves even an open device alone, as its kernel would take longer to compile.
    is_wanted: AtomicBool,
}

impl Meter<'_> {
    /// The GPU for rounds of this kind, unless there is none, or workers have the rounds.
    pub(crate) fn offload(&self, kind: RoundKind) -> Option<Offload<'_>> {
        let (gpu, method) = (self.budget.gpu.as_deref()?, kind.method_on_gpu()?);
        (self.allows(method) && self.workers().is_none() && !gpu.has_disagreed()).then(|| Offload {
            gpu,
            meter: self,
            method,
            own_speed: kind.work_per_second() * self.threads() as f64,
            is_wanted: gpu.is_always_used().into(),
        })
    }

    /// Runs a search that may use a GPU, and that must end once the GPU's work [is void](Offload::is_void).
    /// Then all that it has saved since the GPU began is forgotten, and it is run again without one.
    pub(crate) fn distrusting_gpu<T>(&self, mut search: impl FnMut() -> T) -> T {
        let trusted_gpu = self.budget.gpu.as_ref().filter(|gpu| !gpu.has_disagreed());
        let result = search();
        let Some(snapshot) =
            self.before_gpu.get().filter(|_| trusted_gpu.is_some_and(|gpu| gpu.has_disagreed()))
        else {
            return result;
        };
        if let Some(saved) = self.saved_work() {
            saved.restore(snapshot);
        }
        search()
    }
}

impl Offload<'_> {
    /// Waits for the test of a device that is to get every round, or for a limit.
    pub(crate) fn wait_if_always_used(&self) {
        while self.is_always_used() && self.gpu.is_undecided() && self.idle().is_ok() {}
    }

    /// Sleeps for a moment, and says whether the search must stop.
    pub(crate) fn idle(&self) -> Result<(), Limit> {
        thread::sleep(IDLE_TIME);
        self.meter.spend(0)
    }

    /// Asks for the device if this much work would take the processor long. One that is not open yet is
    /// opened only if the time limit leaves enough to gain.
    pub(crate) fn expect(&self, work: f64) {
        if work >= self.work_in(LONG) {
            self.is_wanted.store(true, Relaxed);
            if self.gpu.is_undecided() && self.meter.time_left().is_none_or(|left| left >= LONG) {
                self.gpu.wake();
            }
        }
    }

    /// About how much work the processor does in this time.
    pub(crate) fn work_in(&self, time: Duration) -> f64 {
        self.own_speed * time.as_secs_f64()
    }

    /// Whether the device is not ready, but may yet be.
    pub(crate) fn is_pending(&self) -> bool {
        self.gpu.is_undecided() || (self.is_working() && !self.is_wanted.load(Relaxed))
    }

    /// Whether the device should be given work now.
    pub(crate) fn is_ready(&self) -> bool {
        self.is_working() && self.is_wanted.load(Relaxed)
    }

    fn is_working(&self) -> bool {
        self.gpu.chunks_per_second().is_some()
    }

    /// About how much work the processor does while the device scans so many chunks, if it is ready.
    pub(crate) fn work_while_scanning(&self, chunks: f64) -> Option<f64> {
        Some(self.own_speed * chunks / self.gpu.chunks_per_second().filter(|_| self.is_ready())?)
    }

    pub(crate) fn is_always_used(&self) -> bool {
        self.gpu.is_always_used()
    }

    pub(crate) fn was_used(&self) -> bool {
        self.meter.before_gpu.get().is_some()
    }

    /// Whether this search rests on the word of a device that has been caught out.
    pub(crate) fn is_void(&self) -> bool {
        self.was_used() && self.gpu.has_disagreed()
    }

    /// Runs `work` if the device is open, and drops the device if that fails.
    pub(crate) fn call<T>(&self, work: impl FnOnce(&dyn Device) -> Result<T, Fault>) -> Option<T> {
        self.gpu.call(work)
    }

    /// Reports that a result of the device has failed a check.
    pub(crate) fn disagree(&self) {
        self.gpu.give_up(Fault::Disagrees);
    }

    /// Counts work that the device has done.
    pub(crate) fn count(&self, work: usize) {
        self.meter
            .before_gpu
            .get_or_init(|| self.meter.saved_work().map(SavedWork::snapshot).unwrap_or_default());
        self.meter.count_for(self.method, work);
    }

    /// Gives the device up if it keeps taking longer than the processor would.
    pub(crate) fn judge_speed(&self, work: usize, time: Duration) {
        if !self.is_always_used() && time >= TELLING_CALL {
            self.gpu.note_speed((work as f64) < self.work_in(time));
        }
    }
}
