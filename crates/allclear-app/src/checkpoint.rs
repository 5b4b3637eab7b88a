//! The finished work of a batch of puzzles, as the bytes of a file.
//!
//! ```text
//! "allclear checkpoint 1\n" | each puzzle's hash and its work, in the postcard format | checksum
//! ```

use std::collections::BTreeMap;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use allclear::land::Direction;
use allclear::panel::{Presses, Witness};
use allclear::pieces::SavedWork;
use allclear::{Budget, Level, Puzzle};
use serde::{Deserialize, Serialize};
use xxhash_rust::xxh3::{Xxh3, xxh3_128};

use crate::jobs::solve::{reply, search};
use crate::{Error, Outcome, Solution, SolveReply, SolveRequest};

const MAGIC: &[u8] = b"allclear checkpoint ";
const VERSION: &[u8] = b"1\n";

/// Why a checkpoint cannot be used. It displays as what is said of the file.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum BadCheckpoint {
    /// It is some other file.
    #[error("is not a checkpoint; name another file")]
    OtherFile,
    /// Its format is not known yet.
    #[error("is a checkpoint from a later version of allclear")]
    OtherVersion,
    /// Its checksum is wrong.
    #[error("is damaged or cut short; delete it to start again")]
    Damaged,
    /// It does not have the first puzzle.
    #[error("is the checkpoint of another puzzle, or of other rules; name another file")]
    OtherPuzzle,
}

/// Searches add to it, and any thread may take its bytes meanwhile.
#[derive(Debug, Default)]
pub struct Checkpoint(Mutex<BTreeMap<u128, Work>>);

#[derive(Clone, Debug, Serialize, Deserialize)]
enum Work {
    Begun(Arc<SavedWork>),
    Moves(Vec<Direction>),
    Presses(Box<Presses>),
    Counts(Vec<usize>),
    Impossible(Option<Witness>),
}

impl Checkpoint {
    /// No bytes at all make a new checkpoint.
    ///
    /// # Errors
    ///
    /// If they are not a whole checkpoint in a known format.
    pub fn from_bytes(bytes: &[u8]) -> Result<Self, BadCheckpoint> {
        if bytes.is_empty() {
            return Ok(Self::default());
        }
        if !bytes.starts_with(MAGIC) && !MAGIC.starts_with(bytes) {
            return Err(BadCheckpoint::OtherFile);
        }
        let (checked, _) = bytes
            .split_last_chunk()
            .filter(|(checked, sum)| xxh3_128(checked).to_le_bytes() == **sum)
            .ok_or(BadCheckpoint::Damaged)?;
        let body = checked.strip_prefix(MAGIC).and_then(|rest| rest.strip_prefix(VERSION));
        let puzzles = postcard::from_bytes(body.ok_or(BadCheckpoint::OtherVersion)?);
        puzzles.map(Self).map_err(|_| BadCheckpoint::Damaged)
    }

    /// All the work so far.
    #[expect(clippy::missing_panics_doc, reason = "a vector takes any number of bytes")]
    pub fn to_bytes(&self) -> Vec<u8> {
        let header = [MAGIC, VERSION].concat();
        let mut bytes =
            postcard::to_extend(&self.0, header).expect("every list has a known length");
        bytes.extend(xxh3_128(&bytes).to_le_bytes());
        bytes
    }

    /// Makes a new checkpoint this puzzle's, which is the first of a batch.
    ///
    /// # Errors
    ///
    /// If it has work, but none for this puzzle.
    pub fn claim(&self, first: &Puzzle) -> Result<(), BadCheckpoint> {
        let (key, mut puzzles) = (key(first), self.puzzles());
        if puzzles.is_empty() {
            puzzles.insert(key, Work::Begun(Arc::default()));
        }
        puzzles.contains_key(&key).then_some(()).ok_or(BadCheckpoint::OtherPuzzle)
    }

    /// Solves the level from where its last search stopped.
    pub(crate) fn solve(
        &self,
        level: &Level,
        request: SolveRequest,
        budget: &Budget,
    ) -> Result<SolveReply, Error> {
        let key = key(&level.puzzle);
        let work = self.puzzles().entry(key).or_insert_with(|| Work::Begun(Arc::default())).clone();
        reply(level, request, budget, |budget| {
            let (solution, witness) = match work {
                Work::Begun(saved) => {
                    let outcome = search(&level.puzzle, request, &budget.clone().save_to(saved))?;
                    // Every shortest solution is not kept, so its search still needs the rest.
                    if outcome.limit.is_none() && request.all.is_none() {
                        self.puzzles().insert(key, Work::proved(&outcome));
                    }
                    return Ok(outcome);
                }
                _ if request.all.is_some() => return search(&level.puzzle, request, budget),
                Work::Moves(moves) => (Some(Solution::Moves(moves)), None),
                Work::Presses(presses) => (Some(Solution::Presses(*presses)), None),
                Work::Counts(counts) => (Some(Solution::Counts(counts)), None),
                Work::Impossible(witness) => (None, witness),
            };
            let lower_bound = solution.as_ref().map(Solution::length);
            Ok(Outcome { solution, witness, lower_bound, limit: None, all: None })
        })
    }

    fn puzzles(&self) -> MutexGuard<'_, BTreeMap<u128, Work>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl Work {
    fn proved(outcome: &Outcome) -> Self {
        match outcome.solution.clone() {
            Some(Solution::Moves(moves)) => Self::Moves(moves),
            Some(Solution::Presses(presses)) => Self::Presses(presses.into()),
            Some(Solution::Counts(counts)) => Self::Counts(counts),
            None => Self::Impossible(outcome.witness.clone()),
        }
    }
}

/// The hash of the puzzle's document, which has no name, par or `meta`.
fn key(puzzle: &Puzzle) -> u128 {
    let mut hasher = Xxh3::new();
    serde_json::to_writer(&mut hasher, &Level::new(puzzle.clone()))
        .expect("every puzzle has a document");
    hasher.digest128()
}
