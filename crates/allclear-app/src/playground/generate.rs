//! A new puzzle like the one on the page.

use std::ops::RangeInclusive;
use std::time::Duration;

use allclear::{Level, Limit, PuzzleError};
use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};

use super::position::level_of;
use crate::{GenerateRequest, Par, Result, Runner};

/// How long a new puzzle is searched for.
const NEW_PUZZLE_TIME: Duration = Duration::from_secs(10);
/// What is tried in turn, if any par will do and a random start gives none.
const LOW_PARS: [RangeInclusive<usize>; 3] = [5..=8, 2..=4, 1..=1];

/// A puzzle document to serve as the template, with the keys of a [`GenerateRequest`] that make
/// sense for one puzzle.
#[derive(Clone, Debug, Deserialize)]
pub(super) struct NewPuzzleRequest {
    puzzle: Value,
    par: Option<Par>,
    seed: Option<u64>,
    #[serde(flatten)]
    other_keys: Map<String, Value>,
}

/// The new puzzle's document.
#[derive(Clone, Debug, Serialize)]
pub(super) struct NewPuzzle {
    #[serde(flatten)]
    level: Level,
    /// The keys of the request that had no effect.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    ignored: Vec<String>,
}

/// Makes one puzzle.
pub(super) fn new_puzzle(request: NewPuzzleRequest, runner: &Runner) -> Result<NewPuzzle> {
    let NewPuzzleRequest { puzzle, par, seed, mut other_keys } = request;
    let template = level_of(&puzzle)?;
    let attempt = |par: Option<Par>, time| {
        let request = GenerateRequest { seed, par, ..GenerateRequest::default() };
        let mut reply = runner.within(time).run(&request, &template)?;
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
    Ok(NewPuzzle { level, ignored: other_keys.keys().cloned().collect() })
}
