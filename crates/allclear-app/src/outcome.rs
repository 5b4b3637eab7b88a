//! The answer to any puzzle, and its JSON.

use allclear::land::Direction;
use allclear::panel::{Presses, Witness};
use allclear::{Answer, Budget, ErrorKind, FullAnswer, Labels, Limit, Puzzle, Shortest};
use serde::{Deserialize, Serialize, Serializer};

use crate::{Advice, Error, words};

/// Moves that solve a puzzle. They serialize as compass points, or as buttons counted from 1.
#[derive(Clone, Debug)]
pub enum Solution {
    /// A land's moves, in order.
    Moves(Vec<Direction>),
    /// A panel's presses.
    Presses(Presses),
    /// How often each button of counters is pressed.
    Counts(Vec<usize>),
}

impl Solution {
    /// The number of moves.
    pub fn length(&self) -> usize {
        match self {
            Self::Moves(moves) => moves.len(),
            Self::Presses(presses) => presses.len(),
            Self::Counts(counts) => counts.iter().sum(),
        }
    }

    /// The moves for a person to read. The buttons of counters are each named once, with how often.
    pub fn listed<'a>(
        &'a self,
        labels: Option<&'a Labels>,
    ) -> Box<dyn Iterator<Item = String> + 'a> {
        let Self::Counts(counts) = self else { return self.names(labels) };
        let pressed = counts.iter().enumerate().filter(|&(_, &times)| times > 0);
        Box::new(
            pressed.map(move |(button, times)| {
                format!("{} (x{times})", words::button(button, labels))
            }),
        )
    }

    /// Each move as a person writes it.
    pub fn names<'a>(
        &'a self,
        labels: Option<&'a Labels>,
    ) -> Box<dyn Iterator<Item = String> + 'a> {
        let name = move |button| words::button(button, labels);
        match self {
            Self::Counts(counts) => Box::new(repeated(counts).map(move |number| name(number - 1))),
            Self::Moves(moves) => Box::new(moves.iter().map(ToString::to_string)),
            Self::Presses(presses) => Box::new(presses.buttons().map(name)),
        }
    }
}

impl Serialize for Solution {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        match self {
            Self::Moves(moves) => moves.serialize(serializer),
            Self::Counts(counts) => serializer.collect_seq(repeated(counts)),
            Self::Presses(presses) => ButtonNumbers(presses).serialize(serializer),
        }
    }
}

/// Each button's number from 1, as often as it is pressed.
fn repeated(counts: &[usize]) -> impl Iterator<Item = usize> {
    (1..).zip(counts).flat_map(|(number, &times)| std::iter::repeat_n(number, times))
}

/// Presses as a list of buttons counted from 1. The list is never in memory, as it may be huge.
pub(crate) struct ButtonNumbers<'a>(pub(crate) &'a Presses);

impl Serialize for ButtonNumbers<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(self.0.buttons().map(|button| button + 1))
    }
}

struct Weights<'a>(&'a Witness);

impl Serialize for Weights<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(self.0.weights())
    }
}

/// The `status` of an answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Status {
    /// There is a solution, and none is shorter.
    Optimal,
    /// There is a solution, but a shorter one may exist.
    Feasible,
    /// There is no solution.
    Impossible,
    /// No solution was found, and none was ruled out.
    Unknown,
    /// The puzzle could not be read, or was refused.
    Error,
}

/// What a search found out about either kind of puzzle.
#[derive(Clone, Debug)]
pub struct Outcome {
    /// The shortest solution that was found.
    pub solution: Option<Solution>,
    /// The weights that prove a panel impossible, if any do.
    pub witness: Option<Witness>,
    /// No solution is shorter than this. It is `None` if the puzzle is impossible.
    pub lower_bound: Option<usize>,
    /// The limit that came before a proof.
    pub limit: Option<Limit>,
    /// Every shortest solution if they were asked for, or the limit that came first.
    pub all: Option<Result<Shortest<Solution>, Limit>>,
}

