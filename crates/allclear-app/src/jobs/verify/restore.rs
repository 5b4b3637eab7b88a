//! From an answer's JSON back to an [`Outcome`], so that it can be drawn.

use allclear::{Answer, Level, Limit, Proof};
use serde::Deserialize;

use super::Claim;
use super::claim::{Move, NearestClaim, TextList, parse_claim};
use crate::{Nearest, Outcome, Result, Status, invalid};

/// Whether the JSON of an answer is an answer to this level, as far as a replay can tell.
///
/// # Errors
///
/// If it is not.
pub fn check_answer(level: &Level, answer: &str) -> Result<()> {
    parse_claim::<Claim>(answer)?.restore(level).map(drop)
}

impl Claim {
    /// Moves and a witness are replayed, and the rest is believed. It is `None` if the answer was
    /// written without its moves.
    pub(crate) fn restore(&self, level: &Level) -> Result<Option<Outcome>> {
        self.check_labels(level)?;
        self.outcome(level)
            .map_err(|reason| invalid(format!("the answer does not fit the puzzle: {reason}")))
    }

    fn outcome(&self, level: &Level) -> Result<Option<Outcome>, String> {
        let puzzle = &level.puzzle;
        self.check_keys()?;
        let limit = Limit::deserialize(&self.stats["limit"]).unwrap_or(Limit::Cancelled);
        let lower_bound = self.lower_bound.unwrap_or(0);
        let solution = |moves: &TextList<Move>| {
            self.check_moves(level)?;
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
        let nearest = |claim: &NearestClaim| -> Result<_, String> {
            let limit = (!claim.proved).then_some(limit);
            Ok(Nearest { wrong: claim.wrong, moves: claim.check_moves(level)?, limit })
        };
        let nearest = self.nearest.as_ref().filter(|claim| claim.moves.is_some()).map(nearest);
        Ok(Some(Outcome { nearest: nearest.transpose()?, ..answer.into() }))
    }
}
