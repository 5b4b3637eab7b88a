//! From an answer's JSON back to an [`Outcome`], so that it can be drawn.

use allclear::{ErrorKind, Limit, Puzzle};
use serde::Deserialize;
use serde_json::{from_value, json};

use super::Claim;
use super::claim::{Move, TextList};
use crate::replay::{button_index, tally};
use crate::{Error, Outcome, Solution, Status};

impl Claim {
    /// Moves and a witness are replayed, and the rest is believed. It is `None` if the answer was
    /// written without its moves.
    ///
    /// # Errors
    ///
    /// If it is not an answer to this puzzle.
    pub fn restore(&self, puzzle: &Puzzle) -> Result<Option<Outcome>, Error> {
        self.outcome(puzzle).map_err(|reason| {
            Error::new(ErrorKind::Invalid, format!("the answer does not fit the puzzle: {reason}"))
        })
    }

    fn outcome(&self, puzzle: &Puzzle) -> Result<Option<Outcome>, String> {
        self.check_keys()?;
        let limit = Some(Limit::deserialize(&self.stats["limit"]).unwrap_or(Limit::Cancelled));
        let lower_bound = Some(self.lower_bound.unwrap_or(0));
        let unknown = Outcome { solution: None, witness: None, lower_bound, limit, all: None };
        Ok(Some(match (self.status, &self.moves) {
            (Status::Unknown | Status::Error, _) => unknown,
            (Status::Impossible, _) => {
                self.check_witness(puzzle)?;
                let witness = match (puzzle, &self.witness) {
                    (Puzzle::Panel(panel), Some(weights)) => {
                        let digits: Vec<_> = weights.modulo(panel.states()).collect();
                        from_value(json!({"states": panel.states(), "digits": digits})).ok()
                    }
                    _ => None,
                };
                Outcome { witness, lower_bound: None, limit: None, ..unknown }
            }
            (_, None) => return Ok(None),
            (Status::Feasible, Some(moves)) => {
                self.check_moves(puzzle)?;
                Outcome { solution: solution(puzzle, moves), ..unknown }
            }
            (Status::Optimal, Some(moves)) => {
                let lower_bound = Some(self.check_moves(puzzle)?);
                Outcome { solution: solution(puzzle, moves), lower_bound, limit: None, ..unknown }
            }
        }))
    }
}

/// For moves that have been replayed.
pub(super) fn solution(puzzle: &Puzzle, moves: &TextList<Move>) -> Option<Solution> {
    let names = moves.items();
    Some(match puzzle {
        Puzzle::Land(_) => Solution::Moves(names.flat_map(str::parse).collect()),
        Puzzle::Panel(_) => {
            let buttons: Vec<_> = names.filter_map(button_index).collect();
            Solution::Presses(from_value(json!({ "order": buttons })).ok()?)
        }
        Puzzle::Counters(counters) => Solution::Counts(tally(counters.button_count(), names).ok()?),
    })
}
