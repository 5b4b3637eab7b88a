//! Puzzles and answers in sentences, for the terminal, the pictures and the playground alike.

mod counters;
mod kind;
mod land;
pub(crate) mod lesson;
mod panel;

use allclear::view::Action;
use allclear::{Level, Puzzle};
pub(crate) use kind::wording;
pub(crate) use panel::analysis;

pub use crate::notation::{Notation, button, listed, names};
use crate::terms::Terms;
pub use crate::text::{count, printable, state, wrapped};
use crate::{Outcome, Status};

/// What a solution's length counts: a `move` on a land or where a turn may be of any amount, and
/// otherwise a `press`.
fn unit(puzzle: &Puzzle) -> &'static str {
    let controls = puzzle.view().controls();
    if controls.action == Action::Drive || controls.counts_runs { "move" } else { "press" }
}

/// `moves` or `presses`.
pub fn units(puzzle: &Puzzle) -> &'static str {
    if unit(puzzle) == "move" { "moves" } else { "presses" }
}

/// `2 moves` or `2 presses`.
pub fn moves(puzzle: &Puzzle, number: usize) -> String {
    count(number, unit(puzzle))
}

/// The same in the level's own word for a press, such as `2 slides`.
pub(crate) fn length(level: &Level, number: usize) -> String {
    match unit(&level.puzzle) {
        "press" => count(number, Terms::of(level).verb_or("press")),
        other => count(number, other),
    }
}

/// The `kind` of the puzzle's document.
pub fn kind_name(puzzle: &Puzzle) -> &'static str {
    wording(puzzle).kind_name()
}

/// The kind and the size, and any rule that is not the default.
pub fn board(level: &Level) -> String {
    wording(&level.puzzle).board(level)
}

/// The [`board`] and the goal.
pub fn description(level: &Level) -> String {
    match wording(&level.puzzle).goal_name(level) {
        Some(goal) => format!("{}, goal {goal}", board(level)),
        None => board(level),
    }
}

/// The name and the [`description`].
pub fn title(level: &Level) -> String {
    match &level.name {
        Some(name) => format!("{name}: {}", description(level)),
        None => description(level),
    }
}

/// What a player is to do, as a sentence.
pub fn task(level: &Level) -> String {
    wording(&level.puzzle).task(level)
}

/// What was found, and how much of it is proved.
pub fn verdict(level: &Level, outcome: &Outcome) -> String {
    finding("Solved", level, outcome)
}

/// The same for a player, who has yet to make the moves.
pub(crate) fn prospect(level: &Level, outcome: &Outcome) -> String {
    finding("It can be solved", level, outcome)
}

fn finding(solved: &str, level: &Level, outcome: &Outcome) -> String {
    let length = length(level, outcome.length().unwrap_or(0));
    let bound = outcome.lower_bound().unwrap_or(0);
    let limit = outcome.limit().map(|limit| limit.to_string()).unwrap_or_default();
    match outcome.status() {
        Status::Optimal if bound == 0 => "Already solved: 0 moves, proved fewest.".to_owned(),
        Status::Optimal => match outcome.fewest_runs {
            Some(Err(limit)) => {
                format!(
                    "{solved} in {length}, proved fewest. Its runs are not proved fewest: {limit}."
                )
            }
            Some(Ok(())) | None => format!("{solved} in {length}, proved fewest."),
        },
        Status::Impossible => "Impossible, proved.".to_owned(),
        Status::Feasible => {
            format!("{solved} in {length}, not proved fewest: {limit}. It takes at least {bound}.")
        }
        Status::Unknown | Status::Error => {
            format!("No solution found, and none ruled out: {limit}. It takes at least {bound}.")
        }
    }
}

/// So many lights, as the level's game calls them.
pub(crate) fn lights(level: &Level, number: usize) -> String {
    count(number, wording(&level.puzzle).noun(level))
}

/// How near an impossible panel can be brought to its goal, if that was asked.
pub fn nearest(level: &Level, outcome: &Outcome) -> Option<String> {
    let nearest = outcome.nearest.as_ref()?;
    let wrong = lights(level, nearest.wrong);
    let ending = match nearest.moves.length() {
        0 => format!("The start is the nearest, with {wrong} wrong"),
        moves => format!("The nearest has {wrong} wrong after {}", length(level, moves)),
    };
    Some(match nearest.limit {
        None => format!("{ending}, and it is proved that no ending has fewer."),
        Some(limit) => format!("{ending}, not proved nearest: {limit}."),
    })
}

/// What a running search knows, as phrases.
pub fn bounds(lower_bound: usize, best: Option<usize>) -> Vec<String> {
    let least = (lower_bound > 0).then(|| format!("at least {lower_bound}"));
    least.into_iter().chain(best.map(|best| format!("best so far {best}"))).collect()
}

/// How many shortest solutions there are, if that was asked and there is a solution.
pub fn solution_count(outcome: &Outcome) -> Option<String> {
    outcome.solution()?;
    Some(match outcome.all.as_ref()? {
        Ok(all) if all.is_unique() => "No other solution is as short.".to_owned(),
        Ok(all) => format!("There are {} shortest solutions.", all.count()),
        Err(limit) => format!("The shortest solutions were not counted: {limit}."),
    })
}

/// Why the puzzle is impossible, if it is.
pub fn reason(level: &Level, outcome: &Outcome) -> Option<String> {
    let is_impossible = outcome.status() == Status::Impossible;
    is_impossible.then(|| wording(&level.puzzle).why_impossible(level, outcome.witness()))
}

/// The rank and the nullity.
pub(crate) fn rank(rank: usize, nullity: usize) -> String {
    format!("Rank {rank}, nullity {nullity}.")
}
