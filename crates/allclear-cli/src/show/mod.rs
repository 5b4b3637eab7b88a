//! Results for a person at a terminal.

pub(crate) mod analysis;
mod chart;
pub(crate) mod terminal;

use std::io::{self, Write};

use allclear::Level;
use allclear_app::frame::{self, Frame};
use allclear_app::words::{self, printable};
use allclear_app::{AsPuzzle, Outcome, PuzzleRef, Solution, Status};
use anstyle::{AnsiColor, Style};

use terminal::Terminal;

/// Longer lists of moves are cut short.
const MOST_MOVES: usize = 2000;
/// The most frames of `--steps`, and the most cells in all of them.
const MOST_FRAMES: usize = 1000;
const MOST_CELLS: usize = 1 << 23;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Detail {
    Verdict,
    Moves,
    Steps,
}

pub(crate) fn answer(
    out: &mut impl Write,
    terminal: Terminal,
    level: &Level<impl AsPuzzle>,
    outcome: &Outcome,
    detail: Detail,
) -> io::Result<()> {
    let puzzle = &level.puzzle;
    let colour = match outcome.status() {
        Status::Optimal => AnsiColor::Green,
        Status::Impossible => AnsiColor::Red,
        _ => AnsiColor::Yellow,
    };
    writeln!(out, "{}", terminal.paint(Style::new().bold(), &printable(words::title(level))))?;
    writeln!(
        out,
        "{}",
        terminal.paint(colour.on_default().bold(), &words::verdict(puzzle, outcome))
    )?;
    if detail == Detail::Verdict {
        return Ok(());
    }

    if let Some(solution) = outcome.solution.as_ref().filter(|solution| solution.length() > 0) {
        let label = if matches!(solution, Solution::Moves(_)) { "Moves:" } else { "Press:" };
        writeln!(
            out,
            "{}",
            words::wrapped(
                std::iter::once(label.to_owned()).chain(listed(solution)),
                terminal.width
            )
            .join("\n")
        )?;
    }
    if let Some(reason) = words::reason(puzzle, outcome) {
        writeln!(out, "{}", words::wrapped(reason.split(' '), terminal.width).join("\n"))?;
    }
    let PuzzleRef::Board(puzzle) = puzzle.as_puzzle() else { return Ok(()) };
    let size = frame::layout(puzzle);
    if !terminal.fits(size) {
        let remedy = if cfg!(feature = "pictures") { "; --picture FILE.png draws it" } else { "" };
        return writeln!(out, "The board is too large to show here{remedy}.");
    }
    writeln!(out)?;
    match detail {
        Detail::Steps => {
            let most = MOST_FRAMES.min(MOST_CELLS / size.area());
            terminal.frames(out, &Frame::steps(puzzle, outcome, most))
        }
        _ => terminal.frames(out, &[Frame::overview(puzzle, outcome)]),
    }
}

/// The moves as words. The buttons of counters are each named once, with how often.
fn listed(solution: &Solution) -> Vec<String> {
    if let Solution::Counts(counts) = solution {
        let pressed = (1..).zip(counts).filter(|&(_, &times)| times > 0);
        return pressed.map(|(number, times)| format!("{number} (x{times})")).collect();
    }
    let is_long = solution.length() > MOST_MOVES;
    let rest = is_long.then(|| "... (--json lists them all)".to_owned());
    solution.names().take(if is_long { 10 } else { MOST_MOVES }).chain(rest).collect()
}
