//! What a running search tells its caller.

use std::sync::atomic::{AtomicU64, AtomicUsize, Ordering::Relaxed};

use super::Method;

/// How far one search has come. See [`Budget::on_progress`](crate::Budget::on_progress).
#[derive(Debug, Default)]
pub struct Progress {
    pub(super) lower_bound: AtomicUsize,
    /// One more than the best length, so that 0 can mean none.
    pub(super) best_plus_one: AtomicUsize,
    pub(super) work: AtomicU64,
    /// The work when the stage began, less what earlier runs did of it. It may wrap below 0.
    pub(super) stage_start: AtomicU64,
    pub(super) stage_work: AtomicU64,
    /// A bit for each method that has run.
    methods_run: AtomicU64,
    work_by_method: [AtomicU64; Method::ALL.len()],
    /// The sum of the work by method.
    credited_work: AtomicU64,
}

impl Progress {
    /// No solution has fewer moves than this.
    pub fn lower_bound(&self) -> usize {
        self.lower_bound.load(Relaxed)
    }

    /// The length of the shortest solution so far.
    pub fn best(&self) -> Option<usize> {
        self.best_plus_one.load(Relaxed).checked_sub(1)
    }

    /// The work done so far: boards for a land, and vector operations for a panel.
    pub fn work(&self) -> u64 {
        self.work.load(Relaxed)
    }

    /// Each method that has run, with its part of the work. A method's work is added when its turn
    /// ends.
    pub fn methods(&self) -> impl Iterator<Item = (Method, u64)> + '_ {
        let run = self.methods_run.load(Relaxed);
        let methods = Method::ALL.iter().filter(move |method| run & method.bit() != 0);
        methods.map(|&method| (method, self.work_by_method[method as usize].load(Relaxed)))
    }

    /// The share of the current stage that is done, from 0 to 1, if the stage's size is known.
    pub fn fraction(&self) -> Option<f64> {
        let (done, left) = (self.stage_done() as f64, self.work_left()? as f64);
        Some(done / (done + left))
    }

    /// An estimate of the work that is left in the current stage, if its size is known. The last
    /// stage runs to the proof.
    pub fn work_left(&self) -> Option<u64> {
        self.stage_work.load(Relaxed).checked_sub(self.stage_done()).filter(|&left| left > 0)
    }

    pub(super) fn credit(&self, method: Method, work: u64) {
        self.methods_run.fetch_or(method.bit(), Relaxed);
        self.work_by_method[method as usize].fetch_add(work, Relaxed);
        self.credited_work.fetch_add(work, Relaxed);
    }

    /// The work that no method has been credited with yet.
    pub(super) fn uncredited_work(&self) -> u64 {
        self.work().saturating_sub(self.credited_work.load(Relaxed))
    }

    pub(super) fn stage_done(&self) -> u64 {
        self.work().wrapping_sub(self.stage_start.load(Relaxed))
    }
}
