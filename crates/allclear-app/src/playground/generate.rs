//! A new puzzle like the one on the page.

use std::time::Duration;

use allclear::{Level, Limit};
use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};

use super::position::level_of;
use crate::{Error, GenerateRequest, Par, Runner};

/// How long a new puzzle is searched for.
const NEW_PUZZLE_TIME: Duration = Duration::from_secs(10);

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
pub(super) fn new_puzzle(request: NewPuzzleRequest, runner: &Runner) -> Result<NewPuzzle, Error> {
    let NewPuzzleRequest { puzzle, par, seed, mut other_keys } = request;
    let request = GenerateRequest { seed, par, ..GenerateRequest::default() };
    let mut reply = runner.within(NEW_PUZZLE_TIME).run(&request, &level_of(&puzzle)?)?;
    let level = reply.puzzles.pop().ok_or_else(|| {
        let limit = reply.limit.unwrap_or(Limit::Time);
        Error::stopped(limit, "such a puzzle was found; try another par or a smaller board")
    })?;
    // A whole position may serve as the template.
    other_keys.remove("moves");
    Ok(NewPuzzle { level, ignored: other_keys.keys().cloned().collect() })
}
