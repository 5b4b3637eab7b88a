//! From an answer's JSON back to an [`Outcome`], so that it can be drawn.

use allclear::{Answer, ErrorKind, Limit, Proof, Puzzle};
use serde::Deserialize;

use super::Claim;
use super::claim::{Move, TextList};
use crate::{Error, Outcome, Status};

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
        let limit = Limit::deserialize(&self.stats["limit"]).unwrap_or(Limit::Cancelled);
        let lower_bound = self.lower_bound.unwrap_or(0);
        let solution = |moves: &TextList<Move>| {
            self.check_moves(puzzle)?;
            puzzle.read_moves(moves.items()).map_err(|fault| fault.to_string())
        };
        let answer = match (self.status, &self.moves) {
            (Status::Unknown | Status::Error, _) => Answer::Unknown { lower_bound, limit },
            (Status::Impossible, _) => Answer::Impossible(
                self.check_witness(puzzle)?.map_or(Proof::Exhaustive, Proof::Witness),
            ),
            (_, None) => return Ok(None),
            (Status::Feasible, Some(moves)) => {
                Answer::Feasible { moves: solution(moves)?, lower_bound, limit }
            }
            (Status::Optimal, Some(moves)) => Answer::Optimal(solution(moves)?),
        };
        Ok(Some(answer.into()))
    }
}
