//! A new puzzle like the one on the page.

use std::ops::RangeInclusive;
use std::time::Duration;

use allclear::{Budget, Level, Limit, PuzzleError};
use serde::{Deserialize, Serialize};
use serde_json::{Map, Value, json};

use crate::{GenerateRequest, Job, Par, Result, Runner};

/// How long a new puzzle is searched for.
const NEW_PUZZLE_TIME: Duration = Duration::from_secs(10);
/// What is tried in turn, if any par will do and a random start gives none.
const LOW_PARS: [RangeInclusive<usize>; 3] = [5..=8, 2..=4, 1..=1];

/// The keys of a [`GenerateRequest`] that make sense for one puzzle.
#[derive(Clone, Debug, Deserialize)]
pub struct NewPuzzleRequest {
    par: Option<Par>,
    seed: Option<u64>,
    #[serde(flatten)]
    other_keys: Map<String, Value>,
}

/// The new puzzle's document.
#[derive(Clone, Debug, Serialize)]
struct NewPuzzle {
    #[serde(flatten)]
    level: Level,
    /// The keys of the request that had no effect.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    ignored: Vec<String>,
}

/// Makes one puzzle.
impl Job for NewPuzzleRequest {
    type Reply = Value;

    fn run(&self, level: &Level, _: &Budget, runner: &Runner) -> Result<Value> {
        let Self { par, seed, mut other_keys } = self.clone();
        let attempt = |par: Option<Par>, time| {
            let request = GenerateRequest { seed, par, ..GenerateRequest::default() };
            let mut reply = runner.within(time).run(&request, level)?;
            reply.puzzles.pop().ok_or_else(|| {
                let limit = reply.limit.unwrap_or(Limit::Time);
                PuzzleError::stopped(
                    limit,
                    "such a puzzle was found; try another par or a smaller board",
                )
            })
        };
        let level = if par.is_some() || seed.is_some() {
            attempt(par, NEW_PUZZLE_TIME)?
        } else {
            // On a hard board no random start can be proved in time, but one that is nearly solved can.
            let time = NEW_PUZZLE_TIME / 4;
            LOW_PARS.into_iter().fold(attempt(None, time), |made, pars| {
                made.or_else(|_| attempt(Some(Par(pars)), time))
            })?
        };
        // A whole position may serve as the template.
        other_keys.remove("moves");
        Ok(json!(NewPuzzle { level, ignored: other_keys.keys().cloned().collect() }))
    }
}
