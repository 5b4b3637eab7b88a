//! A game as the page sends it, and the search from there.

use std::time::Duration;

use allclear::{Budget, ErrorKind, Level, Puzzle};
use serde::{Deserialize, Serialize};
use serde_json::Value;

use crate::{Error, Outcome, Settings, frame, read_one, replay, words};

/// How long a hint or a solution is searched for.
const SEARCH_TIME: Duration = Duration::from_secs(30);
const LONGEST_SIDE: usize = 64;
const MOST_SWITCHES: usize = 400;
const MOST_MOVES: usize = 20_000;

/// A puzzle document, and the moves made from its start.
#[derive(Clone, Debug, Deserialize)]
pub(super) struct Position {
    puzzle: Value,
    #[serde(default)]
    moves: Vec<String>,
}

impl Position {
    /// The level, and the puzzle after the moves.
    pub(super) fn play(&self) -> Result<(Level, Puzzle), Error> {
        let level = level_of(&self.puzzle)?;
        if self.moves.len() > MOST_MOVES {
            let message = format!("the playground keeps at most {MOST_MOVES} moves");
            return Err(Error::new(ErrorKind::TooLarge, message));
        }
        let (now, _) = replay::play(&level.puzzle, self.moves.iter())
            .map_err(|reason| Error::new(ErrorKind::Invalid, reason))?;
        Ok((level, now))
    }

    pub(super) fn is_start(&self) -> bool {
        self.moves.is_empty()
    }
}

/// The level of a document that the page sent. No field of the page applies to that, so an error
/// has no advice.
pub(super) fn level_of(document: &Value) -> Result<Level, Error> {
    let level = read_one(document, &Settings::default());
    let level = level.map_err(|error| Error { advice: None, ..error })?;
    check_size(&level.puzzle)?;
    Ok(level)
}

/// Whether the page can show the puzzle.
///
/// # Errors
///
/// If it is too large.
pub fn check_size(puzzle: &Puzzle) -> Result<(), Error> {
    let size = frame::layout(puzzle);
    let switches = match puzzle {
        Puzzle::Panel(panel) if panel.pattern().is_none() => {
            panel.light_count().max(panel.button_count())
        }
        _ => 0,
    };
    if size.rows.max(size.cols) <= LONGEST_SIDE && switches <= MOST_SWITCHES {
        return Ok(());
    }
    let message = format!(
        "the playground takes at most {LONGEST_SIDE} cells a side or {MOST_SWITCHES} switches; \
         `allclear solve` takes more"
    );
    Err(Error::new(ErrorKind::TooLarge, message))
}

/// The answer from a position, with the sentences that the page shows.
#[derive(Clone, Debug, Serialize)]
pub(super) struct SearchReply {
    answer: Outcome,
    verdict: String,
    reason: Option<String>,
}

/// Finds the fewest moves from the position.
pub(super) fn search(position: &Position, budget: &Budget) -> Result<SearchReply, Error> {
    let (_, now) = position.play()?;
    let answer = Outcome::of(&now, &budget.clone().time_limit(SEARCH_TIME))?;
    let (verdict, reason) = (words::verdict(&now, &answer), words::reason(&now, &answer));
    Ok(SearchReply { answer, verdict, reason })
}
