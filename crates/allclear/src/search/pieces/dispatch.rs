//! Hands a round's pieces to workers, and takes in their results.

use std::collections::BTreeMap;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::time::Duration;

use super::task::{Report, Task};
use super::{BadPiece, Key, Piece, PieceTurn, Round};
use crate::Limit;
use crate::search::bytes::unseal;
use crate::search::{Meter, Workers};

/// The seconds that a task is cut to take. They get shorter towards the end of a round, so that the
/// workers finish together.
const MIN_TASK_SECONDS: f64 = 0.04;
const MAX_TASK_SECONDS: f64 = 2.0;
/// A worker hands back what is unfinished of a task that takes twice as long as planned, but never before
/// this many seconds.
const MIN_ALLOWANCE: f64 = 0.25;
/// The pieces that a worker hands back are cut into about this many new tasks.
const RECUT: f64 = 3.0;
/// These limits on what the workers hold at one time keep a huge round from being all in memory at once.
const MAX_TASKS: usize = 4096;
const MAX_BYTES: usize = 1 << 28;
/// How long to wait between looks at the budget.
const PATIENCE: Duration = Duration::from_millis(20);

struct Sent {
    pieces: Vec<Piece>,
    /// The hash of the round's key and the pieces, which the result must have too.
    key: Key,
    bytes: usize,
}

pub(super) struct Dispatch<'m> {
    workers: &'m dyn Workers,
    round: Key,
    meter: &'m Meter<'m>,
    sent: BTreeMap<u64, Sent>,
}

impl<'m> Dispatch<'m> {
    pub(super) fn new(workers: &'m dyn Workers, round: Key, meter: &'m Meter<'m>) -> Self {
        Self { workers, round, meter, sent: BTreeMap::new() }
    }

    pub(super) fn sent(&self) -> impl Iterator<Item = &Piece> {
        self.sent.values().flat_map(|sent| &sent.pieces)
    }

    /// Sends what is waiting, and takes in one result if any comes.
    pub(super) fn advance(
        &mut self,
        round: &dyn Round,
        waiting: &mut Vec<Piece>,
    ) -> Result<(), Limit> {
        while !waiting.is_empty() && self.has_room() {
            let left: f64 = waiting.iter().map(|piece| seconds(round, piece)).sum();
            self.send(round, waiting, (left / 4.0).clamp(MIN_TASK_SECONDS, MAX_TASK_SECONDS));
            self.meter.spend(0)?;
        }
        // A ticket is removed with its first result, so a result that comes twice counts once.
        let result = self.workers.receive(PATIENCE);
        if let Some((sent, result)) =
            result.and_then(|(ticket, result)| Some((self.sent.remove(&ticket)?, result)))
        {
            self.take_in(round, sent, &result, waiting)?;
        }
        self.meter.spend(0)
    }

    fn has_room(&self) -> bool {
        let bytes: usize = self.sent.values().map(|sent| sent.bytes).sum();
        self.sent.len() < MAX_TASKS && bytes < MAX_BYTES
    }

    /// Sends the first pieces that take about `time` together.
    fn send(&mut self, round: &dyn Round, pieces: &mut Vec<Piece>, time: f64) {
        static TICKETS: AtomicU64 = AtomicU64::new(0);

        let pieces = take_first(round, pieces, time);
        let key = Key::of(&(self.round, &pieces));
        let task = Task {
            key,
            kind: round.kind(),
            numbering: round.numbering().to_vec(),
            description: round.describe(&pieces).into(),
            pieces,
            time: Duration::from_secs_f64((2.0 * time).max(MIN_ALLOWANCE)),
            memory: self.meter.memory_limit() as u64,
        };
        let (ticket, bytes) = (TICKETS.fetch_add(1, Relaxed), task.to_bytes());
        self.sent.insert(ticket, Sent { pieces: task.pieces, key, bytes: bytes.len() });
        self.workers.submit(ticket, bytes);
    }

    fn take_in(
        &mut self,
        round: &dyn Round,
        mut sent: Sent,
        result: &[u8],
        waiting: &mut Vec<Piece>,
    ) -> Result<(), Limit> {
        let report = unseal(result).and_then(|report: Report| {
            if report.key != sent.key {
                return Err(BadPiece::Foreign);
            }
            round.merge(&report.findings).map(|()| report)
        });
        let Report { mut unfinished, work, is_out_of_memory, .. } = match report {
            Ok(report) => report,
            Err(reason) => {
                self.workers.refuse(reason);
                let result = PieceTurn::take(round, &mut sent.pieces, None, self.meter);
                waiting.append(&mut sent.pieces);
                return result;
            }
        };
        self.meter.count(work as usize);
        let time = unfinished.iter().map(|piece| seconds(round, piece)).sum::<f64>() / RECUT;
        while !unfinished.is_empty() && !is_out_of_memory && !round.is_settled() && self.has_room()
        {
            self.send(round, &mut unfinished, time.min(MAX_TASK_SECONDS));
        }
        waiting.append(&mut unfinished);
        if is_out_of_memory { Err(Limit::Memory) } else { Ok(()) }
    }
}

impl Drop for Dispatch<'_> {
    fn drop(&mut self) {
        if !self.sent.is_empty() {
            self.workers.cancel();
        }
    }
}

fn seconds(round: &dyn Round, piece: &Piece) -> f64 {
    round.cost(piece) / round.kind().work_per_second()
}

/// Removes the fewest first jobs that take at least `time`, or all of them.
fn take_first(round: &dyn Round, pieces: &mut Vec<Piece>, mut time: f64) -> Vec<Piece> {
    let is_last = |piece: &Piece| {
        time -= seconds(round, piece);
        time <= 0.0
    };
    let Some(last) = pieces.iter().position(is_last) else { return std::mem::take(pieces) };

    let piece = pieces[last].clone();
    let wanted = time + seconds(round, &piece);
    let (mut too_few, mut enough) = (piece.jobs.start, piece.jobs.end);
    while too_few + 1 < enough {
        let middle = too_few.midpoint(enough);
        let is_enough = seconds(round, &piece.with_jobs(piece.jobs.start..middle)) >= wanted;
        *(if is_enough { &mut enough } else { &mut too_few }) = middle;
    }
    let mut taken: Vec<Piece> = pieces.drain(..last).collect();
    taken.push(piece.with_jobs(piece.jobs.start..enough));
    pieces[0].jobs.start = enough;
    Piece::join(pieces);
    taken
}
