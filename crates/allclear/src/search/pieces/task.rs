//! What travels to a worker and back: a task, and the report on it. Both carry a checksum.

use std::sync::Arc;
use std::time::Duration;

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use serde_bytes::ByteBuf;

use super::{BadPiece, Key, Piece, PieceTurn, Round, RoundKind, from_bytes};
use crate::search::bytes::{seal, unseal};
use crate::search::{Budget, Limit, Meter};

/// Another version might describe a round in another way.
const HEADER: &[u8] = concat!("allclear ", env!("CARGO_PKG_VERSION"), " piece\n").as_bytes();

/// Some pieces of one round, for one worker.
#[derive(Serialize, Deserialize)]
pub(super) struct Task {
    pub(super) key: Key,
    pub(super) kind: RoundKind,
    pub(super) numbering: Vec<u64>,
    pub(super) description: ByteBuf,
    pub(super) pieces: Vec<Piece>,
    /// After this long, the worker hands back what is unfinished.
    pub(super) time: Duration,
    pub(super) memory: u64,
}

impl Task {
    pub(super) fn to_bytes(&self) -> Vec<u8> {
        [HEADER, &seal(self)].concat()
    }
}

#[derive(Serialize, Deserialize)]
pub(super) struct Report {
    pub(super) key: Key,
    pub(super) unfinished: Vec<Piece>,
    pub(super) findings: ByteBuf,
    pub(super) work: u64,
    pub(super) is_out_of_memory: bool,
}

/// A task on the worker's side, for its method to rebuild the round from.
#[derive(Clone, Copy)]
pub(crate) struct Worker<'a> {
    task: &'a Task,
    pub(crate) meter: &'a Meter<'a>,
}

impl Worker<'_> {
    /// Reads a task, and hands it to `run` with a meter that has the task's memory limit.
    pub(crate) fn receive(
        bytes: &[u8],
        budget: &Budget,
        run: fn(Worker<'_>) -> Result<Vec<u8>, BadPiece>,
    ) -> Result<Vec<u8>, BadPiece> {
        let task: Task = unseal(bytes.strip_prefix(HEADER).ok_or(BadPiece::OtherVersion)?)?;
        let memory = task.memory.try_into().unwrap_or(usize::MAX);
        let budget = budget.clone().memory_limit(memory).report_to(Arc::default());
        let meter = &Meter::start(&budget);
        meter.distrusting_gpu(|| run(Worker { task: &task, meter }))
    }

    pub(crate) fn kind(self) -> RoundKind {
        self.task.kind
    }

    /// What [`Round::describe`] gave.
    pub(crate) fn description<T: DeserializeOwned>(self) -> Result<T, BadPiece> {
        from_bytes(&self.task.description)
    }

    /// Runs the task's pieces of the round, and returns the report.
    pub(crate) fn run(self, round: &dyn Round) -> Result<Vec<u8>, BadPiece> {
        // Two builds may have the same version number and yet cut a round up differently.
        if round.numbering() != self.task.numbering {
            return Err(BadPiece::OtherVersion);
        }
        let mut unfinished = self.task.pieces.clone();
        let ending = PieceTurn::take(round, &mut unfinished, Some(self.task.time), self.meter);
        Ok(seal(&Report {
            key: self.task.key,
            unfinished,
            findings: round.findings().into(),
            work: self.meter.work(),
            is_out_of_memory: ending == Err(Limit::Memory),
        }))
    }
}
