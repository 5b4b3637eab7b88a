//! Some of a round's jobs.

use std::ops::Range;

use serde::{Deserialize, Serialize};

/// A range of jobs, which are numbered from 0. A job that is a search tree has jobs of its own, which may
/// have their own in turn.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Piece {
    /// The number of the job that holds these, at each level from the top. It is empty for a round's own jobs.
    pub(crate) path: Vec<u64>,
    pub(crate) jobs: Range<u64>,
    /// Each job's share of the round, if every job were shared evenly among its own.
    pub(crate) job_share: f64,
}

impl Piece {
    /// The jobs of a whole round, or of one job.
    pub(crate) fn all(jobs: u64) -> Self {
        Self { path: Vec::new(), jobs: 0..jobs, job_share: 1.0 / jobs as f64 }
    }

    pub(crate) fn with_jobs(&self, jobs: Range<u64>) -> Self {
        Self { path: self.path.clone(), jobs, job_share: self.job_share }
    }

    /// Turns a piece of job `job` into a piece of the level above, which has `jobs` jobs.
    pub(crate) fn within(mut self, job: u64, jobs: u64) -> Self {
        self.path.insert(0, job);
        self.job_share /= jobs as f64;
        self
    }

    pub(crate) fn share(&self) -> f64 {
        self.job_share * (self.jobs.end - self.jobs.start) as f64
    }

    /// Joins each piece to the one before, where it carries on from that.
    pub(crate) fn join(pieces: &mut Vec<Self>) {
        pieces.retain(|piece| !piece.jobs.is_empty());
        pieces.dedup_by(|next, last| {
            let carries_on = last.path == next.path && last.jobs.end == next.jobs.start;
            if carries_on {
                last.jobs.end = next.jobs.end;
            }
            carries_on
        });
    }
}
