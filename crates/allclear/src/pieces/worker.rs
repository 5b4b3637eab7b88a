//! The other machine's side: from a task to its report.

use std::sync::Arc;
use std::time::Duration;

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use serde_bytes::ByteBuf;

use super::{Key, Piece, Round, Turn, decode, encode};
use crate::budget::Meter;
use crate::{Budget, Limit, land, panel};

/// Another version might number a round's jobs in another way.
const HEADER: &[u8] = concat!("allclear ", env!("CARGO_PKG_VERSION"), " piece\n").as_bytes();

/// Why a piece was not run, or its result not taken.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum BadPiece {
    /// The worker has another version of this library.
    #[error("the piece is not from this version of allclear")]
    OtherVersion,
    /// The bytes make no sense.
    #[error("the piece or its result is damaged")]
    Damaged,
    /// The result does not belong to its ticket.
    #[error("the result is from another puzzle, or another piece")]
    Foreign,
    /// The worker's own budget ended before it could start.
    #[error(transparent)]
    Stopped(#[from] Limit),
}

/// The searches that run in rounds.
#[derive(Clone, Copy, Serialize, Deserialize)]
pub(crate) enum Method {
    Deepening,
    Walsh,
    Fourier,
    List,
    Pairing,
}

impl Method {
    /// Roughly, on one thread. It only sizes the tasks.
    pub(super) fn work_per_second(self) -> f64 {
        if matches!(self, Self::Deepening) { 5e6 } else { 2e9 }
    }

    fn run(self, worker: Worker<'_>) -> Result<Vec<u8>, BadPiece> {
        match self {
            Self::Deepening => land::run_deepening(worker),
            Self::Walsh => panel::run_walsh(worker),
            Self::Fourier => panel::run_fourier(worker),
            Self::List => panel::run_list(worker),
            Self::Pairing => panel::run_pairing(worker),
        }
    }
}

/// Some pieces of one round, for one worker.
#[derive(Serialize, Deserialize)]
pub(super) struct Task {
    pub(super) key: Key,
    pub(super) method: Method,
    pub(super) description: ByteBuf,
    pub(super) pieces: Vec<Piece>,
    /// After this long, the worker hands back what is unfinished.
    pub(super) time: Duration,
    pub(super) memory: u64,
}

impl Task {
    pub(super) fn to_bytes(&self) -> Vec<u8> {
        [HEADER, &encode(self)].concat()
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

/// Runs a piece that was given to [`Workers::submit`](super::Workers::submit), and returns its
/// result. It takes a few seconds at most. The budget gives the threads and the vector
/// instructions, while the memory limit comes with the piece.
///
/// # Errors
///
/// If the bytes are not a piece from this version of the library.
pub fn run(piece: &[u8], budget: &Budget) -> Result<Vec<u8>, BadPiece> {
    let task: Task = decode(piece.strip_prefix(HEADER).ok_or(BadPiece::OtherVersion)?)?;
    let memory = task.memory.try_into().unwrap_or(usize::MAX);
    let budget = budget.clone().memory_limit(memory).report_to(Arc::default());
    task.method.run(Worker { task: &task, meter: &Meter::start(&budget) })
}

/// A task, for its method to rebuild the round from.
#[derive(Clone, Copy)]
pub(crate) struct Worker<'a> {
    task: &'a Task,
    pub(crate) meter: &'a Meter<'a>,
}

impl Worker<'_> {
    /// What [`Round::describe`] gave.
    pub(crate) fn description<T: DeserializeOwned>(self) -> Result<T, BadPiece> {
        decode(&self.task.description)
    }

    pub(crate) fn run(self, round: &dyn Round) -> Vec<u8> {
        let mut unfinished = self.task.pieces.clone();
        let ending = Turn::take(round, &mut unfinished, Some(self.task.time), self.meter);
        encode(&Report {
            key: self.task.key,
            unfinished,
            findings: round.findings().into(),
            work: self.meter.work(),
            is_out_of_memory: ending == Err(Limit::Memory),
        })
    }
}
