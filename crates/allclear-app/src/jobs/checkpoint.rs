//! The finished work of a batch of puzzles, as the bytes of a file.
//!
//! ```text
//! "allclear checkpoint 1\n" | each puzzle's hash and its work, in the postcard format | checksum
//! ```

use std::collections::BTreeMap;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use allclear::land::Direction;
use allclear::panel::{Panel, Presses, Witness};
use allclear::pieces::SavedWork;
use allclear::{Answer, Budget, Level, Proof, Puzzle, Solution};
use serde::{Deserialize, Serialize};
use xxhash_rust::xxh3::{Xxh3, xxh3_128};

use super::solve::search;
use crate::{Nearest, Outcome, Result, SolveRequest, invalid};

const MAGIC: &[u8] = b"allclear checkpoint ";
const VERSION: &[u8] = b"1\n";

/// Searches add to it, and any thread may take its bytes meanwhile.
#[derive(Debug, Default)]
pub struct Checkpoint(Mutex<BTreeMap<u128, Work>>);

/// A file has each variant's index, so a new one goes last.
#[derive(Clone, Debug, Serialize, Deserialize)]
enum Work {
    Begun(Arc<SavedWork>),
    Moves(Vec<Direction>),
    Presses(Box<Presses>),
    Counts(Vec<usize>),
    Impossible(Option<Witness>),
    /// An impossible panel, with the presses of its nearest ending so far.
    Nearest {
        witness: Option<Witness>,
        moves: Box<Presses>,
        is_proved: bool,
    },
}

impl Checkpoint {
    /// No bytes at all make a new checkpoint. An error's message is what is said of the file.
    pub(crate) fn from_bytes(bytes: &[u8]) -> Result<Self> {
        if bytes.is_empty() {
            return Ok(Self::default());
        }
        if !bytes.starts_with(MAGIC) && !MAGIC.starts_with(bytes) {
            return Err(invalid("is not a checkpoint; name another file"));
        }
        let damaged = || invalid("is damaged or cut short; delete it to start again");
        let (checked, _) = bytes
            .split_last_chunk()
            .filter(|(checked, sum)| xxh3_128(checked).to_le_bytes() == **sum)
            .ok_or_else(damaged)?;
        let body = checked.strip_prefix(MAGIC).and_then(|rest| rest.strip_prefix(VERSION));
        let body =
            body.ok_or_else(|| invalid("is a checkpoint from a later version of allclear"))?;
        postcard::from_bytes(body).map(Self).map_err(|_| damaged())
    }

    /// All the work so far.
    pub(crate) fn to_bytes(&self) -> Vec<u8> {
        let header = [MAGIC, VERSION].concat();
        let mut bytes =
            postcard::to_extend(&self.0, header).expect("every list has a known length");
        bytes.extend(xxh3_128(&bytes).to_le_bytes());
        bytes
    }

    /// Makes a new checkpoint this puzzle's, which is the first of a batch. It is refused if it has
    /// work, but none for this puzzle.
    pub(crate) fn claim(&self, first: &Puzzle) -> Result<()> {
        let (key, mut puzzles) = (key(first), self.puzzles());
        if puzzles.is_empty() {
            puzzles.insert(key, Work::Begun(Arc::default()));
        }
        if puzzles.contains_key(&key) || puzzles.contains_key(&document_hash(first)) {
            return Ok(());
        }
        Err(invalid("is the checkpoint of another puzzle, or of other rules; name another file"))
    }

    /// Solves the puzzle from where its last search stopped.
    pub(crate) fn solve(
        &self,
        puzzle: &Puzzle,
        request: SolveRequest,
        budget: &Budget,
    ) -> Result<Outcome> {
        let key = key(puzzle);
        let work = self.puzzles().get(&key).cloned();
        let saved = match work.map(Work::into_answer) {
            Some(Ok(answer)) if puzzle.agrees_with(&answer) => {
                // The count of the shortest solutions is not kept, so it needs a new search.
                return match request.all {
                    Some(_) => search(puzzle, request, budget),
                    None => Ok(answer.into()),
                };
            }
            Some(Err(begun)) => begun,
            // Version 0.1.0 could save an answer that a damaged result had led to.
            Some(Ok(_)) | None => Arc::default(),
        };
        self.puzzles().insert(key, Work::Begun(Arc::clone(&saved)));
        let outcome = search(puzzle, request, &budget.clone().save_to(saved))?;
        if let Some(proved) = Work::proved(&outcome.answer).filter(|_| request.all.is_none()) {
            self.puzzles().insert(key, proved);
        }
        Ok(outcome)
    }

