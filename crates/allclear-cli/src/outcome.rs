//! The answer to either puzzle, and its JSON.

use allclear::land::Direction;
use allclear::panel::{Presses, SetupTooLarge, Witness};
use allclear::{Answer, Budget, Limit, Puzzle};
use serde::{Serialize, Serializer};

pub(crate) enum Solution {
    Drive(Vec<Direction>),
    Press(Presses),
}

impl Solution {
    pub(crate) fn len(&self) -> usize {
        match self {
            Self::Drive(moves) => moves.len(),
            Self::Press(presses) => presses.len(),
        }
    }

    /// Each move as a person writes it.
    pub(crate) fn names(&self) -> Box<dyn Iterator<Item = String> + '_> {
        match self {
            Self::Drive(moves) => Box::new(moves.iter().map(ToString::to_string)),
            Self::Press(presses) => {
                Box::new(presses.buttons().map(|button| (button + 1).to_string()))
            }
        }
    }
}

impl Serialize for Solution {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        match self {
            Self::Drive(moves) => serializer.collect_seq(moves.iter().map(|way| way.name())),
            Self::Press(presses) => {
                serializer.collect_seq(presses.buttons().map(|button| button + 1))
            }
        }
    }
}

#[derive(Clone, Copy, PartialEq, Eq, Serialize, serde::Deserialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Status {
    Optimal,
    Feasible,
    Impossible,
    Unknown,
    Error,
}

pub(crate) struct Outcome {
    pub(crate) solution: Option<Solution>,
    pub(crate) witness: Option<Witness>,
    /// `None` if the puzzle is impossible.
    pub(crate) lower_bound: Option<usize>,
    pub(crate) limit: Option<Limit>,
}

impl Outcome {
    pub(crate) fn of(puzzle: &Puzzle, budget: &Budget) -> Result<Self, SetupTooLarge> {
        Ok(match puzzle {
            Puzzle::Land(land) => Self::new(land.solve(budget).map(Solution::Drive), |_| None),
            Puzzle::Panel(panel) => Self::new(panel.solve(budget)?.map(Solution::Press), Some),
        })
    }

    fn new<P>(answer: Answer<Solution, P>, witness: impl FnOnce(P) -> Option<Witness>) -> Self {
        let limit = answer.limit();
        let (lower_bound, solution, witness) = match answer {
            Answer::Optimal(moves) => (Some(moves.len()), Some(moves), None),
            Answer::Feasible { moves, lower_bound, .. } => (Some(lower_bound), Some(moves), None),
            Answer::Unknown { lower_bound, .. } => (Some(lower_bound), None, None),
            Answer::Impossible(proof) => (None, None, witness(proof)),
        };
        Self { solution, witness, lower_bound, limit }
    }

    pub(crate) fn length(&self) -> Option<usize> {
        self.solution.as_ref().map(Solution::len)
    }

    pub(crate) fn status(&self) -> Status {
        match (&self.solution, self.limit) {
            (Some(_), None) => Status::Optimal,
            (Some(_), Some(_)) => Status::Feasible,
            (None, None) => Status::Impossible,
            (None, Some(_)) => Status::Unknown,
        }
    }

    /// Whether it is proved that `par` is not the fewest moves.
    pub(crate) fn refutes(&self, par: usize) -> bool {
        self.lower_bound.is_none_or(|bound| par < bound)
            || self.length().is_some_and(|length| par > length)
    }

    /// `with_moves` also governs the witness, which is as large.
    pub(crate) fn json(&self, with_moves: bool) -> Json<'_> {
        Json {
            status: self.status(),
            length: self.length(),
            lower_bound: self.lower_bound,
            moves: self.solution.as_ref().filter(|_| with_moves),
            witness: self.witness.as_ref().filter(|_| with_moves).map(Weights),
        }
    }
}

#[derive(Serialize)]
pub(crate) struct Json<'a> {
    status: Status,
    #[serde(skip_serializing_if = "Option::is_none")]
    length: Option<usize>,
    #[serde(skip_serializing_if = "Option::is_none")]
    lower_bound: Option<usize>,
    #[serde(skip_serializing_if = "Option::is_none")]
    moves: Option<&'a Solution>,
    #[serde(skip_serializing_if = "Option::is_none")]
    witness: Option<Weights<'a>>,
}

struct Weights<'a>(&'a Witness);

impl Serialize for Weights<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(self.0.weights())
    }
}
