//! The search behind a hint or a solution.

use std::time::Duration;

use allclear::Answer;
use serde::Serialize;

use super::known::Known;
use super::position::{MAX_MOVES, Position};
use super::sentences;
use crate::{Error, Outcome, Runner, SolveRequest, Status, words};

const SEARCH_TIME: Duration = Duration::from_secs(30);

/// The answer from a position, with the sentences that the page shows.
#[derive(Clone, Debug, Serialize)]
pub(super) struct SearchReply {
    answer: Outcome,
    verdict: String,
    reason: Option<String>,
    /// The verdict and the reason, as they bear on a game that may be under way.
    summary: String,
    /// As many of the answer's moves as the game has room for.
    plan: Vec<String>,
    /// The first move, and what follows it.
    hint: Option<String>,
    known: Known,
}

/// Finds the fewest moves from the position.
pub(super) fn search(position: &Position, runner: &Runner) -> Result<SearchReply, Error> {
    let (level, now) = position.play()?;
    let (made, earlier) = (position.made(&level), position.known.unwrap_or_default());
    let left = level.with_puzzle(now.clone());
    let mut answer = runner.within(SEARCH_TIME).run(&SolveRequest::default(), &left)?.outcome;
    let mut known = earlier.after_search(made, &answer);

    // An earlier search may have proved what this one, cut short, has only found.
    if answer.length().is_some_and(|length| known.fewest() == Some(made + length)) {
        answer =
            answer.solution().cloned().map_or(answer, |solution| Answer::Optimal(solution).into());
    }
    // The moves are to blame for a dead end only if the start had a solution.
    if answer.status() == Status::Impossible && known.best.is_none() && !known.impossible {
        known = known.after_glance(&level, runner);
    }
    let mut names = answer.solution().into_iter().flat_map(words::names);
    let plan: Vec<_> = names.by_ref().take(MAX_MOVES - position.moves.len()).collect();
    let is_cut_short = names.next().is_some();
    drop(names);
    let mut summary = sentences::summary(&left, made, &answer, known);
    if is_cut_short {
        summary = format!("{summary} The playground shows only the first {}.", plan.len());
    }
    Ok(SearchReply {
        verdict: words::verdict(&now, &answer),
        reason: words::reason(&left, &answer),
        summary,
        plan,
        hint: sentences::hint(&now, &answer),
        answer,
        known,
    })
}
