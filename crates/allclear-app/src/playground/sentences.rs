//! What the page says of a game in progress.

use allclear::land::Direction;
use allclear::panel::Step;
use allclear::{Level, Progress, Puzzle};

use super::board::Board;
use super::known::Known;
use super::lesson;
use crate::words::{self, count};
use crate::{Outcome, Status};

/// What there is to do, or how the game has ended.
pub(super) fn task(now: &Puzzle, board: &Board, made: usize, known: Known) -> String {
    let end = match now {
        _ if board.solved => "This board is already solved. Change it, or generate one.",
        _ if known.impossible => "This puzzle has no solution. Solve says why.",
        Puzzle::Panel(panel)
            if board.legal.is_empty()
                && (0..panel.button_count()).any(|at| panel.allows(Step::back(at))) =>
        {
            "Only a press back is left. Solve makes those."
        }
        _ if board.legal.is_empty() && made > 0 => "No move is left. Undo, or restart.",
        _ if board.legal.is_empty() => "No move can be made on this board.",
        puzzle => return format!("{} {}", lesson::goal(now), how_to_move(puzzle)),
    };
    end.to_owned()
}

fn how_to_move(puzzle: &Puzzle) -> &'static str {
    match puzzle {
        Puzzle::Land(_) => "Tap an arrow to drive there.",
        Puzzle::Panel(panel) if panel.has_buttons_on_lights() => match panel.press().wants_lit() {
            None => "Tap a light to press it.",
            Some(true) => "Tap a lit one to press it.",
            Some(false) => "Tap an unlit one to press it.",
        },
        _ => "Tap a button under the board.",
    }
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
pub(super) fn instruction(now: &Puzzle, name: &str) -> String {
    const WAYS: [&str; 8] = [
        "up",
        "up and right",
        "right",
        "down and right",
        "down",
        "down and left",
        "left",
        "up and left",
    ];
    let (name, way) = name.strip_prefix('-').map_or((name, ""), |name| (name, " back"));
    let place = match now {
        Puzzle::Land(_) => {
            let way = name.parse().map_or("", |way: Direction| WAYS[way as usize]);
            return format!("Drive {way} ({name}).");
        }
        Puzzle::Panel(panel) => {
            let button = name.parse::<usize>().ok().and_then(|number| number.checked_sub(1));
            panel.size().zip(button).and_then(|(size, at)| size.cells().nth(at))
        }
        Puzzle::Counters(_) => None,
    };
    match place {
        Some(cell) => format!("Press button {name}{way}, at {cell}."),
        None => format!("Press button {name}{way}."),
    }
}

pub(super) fn hint(now: &Puzzle, answer: &Outcome) -> Option<String> {
    let solution = answer.solution()?;
    let first = instruction(now, &words::names(solution).next()?);
    let length = words::moves(now, solution.length());
    Some(match answer.status() {
        Status::Optimal => format!("{first} From here it takes {length}, proved fewest."),
        _ => format!("{first} That begins a solution of {length}, not proved fewest."),
    })
}

/// The answer from the position after `made` moves.
pub(super) fn summary(left: &Level, made: usize, answer: &Outcome, known: Known) -> String {
    let now = &left.puzzle;
    let verdict = match answer.status() {
        Status::Impossible if known.impossible => words::verdict(now, answer),
        Status::Impossible if known.best.is_some() => {
            "It can no longer be solved from here, so undo or restart.".to_owned()
        }
        Status::Impossible => "It cannot be solved from here.".to_owned(),
        _ if made > 0 => format!("After {}: {}", count(made, "move"), words::verdict(now, answer)),
        _ => words::verdict(now, answer),
    };
    words::reason(left, answer).into_iter().fold(verdict, |text, reason| format!("{text} {reason}"))
}

/// The bounds of a search that is still running.
pub(super) fn bounds(progress: &Progress) -> String {
    let found = progress.best().map_or("No solution yet".to_owned(), |best| {
        format!("The best so far has {}", count(best, "move"))
    });
    format!("{found}, and it takes at least {}.", progress.lower_bound())
}
