//! The [rounds](crate::pieces) whose jobs offer words, so that all they find is the lightest.

use serde::Serialize;
use serde::de::DeserializeOwned;

use super::code::Keyed;
use super::coset_search::{CosetSearch, Stop};
use super::parts::Part;
use crate::algebra::{Digits, Metric};
use crate::search::pieces::{
    BadPiece, Piece, PieceTurn, Pieces, Round, RoundKind, Worker, from_bytes, to_bytes,
};

pub(super) trait Jobs: Sync + Sized {
    const KIND: RoundKind;
    /// See [`Round::numbering`].
    const NUMBERING: &'static [u64];

    /// All that the jobs depend on.
    fn name(&self) -> impl Serialize;

    fn count(&self) -> u64;

    fn cost(&self, piece: &Piece) -> f64;

    /// Runs one job. Afterwards, the search's best word is at least as light as every word of the job.
    fn run(&self, job: u64, search: &CosetSearch<'_>) -> Result<(), Stop>;

    /// Runs a piece until the turn is over, and returns what is unfinished of it.
    fn run_piece(
        &self,
        piece: &Piece,
        turn: &PieceTurn<'_>,
        search: &CosetSearch<'_>,
    ) -> Vec<Piece> {
        turn.run_jobs(piece, &|job| self.run(job, search).map_err(Stop::limit))
    }

    /// What a worker rebuilds the jobs of these pieces from.
    fn describe(&self, _pieces: &[Piece]) -> impl Serialize {
        self.name()
    }

    fn run_all(&self, part: &Part<'_>, search: &CosetSearch<'_>) -> Result<(), Stop> {
        Pieces::run_all(&Offering { jobs: self, search, part: Some(part) }, search.meter)?;
        if search.is_proved() { Err(Stop::Proved) } else { Ok(()) }
    }
}

/// Runs a worker's task. `rebuild` gets the description, and gives the jobs to its second argument.
pub(super) fn run_task<T: DeserializeOwned>(
    worker: Worker<'_>,
    rebuild: impl FnOnce(T, TaskRunner<'_, '_>) -> Result<Vec<u8>, BadPiece>,
) -> Result<Vec<u8>, BadPiece> {
    let (description, mut best, metric): (T, Digits, Metric) = worker.description()?;
    let search = &CosetSearch::new(&mut best, metric, 0, worker.meter, &|_, _| {});
    rebuild(description, TaskRunner { worker, search })
}

pub(super) struct TaskRunner<'a, 's> {
    worker: Worker<'a>,
    search: &'a CosetSearch<'s>,
}

impl TaskRunner<'_, '_> {
    pub(super) fn run(self, jobs: &impl Jobs) -> Result<Vec<u8>, BadPiece> {
        self.worker.run(&Offering { jobs, search: self.search, part: None })
    }
}

struct Offering<'a, 's, J> {
    jobs: &'a J,
    search: &'a CosetSearch<'s>,
    /// What a word from outside is checked against. A worker has none, and takes in no findings.
    part: Option<&'a Part<'a>>,
}

impl<J: Jobs> Round for Offering<'_, '_, J> {
    fn kind(&self) -> RoundKind {
        J::KIND
    }

    fn name(&self) -> Vec<u8> {
        to_bytes(&Keyed((J::KIND, self.jobs.name()), self.search.metric))
    }

    fn numbering(&self) -> &[u64] {
        J::NUMBERING
    }

    fn jobs(&self) -> u64 {
        self.jobs.count()
    }

    fn cost(&self, piece: &Piece) -> f64 {
        self.jobs.cost(piece)
    }

    fn run(&self, piece: &Piece, turn: &PieceTurn<'_>) -> Vec<Piece> {
        self.jobs.run_piece(piece, turn, self.search)
    }

    fn describe(&self, pieces: &[Piece]) -> Vec<u8> {
        to_bytes(&(self.jobs.describe(pieces), self.search.best(), self.search.metric))
    }

    /// A finished job has only shown that none of its words is lighter than the best so far. That says
    /// nothing without the best word, so the word is saved beside the list of jobs.
    fn findings(&self) -> Vec<u8> {
        to_bytes(&self.search.best())
    }

    fn merge(&self, findings: &[u8]) -> Result<(), BadPiece> {
        let word = from_bytes(findings)?;
        if !self.part.is_some_and(|part| part.is_in_coset(&word, &self.search.best())) {
            return Err(BadPiece::Damaged);
        }
        self.search.weigh(&word);
        Ok(())
    }

    fn is_settled(&self) -> bool {
        self.search.is_proved()
    }
}
