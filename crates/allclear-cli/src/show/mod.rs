//! Results for a person at a terminal.

pub(crate) mod analysis;
mod chart;
pub(crate) mod terminal;

use std::io::{self, Write};

use allclear::{Level, Puzzle};
use allclear_app::frame::{self, Frame};
use allclear_app::words::{self, printable};
use allclear_app::{Outcome, Status};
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
    if detail == Detail::Verdict {
        return Ok(());
    }

    if let Some(solution) = outcome.solution.as_ref().filter(|solution| solution.length() > 0) {
        let label = if matches!(puzzle, Puzzle::Land(_)) { "Moves:" } else { "Press:" };
        let is_long = solution.length() > MOST_MOVES;
        let names = solution.names().take(if is_long { 10 } else { MOST_MOVES });
        let rest = is_long.then(|| "... (--json lists them all)".to_owned());
        writeln!(
            out,
            "{}",
            words::wrapped(
                std::iter::once(label.to_owned()).chain(names).chain(rest),
                terminal.width
            )
            .join("\n")
        )?;
    }
    if let Some(reason) = words::reason(puzzle, outcome) {
        writeln!(out, "{}", words::wrapped(reason.split(' '), terminal.width).join("\n"))?;
    }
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
