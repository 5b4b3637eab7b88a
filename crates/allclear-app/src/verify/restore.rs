//! From an answer's JSON back to an [`Outcome`], so that it can be drawn.

use allclear::{Limit, Puzzle};
use serde_json::{from_value, json};

use super::{Claim, Verdict, replayed_length, verify_witness};
use crate::replay::{button_index, tally};
use crate::{Outcome, Solution, Status};

impl Claim {
    /// Moves and a witness are replayed, and the rest is believed. It is `None` if the answer was
    /// written without its moves. `limit` is what came before a proof, if there is none.
    pub(crate) fn outcome(&self, puzzle: &Puzzle, limit: Limit) -> Result<Option<Outcome>, String> {
        let lower_bound = Some(self.lower_bound.unwrap_or(0));
        let unknown =
            Outcome { solution: None, witness: None, lower_bound, limit: Some(limit), all: None };
        let is_solved = matches!(self.status, Status::Optimal | Status::Feasible);
        if !is_solved && (self.moves.is_some() || self.length.is_some()) {
            return Err("it has a solution, but its status says that it has none".to_owned());
        }
        Ok(Some(match self.status {
            Status::Error => return Err("it is an error".to_owned()),
            Status::Unknown => unknown,
            Status::Impossible => {
                let witness = match (puzzle, &self.witness) {
                    (_, None) => None,
                    (Puzzle::Panel(panel), Some(weights)) => {
                        let finding = verify_witness(panel, self);
                        if finding.verdict != Verdict::Right {
                            return Err(finding.reason);
                        }
                        let digits: Vec<_> = weights.modulo(panel.states()).collect();
                        from_value(json!({"states": panel.states(), "digits": digits})).ok()
                    }
                    _ => return Err("only a panel has a witness".to_owned()),
                };
                Outcome { witness, lower_bound: None, limit: None, ..unknown }
            }
            _ if self.moves.is_none() => return Ok(None),
            Status::Feasible => {
                replayed_length(puzzle, self)?;
                Outcome { solution: self.solution(puzzle), ..unknown }
            }
            Status::Optimal => {
                let lower_bound = Some(replayed_length(puzzle, self)?);
                Outcome { solution: self.solution(puzzle), lower_bound, limit: None, ..unknown }
            }
        }))
    }

    /// For moves that have been replayed.
    fn solution(&self, puzzle: &Puzzle) -> Option<Solution> {
        let names = self.moves.as_ref()?.items();
        let buttons = || self.moves.iter().flat_map(|moves| moves.items().filter_map(button_index));
        Some(match puzzle {
            Puzzle::Land(_) => Solution::Moves(names.flat_map(str::parse).collect()),
            Puzzle::Panel(_) => {
                Solution::Presses(from_value(json!({"order": buttons().collect::<Vec<_>>()})).ok()?)
            }
            Puzzle::Counters(counters) => {
                Solution::Counts(tally(counters.button_count(), names).ok()?)
            }
        })
    }
}
