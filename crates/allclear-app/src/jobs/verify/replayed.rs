//! The parts of an answer that can be checked with no search. An error is the reason why it is wrong.

use std::collections::HashMap;

use allclear::panel::Witness;
use allclear::{Level, Puzzle, Solution};

use super::Claim;
use super::claim::NearestClaim;
use crate::{Status, replay, words};

impl Claim {
    /// Whether it has only the keys that go with its status.
    pub(super) fn check_keys(&self) -> Result<(), String> {
        let is_solved = matches!(self.status, Status::Optimal | Status::Feasible);
        let lists_solutions = self.solutions.as_ref().is_some_and(|listed| !listed.is_empty());
        let fault = match self.status {
            Status::Error => "the answer is an error, but the puzzle is in order",
            _ if !is_solved
                && (self.moves.is_some() || self.length.is_some() || lists_solutions) =>
            {
                "it has a solution, but its status says that it has none"
            }
            Status::Impossible => return Ok(()),
            _ if self.nearest.is_some() => {
                "it has a nearest ending, but its status does not say that it is impossible"
            }
            _ if self.witness.is_some() => {
                "it has a witness, but its status does not say that it is impossible"
            }
            Status::Feasible | Status::Unknown if self.count.is_some() || lists_solutions => {
                "it has shortest solutions, but its status says that none is proved shortest"
            }
            _ => return Ok(()),
        };
        Err(fault.to_owned())
    }

    /// The number of its moves, if they solve the puzzle and fit its other keys.
    pub(super) fn check_moves(&self, level: &Level) -> Result<usize, String> {
        let puzzle = &level.puzzle;
        let moves = self.moves.as_ref().ok_or("the answer has no moves to replay")?;
        let length = replay(level, moves.items())?;
        let fits = |bound| bound == length || (bound < length && self.status != Status::Optimal);
        match (self.length, self.lower_bound) {
            (Some(stated), _) if stated != length => {
                Err(format!("its length is {stated}, but it has {}", words::moves(puzzle, length)))
            }
            (_, Some(bound)) if !fits(bound) => Err(format!(
                "its lower bound of {bound} does not fit its status and its length of {length}"
            )),
            _ => self.check_solutions(level, length).map(|()| length),
        }
    }

    /// Whether each of its `solutions` solves the puzzle in `length` moves, and is listed once.
    fn check_solutions(&self, level: &Level, length: usize) -> Result<(), String> {
        let puzzle = &level.puzzle;
        let is_ordered = puzzle.view().controls().is_ordered;
        let mut seen = HashMap::new();
        for (number, moves) in (1..).zip(self.solutions.iter().flatten()) {
            let other = replay(level, moves.items())
                .map_err(|reason| format!("in its solution {number}, {reason}"))?;
            if other != length {
                let other = words::moves(puzzle, other);
                return Err(format!("its solution {number} has {other}, not {length}"));
            }
            let solution = puzzle.read_moves(moves.items());
            let mut names: Vec<_> = solution.iter().flat_map(words::names).collect();
            if !is_ordered {
                names.sort_unstable();
            }
            if let Some(first) = seen.insert(names, number) {
                return Err(format!("its solutions {first} and {number} are the same"));
            }
        }
        match self.count.as_ref().and_then(|count| count.0.parse::<usize>().ok()) {
            Some(count) if count < seen.len().max(1) => {
                Err(format!("its count is {count}, but it shows {}", seen.len().max(1)))
            }
            _ => Ok(()),
        }
    }

    /// Its witness if it has one, which then proves the puzzle impossible.
    pub(super) fn check_witness(&self, puzzle: &Puzzle) -> Result<Option<Witness>, String> {
        match (puzzle.as_panel(), &self.witness) {
            (_, None) => Ok(None),
            (Some(panel), Some(weights)) => panel
                .witness(weights.modulo(panel.states()))
                .map(Some)
                .map_err(|fault| format!("the witness proves nothing, because {fault}")),
            _ => Err("only a panel has a witness".to_owned()),
        }
    }
}

impl NearestClaim {
    /// Its moves, if they are allowed and leave as many lights wrong as it says.
    pub(super) fn check_moves(&self, level: &Level) -> Result<Solution, String> {
        let puzzle = &level.puzzle;
        let moves = self.moves.as_ref().ok_or("its nearest ending has no moves to replay")?;
        let in_ending = |fault| format!("in its nearest ending, {fault}");
        let ending = puzzle.after(moves.items()).map_err(in_ending)?;
        match ending.as_panel().ok_or("only a panel has a nearest ending")?.wrong_lights() {
            wrong if wrong == self.wrong => puzzle.read_moves(moves.items()).map_err(in_ending),
            wrong => {
                let wrong = words::lights(level, wrong);
                Err(format!("its nearest ending has {wrong} wrong, not {}", self.wrong))
            }
        }
    }
}
