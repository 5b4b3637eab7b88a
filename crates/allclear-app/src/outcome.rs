//! The answer to any puzzle, and its JSON.

use allclear::panel::{self, Panel, Witness};
use allclear::{Answer, Budget, Limit, Puzzle, Shortest, Solution};
use serde::{Deserialize, Serialize, Serializer};

use crate::Result;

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

/// What a search found out about a puzzle.
#[derive(Clone, Debug)]
pub struct Outcome {
    /// What is proved is one of its variants, so no proof can be inferred from missing data.
    pub answer: Answer<Solution>,
    /// Every shortest solution if they were asked for, or the limit that came first.
    pub all: Option<Result<Shortest<Solution>, Limit>>,
    /// How near an impossible panel can be brought to its goal, if that was asked for.
    pub nearest: Option<Nearest>,
    /// If the fewest runs between end stops were looked for, the limit that came before the solution
    /// was proved to have them.
    pub fewest_runs: Option<Result<(), Limit>>,
}

/// The ending of an impossible panel that has the fewest wrong lights.
#[derive(Clone, Debug)]
pub struct Nearest {
    /// How many lights stay wrong.
    pub wrong: usize,
    /// Presses that leave so many wrong.
    pub moves: Solution,
    /// The limit that came before it was proved that no ending has fewer.
    pub limit: Option<Limit>,
}

impl From<panel::Nearest> for Nearest {
    fn from(panel::Nearest { wrong, moves, limit, .. }: panel::Nearest) -> Self {
        Self { wrong, moves: moves.into(), limit }
    }
}

impl From<Answer<Solution>> for Outcome {
    fn from(answer: Answer<Solution>) -> Self {
        Self { answer, all: None, nearest: None, fewest_runs: None }
    }
}

impl Outcome {
    /// Solves the puzzle.
    pub(crate) fn of(puzzle: &Puzzle, budget: &Budget) -> Result<Self> {
        Ok(puzzle.solve(budget)?.into())
    }

    /// Solves the puzzle, counts its shortest solutions, and lists up to `most` of them.
    pub(crate) fn with_all(puzzle: &Puzzle, most: usize, budget: &Budget) -> Result<Self> {
        let (answer, all) = puzzle.solve_all(most, budget)?;
        // The one that is drawn should be among those that are listed.
        let first = all.iter().flat_map(Shortest::listed).next().cloned();
        Ok(Self { all: Some(all), ..answer.map(|found| first.unwrap_or(found)).into() })
    }

    /// Changes a shortest solution between end stops for one that also has the fewest runs.
    pub(crate) fn take_fewest_runs(&mut self, panel: &Panel, budget: &Budget) {
        let Answer::Optimal(moves) = &mut self.answer else { return };
        if let Some(fewest) = moves.as_presses().and_then(|moves| panel.fewest_runs(moves, budget))
        {
            (*moves, self.fewest_runs) =
                (fewest.moves.into(), Some(fewest.limit.map_or(Ok(()), Err)));
        }
    }

    /// The shortest solution that was found.
    pub fn solution(&self) -> Option<&Solution> {
        self.answer.moves()
    }

    /// The number of moves in the solution.
    pub fn length(&self) -> Option<usize> {
        self.solution().map(Solution::length)
    }

    /// The moves to the nearest ending, unless the start is the nearest.
    pub fn way_to_nearest(&self) -> Option<&Solution> {
        Some(&self.nearest.as_ref()?.moves).filter(|moves| moves.length() > 0)
    }

    /// The weights that prove a panel impossible, if any do.
    pub fn witness(&self) -> Option<&Witness> {
        if let Answer::Impossible(proof) = &self.answer { proof.witness() } else { None }
    }

    /// No solution is shorter than this. A puzzle that is proved impossible has no such number.
    pub fn lower_bound(&self) -> Option<usize> {
        match self.answer {
            Answer::Optimal(_) => self.length(),
            Answer::Feasible { lower_bound, .. } | Answer::Unknown { lower_bound, .. } => {
                Some(lower_bound)
            }
            Answer::Impossible(_) => None,
        }
    }

    /// The limit that came before a proof, or else before the rest that was asked for was done.
    pub fn limit(&self) -> Option<Limit> {
        let of_count = || self.all.as_ref()?.as_ref().err().copied();
        self.answer.limit().or_else(of_count).or_else(|| self.nearest.as_ref()?.limit)
    }

    /// Whether no limit came before all that was asked for.
    pub fn is_complete(&self) -> bool {
        self.limit().is_none()
    }

    /// What is proved. It is never [`Status::Error`].
    pub fn status(&self) -> Status {
        match self.answer {
            Answer::Optimal(_) => Status::Optimal,
            Answer::Feasible { .. } => Status::Feasible,
            Answer::Impossible(_) => Status::Impossible,
            Answer::Unknown { .. } => Status::Unknown,
        }
    }

    /// Whether it is proved that `par` is not the fewest moves.
    pub fn refutes(&self, par: usize) -> bool {
        self.status() == Status::Impossible
            || self.lower_bound().is_some_and(|bound| par < bound)
            || self.length().is_some_and(|length| par > length)
    }

    /// The keys of an answer. `with_moves` also governs the witness, which is as large.
    pub(crate) fn json(&self, with_moves: bool) -> Json<'_> {
        let all = self.all.as_ref().and_then(|all| all.as_ref().ok());
        Json {
            status: self.status(),
            length: self.length(),
            lower_bound: self.lower_bound(),
            moves: self.solution().filter(|_| with_moves),
            fewest_runs: self.fewest_runs.map(|proof| proof.is_ok()),
            witness: self.witness().filter(|_| with_moves).map(Weights),
            count: all.map(|all| all.count().to_string()),
            solutions: all.filter(|_| with_moves).map(Shortest::listed),
            nearest: self.nearest.as_ref().map(|nearest| NearestJson {
                wrong: nearest.wrong,
                moves: with_moves.then_some(&nearest.moves),
                proved: nearest.limit.is_none(),
            }),
        }
    }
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
    fewest_runs: Option<bool>,
    #[serde(skip_serializing_if = "Option::is_none")]
    witness: Option<Weights<'a>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    count: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    solutions: Option<&'a [Solution]>,
    #[serde(skip_serializing_if = "Option::is_none")]
    nearest: Option<NearestJson<'a>>,
}

#[derive(Serialize)]
struct NearestJson<'a> {
    wrong: usize,
    #[serde(skip_serializing_if = "Option::is_none")]
    moves: Option<&'a Solution>,
    proved: bool,
}
