//! Work that was cut up in one way is never taken for work that is cut up in another.

use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::time::Duration;

use super::task::Task;
use super::{BadPiece, Key, Piece, PieceTurn, Pieces, Round, RoundKind, Worker};
use crate::search::{Budget, Meter};

const JOBS: u64 = 10;

/// A round that only counts the jobs that it runs.
struct Counted {
    numbering: [u64; 1],
    jobs_run: AtomicU64,
}

impl Counted {
    fn new(version: u64) -> Self {
        Self { numbering: [version], jobs_run: 0.into() }
    }
}

impl Round for Counted {
    fn kind(&self) -> RoundKind {
        RoundKind::Deepening
    }

    fn name(&self) -> Vec<u8> {
        Vec::new()
    }

    fn numbering(&self) -> &[u64] {
        &self.numbering
    }

    fn jobs(&self) -> u64 {
        JOBS
    }

    fn cost(&self, piece: &Piece) -> f64 {
        piece.share()
    }

    fn run(&self, piece: &Piece, _: &PieceTurn<'_>) -> Vec<Piece> {
        self.jobs_run.fetch_add(piece.jobs.end - piece.jobs.start, Relaxed);
        Vec::new()
    }

    fn describe(&self, _: &[Piece]) -> Vec<u8> {
        Vec::new()
    }

    fn findings(&self) -> Vec<u8> {
        Vec::new()
    }

    fn merge(&self, _: &[u8]) -> Result<(), BadPiece> {
        Ok(())
    }

    fn is_settled(&self) -> bool {
        false
    }
}

#[test]
fn saved_jobs_are_skipped_only_under_the_same_numbering() {
    let budget = Budget::default().save_to(Arc::default());
    let jobs_run = |version| {
        let round = Counted::new(version);
        Pieces::run_all(&round, &Meter::start(&budget)).unwrap();
        round.jobs_run.into_inner()
    };
    assert_eq!([1, 1, 2, 2, 3].map(jobs_run), [JOBS, 0, JOBS, 0, JOBS]);
}

#[test]
fn a_worker_refuses_a_task_under_another_numbering() {
    let run = |version| {
        let task = Task {
            key: Key::default(),
            kind: RoundKind::Deepening,
            numbering: vec![version],
            description: Vec::new().into(),
            pieces: vec![Piece::all(JOBS)],
            time: Duration::from_secs(1),
            memory: 0,
        };
        Worker::receive(&task.to_bytes(), &Budget::default(), |worker| worker.run(&Counted::new(1)))
    };
    assert!(run(1).is_ok());
    assert_eq!(run(2), Err(BadPiece::OtherVersion));
}
