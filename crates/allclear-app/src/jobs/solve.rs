//! The fewest moves for one level.

use std::time::Duration;

use allclear::panel::{Panel, Press};
use allclear::{Budget, Labels, Level, Limit, Meta, Method, Puzzle, Remedy};
use serde::{Deserialize, Deserializer, Serialize, Serializer};
use serde_json::Value;
use web_time::Instant;

use super::{Job, Runner};
use crate::{Nearest, Outcome, Result, Status, invalid, outcome};

/// How long a puzzle is searched, unless the user says otherwise.
pub const SOLVE_TIME: Duration = Duration::from_secs(10);

/// How many shortest solutions are listed, unless the user says otherwise.
const LISTED_SOLUTIONS: usize = 1000;

/// What an answer should hold.
#[derive(Clone, Copy, Debug, Default, Deserialize)]
#[cfg_attr(feature = "flags", derive(clap::Args))]
#[serde(default, deny_unknown_fields)]
pub struct SolveRequest {
    /// Leave out the moves, the witness and the board.
    #[cfg_attr(feature = "flags", arg(long))]
    pub no_moves: bool,
    /// Count the shortest solutions, and list the first N of them, or 1,000 if no N is given.
    #[cfg_attr(feature = "flags", arg(long, value_name = "N", num_args = 0..=1, require_equals = true))]
    #[cfg_attr(feature = "flags", arg(default_missing_value = LISTED_SOLUTIONS.to_string()))]
    #[serde(deserialize_with = "flag_or_number")]
    pub all: Option<usize>,
    /// If a panel is impossible, find the ending with the fewest wrong lights.
    #[cfg_attr(feature = "flags", arg(long))]
    pub nearest: bool,
}

fn flag_or_number<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Option<usize>, D::Error> {
    match Value::deserialize(deserializer)? {
        Value::Bool(is_wanted) => Ok(is_wanted.then_some(LISTED_SOLUTIONS)),
        other => Option::deserialize(other).map_err(|_| {
            serde::de::Error::custom("expected true, false or a whole number for `all`")
        }),
    }
}

/// A level's answer. It serializes with the level's name, labels, par and `meta`.
#[derive(Clone, Debug)]
pub struct SolveReply {
    /// What the search found.
    pub outcome: Outcome,
    name: Option<String>,
    par: Option<usize>,
    meta: Option<Meta>,
    labels: Option<Labels>,
    stats: Stats,
    request: SolveRequest,
}

impl SolveReply {
    /// The level's par, if the answer proves it wrong.
    #[inline]
    pub fn wrong_par(&self) -> Option<usize> {
        self.par.filter(|&par| self.outcome.refutes(par))
    }
}

#[derive(Clone, Debug, Serialize)]
struct Stats {
    seconds: f64,
    work: u64,
    #[serde(skip_serializing_if = "Option::is_none")]
    limit: Option<Limit>,
    /// Each method that ran, with its part of the work.
    #[serde(serialize_with = "by_name")]
    methods: Vec<(Method, u64)>,
}

fn by_name<S: Serializer>(methods: &[(Method, u64)], serializer: S) -> Result<S::Ok, S::Error> {
    serializer.collect_map(methods.iter().map(|&(method, work)| (method.name(), work)))
}

/// Finds the fewest moves. If the budget ends first, the reply has the best so far and a bound.
impl Job for SolveRequest {
    type Reply = SolveReply;

    fn default_time(&self) -> Duration {
        SOLVE_TIME
    }

    fn run(&self, level: &Level, budget: &Budget, runner: &Runner) -> Result<SolveReply> {
        let puzzle = &level.puzzle;
        if self.nearest && puzzle.as_panel().is_none() {
            let message = "only a panel or switches have a nearest ending";
            return Err(invalid(message).with_remedy(Remedy::leave_out("nearest")));
        }
        let (started, progress) = (Instant::now(), budget.progress().unwrap_or_default());
        let budget = budget.clone().report_to(progress.clone());
        let mut outcome = self.resume(puzzle, &budget, runner)?;
        let rest_of_budget = || {
            let time_left =
                runner.time_for(self).map(|time| time.saturating_sub(started.elapsed()));
            time_left.into_iter().fold(budget.clone(), Budget::time_limit)
        };
        if let Some(panel) = puzzle.as_panel() {
            if self.nearest && outcome.status() == Status::Impossible {
                outcome.nearest = Some(nearest(panel, &outcome, &rest_of_budget(), runner)?);
            }
            if panel.press() == Press::InRange && !self.no_moves && self.all.is_none() {
                outcome.take_fewest_runs(panel, &rest_of_budget());
            }
        }
        let seconds = started.elapsed().as_micros() as f64 / 1e6;
        let methods = progress.methods().collect();
        let stats = Stats { seconds, work: progress.work(), limit: outcome.limit(), methods };
        Ok(SolveReply {
            outcome,
            name: level.name.clone(),
            par: level.par,
            meta: level.meta.clone(),
            labels: level.labels.clone(),
            stats,
            request: *self,
        })
    }

    fn is_complete(reply: &SolveReply) -> bool {
        reply.outcome.is_complete() && reply.outcome.fewest_runs.is_none_or(|proof| proof.is_ok())
    }
}

impl SolveRequest {
    /// Searches from where the runner's checkpoint has got to, if it has one.
    #[cfg_attr(not(feature = "native"), expect(unused_variables))]
    fn resume(self, puzzle: &Puzzle, budget: &Budget, runner: &Runner) -> Result<Outcome> {
        #[cfg(feature = "native")]
        if let Some(checkpoint) = &runner.checkpoint {
            return checkpoint.solve(puzzle, self, budget);
        }
        search(puzzle, self, budget)
    }
}

/// The nearest ending of a panel that `outcome` proves impossible. A checkpoint may have it.
#[cfg_attr(not(feature = "native"), expect(unused_variables))]
fn nearest(panel: &Panel, outcome: &Outcome, budget: &Budget, runner: &Runner) -> Result<Nearest> {
    #[cfg(feature = "native")]
    if let Some(checkpoint) = &runner.checkpoint {
        return checkpoint.nearest(panel, outcome.witness(), budget);
    }
    Ok(panel.nearest(budget)?.into())
}

pub(crate) fn search(puzzle: &Puzzle, request: SolveRequest, budget: &Budget) -> Result<Outcome> {
    match request.all {
        Some(most) => Outcome::with_all(puzzle, if request.no_moves { 0 } else { most }, budget),
        None => Outcome::of(puzzle, budget),
    }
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
            labels: Option<&'a [String]>,
            #[serde(skip_serializing_if = "Option::is_none")]
            par: Option<usize>,
            #[serde(skip_serializing_if = "Option::is_none")]
            meta: Option<&'a Meta>,
            stats: &'a Stats,
        }
        let answer = self.outcome.json(!self.request.no_moves);
        Json {
            name: self.name.as_deref(),
            answer,
            labels: self.labels.as_ref().map(Labels::names),
            par: self.par,
            meta: self.meta.as_ref(),
            stats: &self.stats,
        }
        .serialize(serializer)
    }
}