    /// The nearest ending of a panel that is impossible. One that is proved is not searched for again,
    /// and one that is not is kept until a search finds a nearer.
    pub(crate) fn nearest(
        &self,
        panel: &Panel,
        witness: Option<&Witness>,
        budget: &Budget,
    ) -> Result<Nearest> {
        let key = key(&panel.clone().into());
        let work = self.puzzles().get(&key).cloned();
        let nearest = match work.and_then(|work| work.into_nearest(panel)) {
            Some((saved, true)) => return Ok(saved),
            Some((saved, false)) => match Nearest::from(panel.nearest(budget)?) {
                found if saved.wrong < found.wrong => Nearest { limit: found.limit, ..saved },
                found => found,
            },
            None => panel.nearest(budget)?.into(),
        };
        if let Solution::Presses(moves) = nearest.moves.clone() {
            let (witness, is_proved) = (witness.cloned(), nearest.limit.is_none());
            self.puzzles().insert(key, Work::Nearest { witness, moves: moves.into(), is_proved });
        }
        Ok(nearest)
    }

    fn puzzles(&self) -> MutexGuard<'_, BTreeMap<u128, Work>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl Work {
    fn proved(answer: &Answer<Solution>) -> Option<Self> {
        match answer.clone() {
            Answer::Optimal(Solution::Moves(moves)) => Some(Self::Moves(moves)),
            Answer::Optimal(Solution::Presses(presses)) => Some(Self::Presses(presses.into())),
            Answer::Optimal(Solution::Counts(counts)) => Some(Self::Counts(counts)),
            Answer::Impossible(proof) => Some(Self::Impossible(proof.witness().cloned())),
            Answer::Feasible { .. } | Answer::Unknown { .. } => None,
        }
    }

    /// The proved answer, or else the work towards one.
    fn into_answer(self) -> Result<Answer<Solution>, Arc<SavedWork>> {
        Ok(match self {
            Self::Begun(saved) => return Err(saved),
            Self::Moves(moves) => Answer::Optimal(moves.into()),
            Self::Presses(presses) => Answer::Optimal((*presses).into()),
            Self::Counts(counts) => Answer::Optimal(counts.into()),
            Self::Impossible(witness) | Self::Nearest { witness, .. } => {
                Answer::Impossible(witness.map_or(Proof::Exhaustive, Proof::Witness))
            }
        })
    }

    /// Its ending, if the rules allow the presses, and whether that is proved nearest.
    fn into_nearest(self, panel: &Panel) -> Option<(Nearest, bool)> {
        let Self::Nearest { moves, is_proved, .. } = self else { return None };
        let wrong = panel.after(moves.steps()).ok()?.wrong_lights();
        Some((Nearest { wrong, moves: (*moves).into(), limit: None }, is_proved))
    }
}

/// What a puzzle's work is filed under. In version 0.1.0 a side of one cell wrapped, so the document of
/// a ring stood for another puzzle, and the work under that document's hash must not be used.
fn key(puzzle: &Puzzle) -> u128 {
    let is_ring = puzzle.as_panel().is_some_and(Panel::is_ring);
    document_hash(puzzle) ^ u128::from(is_ring)
}

/// The hash of the puzzle's document, which has no name, par or `meta`.
fn document_hash(puzzle: &Puzzle) -> u128 {
    let mut hasher = Xxh3::new();
    serde_json::to_writer(&mut hasher, &Level::new(puzzle.clone()))
        .expect("every puzzle has a document");
    hasher.digest128()
}

#[cfg(test)]
mod tests {
    use serde_json::{from_value, json};

    use super::*;

    #[test]
    fn a_saved_answer_that_breaks_the_rules_is_searched_for_again() {
        let panel = json!({"kind": "panel", "grid": ["110", "101", "011"]});
        for (document, forged) in [
            (
                panel.clone(),
                Work::Presses(Presses::in_order([4], allclear::panel::Turn::Forward).into()),
            ),
            (panel.clone(), Work::Impossible(None)),
            (panel, Work::Counts(Vec::new())),
            (
                json!({"kind": "land", "grid": [".##", ".#.", "@##"]}),
                Work::Moves(vec![Direction::N]),
            ),
            (json!({"kind": "counters", "goal": [3], "buttons": [[1]]}), Work::Counts(vec![2])),
        ] {
            let (level, budget): (Level, _) = (from_value(document).unwrap(), Budget::default());
            let checkpoint = Checkpoint(BTreeMap::from([(key(&level.puzzle), forged)]).into());
            let outcome =
                checkpoint.solve(&level.puzzle, SolveRequest::default(), &budget).unwrap();
            assert_eq!(outcome.answer, level.puzzle.solve(&budget).unwrap());
        }
    }
}
