//! What `analyze` found.

use std::io::{self, Write};

use allclear::Level;
use allclear_app::frames::Frame;
use allclear_app::{AnalyzeReply, CensusReport, words};

use super::chart;
use super::terminal::Terminal;

pub(crate) fn print(
    out: &mut impl Write,
    terminal: Terminal,
    level: &Level,
    reply: &AnalyzeReply,
) -> io::Result<()> {
    let (puzzle, notation) = (&level.puzzle, words::Notation::of(level));
    let fits = terminal.fits(puzzle.view().arrangement().size);
    writeln!(out, "{}", words::board(level))?;
    if let Some(equations) = reply.equations(puzzle) {
        writeln!(out, "{equations}")?;
    }
    match &reply.quiet_patterns {
        None => {}
        Some(quiet) if quiet.is_empty() => writeln!(out, "\n{}", reply.quiet_heading())?,
        Some(_) if !fits => {
            writeln!(out, "\nThe quiet patterns are too large to show here; --json lists them.")?;
        }
        Some(quiet) => {
            writeln!(out, "\n{}\n", reply.quiet_heading())?;
            let frames = quiet.iter().map(|presses| Frame::pressed(level, presses));
            if let Some(frames) = frames.collect::<Option<Vec<_>>>() {
                terminal.frames(out, &frames)?;
            } else {
                for presses in quiet {
                    super::moves(out, terminal, presses, &notation)?;
                }
            }
        }
    }
    if let Some(CensusReport { by_length, impossible, .. }) = &reply.census {
        let unit = words::units(puzzle);
        writeln!(out)?;
        chart::bars(out, terminal, unit, by_length, *impossible)?;
    }
    if let Some(hardest) = reply.hardest.clone().or(reply.census.as_ref().map(Into::into)) {
        writeln!(out, "\n{}\n", hardest.heading())?;
        if fits {
            terminal.frames(out, &super::start_and_goal(&hardest.start, None))?;
        } else {
            writeln!(out, "It is too large to show here; --json gives it.")?;
        }
    }
    Ok(())
}
