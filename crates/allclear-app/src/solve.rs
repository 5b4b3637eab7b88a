//! The fewest moves for one level.

use std::time::Duration;

use allclear::{Budget, Level};
use serde::{Deserialize, Serialize, Serializer};
use web_time::Instant;

use crate::{AsPuzzle, Error, Outcome, outcome};

/// How long a puzzle is searched, unless the user says otherwise.
pub const SOLVE_TIME: Duration = Duration::from_secs(10);

/// What an answer should hold.
#[derive(Clone, Copy, Debug, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct SolveRequest {
    /// Leave the moves and the witness out of the JSON.
    pub no_moves: bool,
}

/// A level's answer. It serializes with the level's name and par.
#[derive(Clone, Debug)]
pub struct SolveReply {
    /// What the search found.
    pub outcome: Outcome,
    name: Option<String>,
    par: Option<usize>,
    stats: Stats,
    request: SolveRequest,
}

#[derive(Clone, Copy, Debug, Serialize)]
struct Stats {
    seconds: f64,
    work: u64,
}

/// Finds the fewest moves. If the budget ends first, the reply has the best so far and a bound.
///
/// # Errors
///
/// If a panel's equations alone would pass the memory limit.
pub fn solve(
    level: &Level<impl AsPuzzle>,
    request: SolveRequest,
    budget: &Budget,
) -> Result<SolveReply, Error> {
    let (started, progress) = (Instant::now(), budget.progress().unwrap_or_default());
    let outcome = Outcome::of(&level.puzzle, &budget.clone().report_to(progress.clone()))?;
    let seconds = started.elapsed().as_micros() as f64 / 1e6;
    let stats = Stats { seconds, work: progress.work() };
    Ok(SolveReply { outcome, name: level.name.clone(), par: level.par, stats, request })
}

impl Serialize for SolveReply {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        #[derive(Serialize)]
        struct Json<'a> {
            #[serde(skip_serializing_if = "Option::is_none")]
            name: Option<&'a str>,
            #[serde(flatten)]
            answer: outcome::Json<'a>,
            #[serde(skip_serializing_if = "Option::is_none")]
            par: Option<usize>,
            stats: Stats,
        }
        let answer = self.outcome.json(!self.request.no_moves);
        Json { name: self.name.as_deref(), answer, par: self.par, stats: self.stats }
            .serialize(serializer)
    }
}
