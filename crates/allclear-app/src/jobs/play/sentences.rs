//! What the page says of a game in progress.

use allclear::{Level, Move, Progress};

use super::act::heading;
use super::known::Known;
use crate::board::Board;
use crate::terms::Terms;
use crate::text::capitalised;
use crate::words::{self, count, wording};
use crate::{Outcome, Status};

/// What there is to do, or how the game has ended.
pub(super) fn task(left: &Level, board: &Board, made: usize, known: Known) -> String {
    let end = match (board.legal.is_empty(), made) {
        _ if left.puzzle.view().wrong_tiles() == 0 => {
            "This board is already solved. Enter another start, or generate one."
        }
        _ if known.impossible => "This puzzle has no solution. Solve says why.",
        (true, 0) => "No move can be made on this board.",
        (true, _) => "No move is left. Undo, or restart.",
        (false, _) => {
            return format!("{} {}", words::task(left), wording(&left.puzzle).how_to_move(left));
        }
    };
    end.to_owned()
}

/// The score of a game that was won in `made` moves. `stated` is a par that is not refuted.
pub(super) fn win(made: usize, known: Known, stated: Option<usize>) -> String {
    let clear = format!("All clear in {}", count(made, "move"));
    match (known.fewest(), stated, known.best) {
        (Some(par), ..) if made == par => format!("{clear}. That is par!"),
        (Some(par), ..) => format!("{clear}, {} over par.", made - par),
        (_, Some(par), _) if made == par => format!("{clear}: the stated par, not proved fewest."),
        (_, Some(par), _) => format!("{clear}, {} over the stated par.", made - par),
        (.., Some(best)) if best < made => format!("{clear}, but it can be done in {best}."),
        _ => format!("{clear}, not proved fewest."),
    }
}

pub(super) fn wrong_par(stated: usize) -> String {
    format!("Its stated par of {stated} is wrong.")
}

/// A legal move, as an order to a person.
pub(super) fn instruction(left: &Level, next: Move) -> String {
    let step = match next {
        Move::Drive(way) => return format!("Drive {} ({way}).", heading(way)),
        Move::Press(step) => step,
    };
    let label = left.button_names().and_then(|labels| labels.names().get(step.button()).cloned());
    let terms = Terms::of(left);
    let numbered = || format!("{} {}", terms.button, step.button() + 1);
    let button = label.map_or_else(numbered, words::printable);
    let place = wording(&left.puzzle).place(left, step.button());
    let at = place.map(|place| format!(", at {place}")).unwrap_or_default();
    if left.puzzle.view().controls().turns_back {
        format!("{} {button} {}{at}.", capitalised(terms.verb_or("turn")), terms.way(step.sign()))
    } else {
        format!("{} {button}{at}.", capitalised(terms.verb_or("press")))
    }
}

pub(super) fn hint(left: &Level, answer: &Outcome) -> Option<String> {
    let solution = answer.solution()?;
    let first = instruction(left, solution.runs().next()?.0);
    let length = words::length(left, solution.length());
    Some(match answer.status() {
        Status::Optimal => format!("{first} From here it takes {length}, proved fewest."),
        _ => format!("{first} That begins a solution of {length}, not proved fewest."),
    })
}

/// The answer from the position after `made` moves.
pub(super) fn summary(left: &Level, made: usize, answer: &Outcome, known: Known) -> String {
    if let Some(nearest) = words::nearest(left, answer) {
        return format!("It cannot be solved. {nearest}");
    }
    let verdict = match answer.status() {
        Status::Impossible if known.impossible => words::verdict(left, answer),
        Status::Impossible if known.best.is_some() => {
            "It can no longer be solved from here, so undo or restart.".to_owned()
        }
        Status::Impossible => "It cannot be solved from here.".to_owned(),
        _ if made > 0 => {
            format!("After {}: {}", count(made, "move"), words::prospect(left, answer))
        }
        _ => words::prospect(left, answer),
    };
    words::reason(left, answer).into_iter().fold(verdict, |text, reason| format!("{text} {reason}"))
}

/// The bounds of a search that is still running.
pub(crate) fn bounds(progress: &Progress) -> String {
    let found = progress.best().map_or("No solution yet".to_owned(), |best| {
        format!("The best so far has {}", count(best, "move"))
    });
    format!("{found}, and it takes at least {}.", progress.lower_bound())
}
