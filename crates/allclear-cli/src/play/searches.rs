//! The searches under way: how many may run, and how they are stopped.

use std::sync::atomic::{AtomicBool, AtomicU64, Ordering::Relaxed};
use std::sync::{Arc, Mutex, PoisonError, Weak};
use std::time::Duration;

use allclear::Progress;
use allclear_app::{Reply, Result, Runner, invalid, pool_size};
use tokio::sync::Semaphore;
use tokio::task::JoinHandle;

pub(super) const AT_ONCE: usize = 2;
const MAX_MEMORY: usize = 512 << 20;
/// How long a search waits for its turn, which is ample for a cancelled one to end.
const MAX_WAIT: Duration = Duration::from_secs(1);

pub(super) struct Searches {
    turns: Arc<Semaphore>,
    next_id: AtomicU64,
    cancels: Mutex<Vec<(u64, Weak<AtomicBool>)>>,
}

impl Default for Searches {
    fn default() -> Self {
        Self {
            turns: Arc::new(Semaphore::new(AT_ONCE)),
            next_id: AtomicU64::new(1),
            cancels: Mutex::default(),
        }
    }
}

/// Dropping it cancels the search, which is what happens when its client goes away.
pub(super) struct RunningSearch {
    pub(super) id: u64,
    pub(super) progress: Arc<Progress>,
    cancel: Arc<AtomicBool>,
    task: JoinHandle<Result<Reply>>,
}

impl RunningSearch {
    pub(super) async fn result(&mut self) -> Result<Reply> {
        (&mut self.task).await.map_err(invalid)?
    }
}

impl Drop for RunningSearch {
    fn drop(&mut self) {
        self.cancel.store(true, Relaxed);
    }
}

impl Searches {
    /// It is `None` if the other searches leave it no turn.
    pub(super) async fn start(
        &self,
        work: impl FnOnce(&Runner) -> Result<Reply> + Send + 'static,
    ) -> Option<RunningSearch> {
        let turn = tokio::time::timeout(MAX_WAIT, Arc::clone(&self.turns).acquire_owned());
        let turn = turn.await.ok()?.ok()?;
        let (id, cancel, progress) =
            (self.next_id.fetch_add(1, Relaxed), Arc::default(), Arc::default());
        let mut cancels = self.cancels.lock().unwrap_or_else(PoisonError::into_inner);
        cancels.retain(|(_, cancel)| cancel.strong_count() > 0);
        cancels.push((id, Arc::downgrade(&cancel)));

        let default = Runner::default();
        let runner = Runner {
            budget: default.budget.report_to(Arc::clone(&progress)),
            memory_limit: MAX_MEMORY.min(default.memory_limit / AT_ONCE),
            cancel: Arc::clone(&cancel),
            ..default
        };
        let task = tokio::task::spawn_blocking(move || {
            let _turn = turn;
            // In a shared pool, a thread that waits takes on the other search's work. A cancelled
            // search could then not return until that was done.
            let threads = pool_size(None).unwrap_or(0);
            let pool = rayon::ThreadPoolBuilder::new().num_threads(threads).build();
            pool.map_err(invalid)?.install(|| work(&runner))
        });
        Some(RunningSearch { id, progress, cancel, task })
    }

    /// The search then ends with the best that it has.
    pub(super) fn stop(&self, id: u64) {
        let cancels = self.cancels.lock().unwrap_or_else(PoisonError::into_inner);
        if let Some(cancel) =
            cancels.iter().find(|(other, _)| *other == id).and_then(|(_, cancel)| cancel.upgrade())
        {
            cancel.store(true, Relaxed);
        }
    }
}