impl Outcome {
    /// Solves the puzzle.
    pub(crate) fn of(puzzle: &Puzzle, budget: &Budget) -> Result<Self, Error> {
        Ok(match puzzle {
            Puzzle::Counters(counters) => {
                Self::new(counters.solve(budget).map(Solution::Counts), |()| None)
            }
            Puzzle::Land(land) => Self::new(land.solve(budget).map(Solution::Moves), |_| None),
            Puzzle::Panel(panel) => Self::new(panel.solve(budget)?.map(Solution::Presses), weights),
        })
    }

    /// Solves the puzzle, counts its shortest solutions, and lists up to `most` of them.
    pub(crate) fn with_all(puzzle: &Puzzle, most: usize, budget: &Budget) -> Result<Self, Error> {
        fn full<M, P>(
            (answer, all): FullAnswer<M, P>,
            solution: fn(M) -> Solution,
            witness: fn(P) -> Option<Witness>,
        ) -> Outcome {
            let mut outcome = Outcome::new(answer.map(solution), witness);
            let all = all.map(|all| all.map(solution));
            // The one that is drawn should be among those that are listed.
            if let Some(first) = all.iter().flat_map(Shortest::listed).next() {
                outcome.solution = Some(first.clone());
            }
            Outcome { all: Some(all), ..outcome }
        }
        match puzzle {
            Puzzle::Counters(_) => {
                let message = "every shortest solution is found for lands and panels, not counters";
                Err(Error::new(ErrorKind::Invalid, message).advising(Advice::LeaveOut("all")))
            }
            Puzzle::Land(land) => Ok(full(land.solve_all(most, budget), Solution::Moves, |_| None)),
            Puzzle::Panel(panel) => {
                Ok(full(panel.solve_all(most, budget)?, Solution::Presses, weights))
            }
        }
    }

    fn new<P>(answer: Answer<Solution, P>, witness: impl FnOnce(P) -> Option<Witness>) -> Self {
        let limit = answer.limit();
        let (lower_bound, solution, witness) = match answer {
            Answer::Optimal(moves) => (Some(moves.length()), Some(moves), None),
            Answer::Feasible { moves, lower_bound, .. } => (Some(lower_bound), Some(moves), None),
            Answer::Unknown { lower_bound, .. } => (Some(lower_bound), None, None),
            Answer::Impossible(proof) => (None, None, witness(proof)),
        };
        Self { solution, witness, lower_bound, limit, all: None }
    }

    /// Whether no limit came before all that was asked for.
    pub fn is_complete(&self) -> bool {
        self.limit.is_none() && !matches!(self.all, Some(Err(_)))
    }

    /// The number of moves in the solution.
    pub fn length(&self) -> Option<usize> {
        self.solution.as_ref().map(Solution::length)
    }

    /// What is proved. It is never [`Status::Error`].
    pub fn status(&self) -> Status {
        match (&self.solution, self.limit) {
            (Some(_), None) => Status::Optimal,
            (Some(_), Some(_)) => Status::Feasible,
            (None, None) => Status::Impossible,
            (None, Some(_)) => Status::Unknown,
        }
    }

    /// Whether it is proved that `par` is not the fewest moves.
    pub fn refutes(&self, par: usize) -> bool {
        self.lower_bound.is_none_or(|bound| par < bound)
            || self.length().is_some_and(|length| par > length)
    }

    /// The keys of an answer. `with_moves` also governs the witness, which is as large.
    pub(crate) fn json(&self, with_moves: bool) -> Json<'_> {
        let all = self.all.as_ref().and_then(|all| all.as_ref().ok());
        Json {
            status: self.status(),
            length: self.length(),
            lower_bound: self.lower_bound,
            moves: self.solution.as_ref().filter(|_| with_moves),
            witness: self.witness.as_ref().filter(|_| with_moves).map(Weights),
            count: all.map(|all| all.count().to_string()),
            solutions: all.filter(|_| with_moves).map(Shortest::listed),
        }
    }
}

fn weights(witness: Witness) -> Option<Witness> {
    (!witness.is_empty()).then_some(witness)
}

impl Serialize for Outcome {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        self.json(true).serialize(serializer)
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
    #[serde(skip_serializing_if = "Option::is_none")]
    count: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    solutions: Option<&'a [Solution]>,
}
