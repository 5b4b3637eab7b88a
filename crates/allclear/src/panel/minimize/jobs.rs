//! The [rounds](crate::pieces) whose jobs offer words, so that all they find is the lightest.

use serde::Serialize;
use serde::de::DeserializeOwned;

use super::search::{Search, Stop};
use crate::algebra::Digits;
use crate::pieces::{BadPiece, Method, Piece, Pieces, Round, Turn, Worker, decode, encode};

pub(super) trait Jobs: Sync + Sized {
    const METHOD: Method;

    /// All that the jobs depend on.
    fn name(&self) -> impl Serialize;

    fn count(&self) -> u64;

    fn cost(&self, piece: &Piece) -> f64;

    /// Offers every word of the job that is lighter than the best, or one that is lighter still.
    fn run(&self, job: u64, search: &Search<'_>) -> Result<(), Stop>;

    /// What a worker rebuilds the jobs of these pieces from.
    fn describe(&self, _pieces: &[Piece]) -> impl Serialize {
        self.name()
    }

    fn run_all(&self, search: &Search<'_>) -> Result<(), Stop> {
        Pieces::run_all(&Offering { jobs: self, search }, search.meter)?;
        if search.is_proved() { Err(Stop::Proved) } else { Ok(()) }
    }
}

/// Runs a worker's task. `rebuild` gets the description, and gives the jobs to its second argument.
pub(super) fn run_task<T: DeserializeOwned>(
    worker: Worker<'_>,
    rebuild: impl FnOnce(T, Runner<'_, '_>) -> Result<Vec<u8>, BadPiece>,
) -> Result<Vec<u8>, BadPiece> {
    let (description, mut best): (T, Digits) = worker.description()?;
    let search = &Search::new(&mut best, 0, worker.meter, &|_, _| {});
    rebuild(description, Runner { worker, search })
}

pub(super) struct Runner<'a, 's> {
    worker: Worker<'a>,
    search: &'a Search<'s>,
}

impl Runner<'_, '_> {
    pub(super) fn run(self, jobs: &impl Jobs) -> Vec<u8> {
        self.worker.run(&Offering { jobs, search: self.search })
    }
}

struct Offering<'a, 's, J> {
    jobs: &'a J,
    search: &'a Search<'s>,
}

impl<J: Jobs> Round for Offering<'_, '_, J> {
    fn method(&self) -> Method {
        J::METHOD
    }

    fn name(&self) -> Vec<u8> {
        encode(&(J::METHOD, self.jobs.name()))
    }

    fn jobs(&self) -> u64 {
        self.jobs.count()
    }

    fn cost(&self, piece: &Piece) -> f64 {
        self.jobs.cost(piece)
    }

    fn run(&self, piece: &Piece, turn: &Turn<'_>) -> Vec<Piece> {
        turn.run_jobs(piece, &|job| self.jobs.run(job, self.search).map_err(Stop::limit))
    }

    fn describe(&self, pieces: &[Piece]) -> Vec<u8> {
        encode(&(self.jobs.describe(pieces), self.search.best()))
    }

    /// A finished job has ruled out only words lighter than the best, so it is saved with that.
    fn findings(&self) -> Vec<u8> {
        encode(&self.search.best())
    }

    fn merge(&self, findings: &[u8]) -> Result<(), BadPiece> {
        decode(findings).map(|word| self.search.weigh(&word))
    }

    fn is_settled(&self) -> bool {
        self.search.is_proved()
    }
}
