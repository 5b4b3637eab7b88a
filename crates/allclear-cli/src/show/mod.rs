//! Results for a person at a terminal.

pub(crate) mod analysis;
mod chart;
pub(crate) mod terminal;

use std::io::{self, Write};

use allclear::view::Action;
use allclear::{Level, Solution};
use allclear_app::frames::Frame;
use allclear_app::words::{self, Notation, printable};
use allclear_app::{Outcome, Status};
use anstyle::{AnsiColor, Style};

use terminal::Terminal;

/// Longer lists of moves are cut short.
const MAX_MOVES: usize = 2000;
/// The most frames of `--steps`, and the most cells in all of them.
const MAX_FRAMES: usize = 1000;
const MAX_CELLS: usize = 1 << 23;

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
        terminal.paint(colour.on_default().bold(), &words::verdict(level, outcome))
    )?;
    if let Some(count) = words::solution_count(outcome) {
        writeln!(out, "{count}")?;
    }
    let nearest = words::nearest(level, outcome);
    if detail == Detail::Verdict {
        return nearest.map_or(Ok(()), |nearest| writeln!(out, "{nearest}"));
    }

    let notation = Notation::of(level);
    let solutions = match &outcome.all {
        Some(Ok(all)) if !all.listed().is_empty() => all.listed(),
        _ => outcome.solution().map(std::slice::from_ref).unwrap_or_default(),
    };
    for solution in solutions.iter().filter(|solution| solution.length() > 0) {
        moves(out, terminal, solution, &notation)?;
    }
    for remark in words::reason(level, outcome).into_iter().chain(nearest) {
        writeln!(out, "{}", words::wrapped(remark.split(' '), terminal.width).join("\n"))?;
    }
    let way = outcome.way_to_nearest();
    if let Some(way) = way {
        moves(out, terminal, way, &notation)?;
    }
    // Counters all start at 0, so only their steps are worth showing.
    if puzzle.view().controls().action == Action::Tally && detail != Detail::Steps {
        return Ok(());
    }
    let size = puzzle.view().arrangement().size;
    if !terminal.fits(size) {
        let remedy = if cfg!(feature = "pictures") { "; --picture FILE.png draws it" } else { "" };
        return writeln!(out, "The board is too large to show here{remedy}.");
    }
    writeln!(out)?;
    let mut frames;
    if detail == Detail::Steps {
        frames = Frame::steps(level, outcome, MAX_FRAMES.min(MAX_CELLS / size.area()));
        frames.extend(Frame::goal(level));
    } else {
        frames = start_and_goal(level, Some(outcome));
        frames.extend(way.and_then(|_| Frame::steps(level, outcome, 2).pop()));
    }
    terminal.frames(out, &frames)
}

/// The boards that a person's own moves pass through.
pub(crate) fn own_moves(
    out: &mut impl Write,
    terminal: Terminal,
    level: &Level,
    moves: &str,
) -> io::Result<()> {
    let size = level.puzzle.view().arrangement().size;
    if !terminal.fits(size) {
        return writeln!(out, "The board is too large to show here.");
    }
    let mut frames = Frame::steps_of(level, moves, MAX_FRAMES.min(MAX_CELLS / size.area()));
    frames.extend(Frame::goal(level));
    terminal.frames(out, &frames)?;
    writeln!(out)
}

fn start_and_goal(level: &Level, outcome: Option<&Outcome>) -> Vec<Frame> {
    [Frame::start(level, outcome)].into_iter().chain(Frame::goal(level)).collect()
}

fn moves(
    out: &mut impl Write,
    terminal: Terminal,
    solution: &Solution,
    notation: &Notation,
) -> io::Result<()> {
    let mut names: Vec<_> = words::listed(solution, notation).take(MAX_MOVES + 1).collect();
    if names.len() > MAX_MOVES {
        names.splice(10.., ["... (--json lists them all)".to_owned()]);
    }
    let words = std::iter::once(notation.heading()).chain(names);
    writeln!(out, "{}", words::wrapped(words, terminal.width).join("\n"))
}
