//! Results for a person at a terminal.

pub(crate) mod analysis;
mod chart;
pub(crate) mod terminal;

use std::io::{self, Write};

use allclear::panel::Press;
use allclear::{Labels, Level, Puzzle};
use allclear_app::frame::{self, Frame};
use allclear_app::words::{self, printable};
use allclear_app::{Outcome, Solution, Status};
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
    level: &Level,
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
    if let Some(count) = words::solution_count(outcome) {
        writeln!(out, "{count}")?;
    }
    if detail == Detail::Verdict {
        return Ok(());
    }

    let heading = match puzzle {
        Puzzle::Land(_) => "Moves:",
        Puzzle::Panel(panel) if panel.press() != Press::Any => "Press in order:",
        _ => "Press:",
    };
    let solutions = match &outcome.all {
        Some(Ok(all)) if !all.listed().is_empty() => all.listed(),
        _ => outcome.solution().map(std::slice::from_ref).unwrap_or_default(),
    };
    for solution in solutions.iter().filter(|solution| solution.length() > 0) {
        moves(out, terminal, heading, solution, level.labels.as_ref())?;
    }
    if let Some(reason) = words::reason(puzzle, outcome) {
        writeln!(out, "{}", words::wrapped(reason.split(' '), terminal.width).join("\n"))?;
    }
    let Some(size) = frame::layout(puzzle) else { return Ok(()) };
    if !terminal.fits(size) {
        let remedy = if cfg!(feature = "pictures") { "; --picture FILE.png draws it" } else { "" };
        return writeln!(out, "The board is too large to show here{remedy}.");
    }
    writeln!(out)?;
    match detail {
        Detail::Steps => {
            let most = MOST_FRAMES.min(MOST_CELLS / size.area());
            let mut frames = Frame::steps(level, outcome, most);
            frames.extend(Frame::goal(puzzle));
            terminal.frames(out, &frames)
        }
        _ => terminal.frames(out, &start_and_goal(puzzle, Some(outcome))),
    }
}

fn start_and_goal(puzzle: &Puzzle, outcome: Option<&Outcome>) -> Vec<Frame> {
    match (Frame::start(puzzle, outcome), Frame::goal(puzzle)) {
        (Some(start), Some(goal)) => vec![Frame { caption: "start".to_owned(), ..start }, goal],
        (start, _) => Vec::from_iter(start),
    }
}

fn moves(
    out: &mut impl Write,
    terminal: Terminal,
    heading: &str,
    solution: &Solution,
    labels: Option<&Labels>,
) -> io::Result<()> {
    let mut names: Vec<_> = words::listed(solution, labels).take(MOST_MOVES + 1).collect();
    if names.len() > MOST_MOVES {
        names.splice(10.., ["... (--json lists them all)".to_owned()]);
    }
    let words = std::iter::once(heading.to_owned()).chain(names);
    writeln!(out, "{}", words::wrapped(words, terminal.width).join("\n"))
}
