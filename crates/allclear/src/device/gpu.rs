//! A device's life: opened, tested, used, and perhaps dropped.

use std::fmt;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::atomic::{AtomicBool, AtomicU32, Ordering::Relaxed};
use std::sync::{Arc, Mutex, OnceLock};
use std::thread::{self, JoinHandle};

use super::{Device, Fault, known_answers};

/// The device is given up when this many calls in a row are slower than the processor.
const MAX_SLOW_CALLS: u32 = 3;

type Opener = Box<dyn FnOnce() -> Option<Box<dyn Device>> + Send>;
type Listener = Box<dyn Fn(&Dropped) + Send + Sync>;

/// A [`Device`], and whether it can still be trusted. Any number of searches may share it.
pub struct Gpu {
    state: Arc<State>,
    is_always_used: bool,
    opener: Mutex<Option<Opener>>,
    /// The thread that opens the device, once a search has asked for it.
    opening: OnceLock<Option<JoinHandle<()>>>,
}

struct State {
    /// Holds `None` if there is no device, or it has failed its first test.
    tested: OnceLock<Option<Tested>>,
    is_dropped: AtomicBool,
    has_disagreed: AtomicBool,
    slow_calls: AtomicU32,
    listener: Listener,
}

struct Tested {
    device: Box<dyn Device>,
    chunks_per_second: f64,
}

/// A device that is no longer used.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("the GPU `{name}` {fault}")]
#[non_exhaustive]
pub struct Dropped {
    /// The device's [name](Device::name).
    pub name: String,
    /// Why it was dropped.
    pub fault: Fault,
}

impl Gpu {
    /// Gives the device every round that it can take, however small. Its test starts now, and the first
    /// search waits for that within its own time limit. `listener` hears if it is dropped.
    pub fn always(
        device: Box<dyn Device>,
        listener: impl Fn(&Dropped) + Send + Sync + 'static,
    ) -> Self {
        let mut gpu = Self::when_needed(|| Some(device), listener);
        gpu.is_always_used = true;
        gpu.wake();
        gpu
    }

    /// Calls `open` once a search has proved long, on a thread of its own, while the search goes on. The
    /// device is given up if the processor is faster. `listener` hears of that, and of any fault.
    pub fn when_needed(
        open: impl FnOnce() -> Option<Box<dyn Device>> + Send + 'static,
        listener: impl Fn(&Dropped) + Send + Sync + 'static,
    ) -> Self {
        let state = State {
            tested: OnceLock::new(),
            is_dropped: false.into(),
            has_disagreed: false.into(),
            slow_calls: 0.into(),
            listener: Box::new(listener),
        };
        let opener = Mutex::new(Some(Box::new(open) as Opener));
        Self { state: Arc::new(state), is_always_used: false, opener, opening: OnceLock::new() }
    }

    /// Whether it is to be used even where the processor is faster.
    pub(crate) fn is_always_used(&self) -> bool {
        self.is_always_used
    }

    /// Starts to open the device, unless that has been done.
    pub(crate) fn wake(&self) {
        self.opening.get_or_init(|| {
            let (state, opener) = (Arc::clone(&self.state), self.opener.lock().ok()?.take()?);
            let thread = thread::Builder::new().spawn(move || state.open(opener));
            thread.inspect_err(|_| drop(self.state.tested.set(None))).ok()
        });
    }

    /// Whether it may yet turn out that there is a device.
    pub(crate) fn is_undecided(&self) -> bool {
        self.state.tested.get().is_none()
    }

    fn working(&self) -> Option<&Tested> {
        self.state.tested.get()?.as_ref().filter(|_| !self.state.is_dropped.load(Relaxed))
    }

    /// The speed of its scan in the first test, if it is open and has not been dropped.
    pub(crate) fn chunks_per_second(&self) -> Option<f64> {
        self.working().map(|tested| tested.chunks_per_second)
    }

    /// Runs `work` if the device is open, and drops the device if that fails.
    pub(crate) fn call<T>(&self, work: impl FnOnce(&dyn Device) -> Result<T, Fault>) -> Option<T> {
        let device = &*self.working()?.device;
        without_panic(|| work(device)).map_err(|fault| self.give_up(fault)).ok()
    }

    /// Gives the device up if it keeps being slower than the processor.
    pub(crate) fn note_speed(&self, is_slow: bool) {
        if !is_slow {
            self.state.slow_calls.store(0, Relaxed);
        } else if self.state.slow_calls.fetch_add(1, Relaxed) + 1 >= MAX_SLOW_CALLS {
            self.give_up(Fault::Slow);
        }
    }

    /// Drops the device for every search.
    pub(crate) fn give_up(&self, fault: Fault) {
        let State { tested, is_dropped, has_disagreed, listener, .. } = &*self.state;
        has_disagreed.fetch_or(fault == Fault::Disagrees, Relaxed);
        let was_dropped = is_dropped.swap(true, Relaxed);
        if let Some(Some(Tested { device, .. })) = tested.get().filter(|_| !was_dropped) {
            listener(&Dropped { name: device.name(), fault });
        }
    }

    /// Whether all that it has ever said is in doubt.
    pub(crate) fn has_disagreed(&self) -> bool {
        self.state.has_disagreed.load(Relaxed)
    }
}

impl State {
    fn open(&self, opener: Opener) {
        self.tested.get_or_init(|| {
            let device = without_panic(|| Ok(opener()));
            Tested::new(device.ok()??).inspect_err(&self.listener).ok()
        });
    }
}

impl Tested {
    fn new(device: Box<dyn Device>) -> Result<Self, Dropped> {
        match without_panic(|| known_answers::test(&*device)) {
            Ok(chunks_per_second) => Ok(Self { device, chunks_per_second }),
            Err(fault) => Err(Dropped { name: device.name(), fault }),
        }
    }
}

/// Graphics libraries may panic when their device is lost, and the search must outlive that.
fn without_panic<T>(work: impl FnOnce() -> Result<T, Fault>) -> Result<T, Fault> {
    let panicked = |_| Err(Fault::Failed("its driver has panicked".into()));
    catch_unwind(AssertUnwindSafe(work)).unwrap_or_else(panicked)
}

impl Drop for Gpu {
    /// A process that exits while a driver is loading may crash.
    fn drop(&mut self) {
        if let Some(Some(thread)) = self.opening.take() {
            let _ = thread.join();
        }
    }
}

impl fmt::Debug for Gpu {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let name = self.working().map(|tested| tested.device.name());
        f.debug_struct("Gpu").field("device", &name).finish_non_exhaustive()
    }
}
