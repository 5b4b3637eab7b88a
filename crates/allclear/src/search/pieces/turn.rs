//! A stretch of time in which the threads of one machine run pieces.

use std::sync::OnceLock;
use std::sync::atomic::{AtomicBool, AtomicU64, Ordering::Relaxed};
use std::time::Duration;

use super::{Piece, Round};
use crate::Limit;
use crate::search::Meter;

/// A turn ends when its time is up or a limit is reached. The clock is read only after a job, so that even
/// the shortest turn gets something done.
pub(crate) struct PieceTurn<'a> {
    meter: &'a Meter<'a>,
    end: Option<Duration>,
    is_over: AtomicBool,
    limit: OnceLock<Limit>,
}

impl<'a> PieceTurn<'a> {
    /// Runs the pieces for about `time`, and leaves only what is unfinished of them.
    pub(super) fn take(
        round: &dyn Round,
        pieces: &mut Vec<Piece>,
        time: Option<Duration>,
        meter: &'a Meter<'a>,
    ) -> Result<(), Limit> {
        let end = time.map(|time| meter.now().saturating_add(time));
        let turn = Self { meter, end, is_over: false.into(), limit: OnceLock::new() };
        let run = |piece: &Piece| {
            if turn.is_over() { vec![piece.clone()] } else { round.run(piece, &turn) }
        };
        *pieces = meter.map_all(pieces.len(), |index| run(&pieces[index])).concat();
        Piece::join(pieces);
        turn.limit.into_inner().map_or(Ok(()), Err)
    }

    /// Whether no more jobs should be started.
    pub(crate) fn is_over(&self) -> bool {
        self.is_over.load(Relaxed)
    }

    /// Ends the turn early, for a limit or for a reason of the round's own.
    pub(crate) fn end(&self, limit: Option<Limit>) {
        self.is_over.store(true, Relaxed);
        if let Some(limit) = limit {
            self.limit.get_or_init(|| limit);
        }
    }

    pub(crate) fn finish_job(&self) {
        if self.end.is_some_and(|end| self.meter.now() >= end) {
            self.end(None);
        }
    }

    /// Runs a piece of plain jobs, with no jobs inside them, on all threads. Returns those that are unfinished.
    /// A job that fails [ends](Self::end) the turn, and will be run again from its start.
    pub(crate) fn run_jobs(
        &self,
        piece: &Piece,
        run: &(dyn Fn(u64) -> Result<(), Option<Limit>> + Sync),
    ) -> Vec<Piece> {
        let (next, end) = (AtomicU64::new(piece.jobs.start), piece.jobs.end);
        let threads = (self.meter.threads() as u64).min(end - piece.jobs.start);
        let failed = self.meter.map_all(threads as usize, |_| {
            while !self.is_over() {
                let job = Some(next.fetch_add(1, Relaxed)).filter(|&job| job < end)?;
                if let Err(limit) = run(job) {
                    self.end(limit);
                    return Some(job..job + 1);
                }
                self.finish_job();
            }
            None
        });
        let unstarted = next.into_inner().min(end)..end;
        failed.into_iter().flatten().chain([unstarted]).map(|jobs| piece.with_jobs(jobs)).collect()
    }
}
