//! Prints the reply of any job, and keeps what the replies add up to.

use std::io::Write;

use allclear::format::{Format, write};
use allclear::{Level, PuzzleError};
use allclear_app::words::{self, printable};
use allclear_app::{AnalyzeReply, Finding, Reply, Result, Tally, Verdict, invalid};
use serde::Serialize;

use crate::batch::Item;
use crate::failure::{Exit, note, report};
use crate::output::{error_line, json_line};
use crate::remedy::advised;
use crate::repeats::Repeats;
use crate::show::terminal::Terminal;
use crate::show::{self, Detail};

/// How the flags want a reply.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Style {
    Json,
    Words(Detail),
    /// Only its puzzles, as a file would have them.
    Puzzles(Format),
}

pub(crate) struct Printer {
    style: Style,
    terminal: Terminal,
    repeats: Repeats,
    pub(crate) tally: Tally,
    /// The worst that has been printed.
    pub(crate) exit: Exit,
}

/// An analysis has no name of its own, and in a batch it needs one.
#[derive(Serialize)]
struct Named<'a> {
    #[serde(skip_serializing_if = "Option::is_none")]
    name: Option<&'a str>,
    #[serde(flatten)]
    reply: &'a AnalyzeReply,
}

impl Printer {
    pub(crate) fn new(style: Style) -> Self {
        let (repeats, tally) = (Repeats::default(), Tally::default());
        Self { style, terminal: Terminal::stdout(), repeats, tally, exit: Exit::PROVED }
    }

    /// Prints what came of one puzzle of a batch.
    #[inline]
    pub(crate) fn item(
        &mut self,
        out: &mut impl Write,
        file: &str,
        item: Item<'_, Reply>,
    ) -> Result<()> {
        let (puzzle, reply) = match item {
            Ok((puzzle, Ok(reply))) => (puzzle, reply),
            Ok((puzzle, Err(error))) => {
                return self.error(out, &error.clone().with_origin(puzzle.location(file)));
            }
            Err(error) => return self.error(out, error),
        };
        if self.style != Style::Json && self.tally.puzzles > self.tally.errors {
            writeln!(out)?;
        }
        self.reply(out, &puzzle.level, reply)?;
        if let Reply::Solve(reply) = reply
            && let Some(par) = reply.wrong_par()
        {
            out.flush()?;
            let verdict = words::verdict(&puzzle.level, &reply.outcome);
            note(format_args!("{}: the par of {par} is wrong. {verdict}", puzzle.location(file)));
        }
        Ok(())
    }

    #[inline]
    pub(crate) fn reply(
        &mut self,
        out: &mut impl Write,
        level: &Level,
        reply: &Reply,
    ) -> Result<()> {
        match (reply, self.style) {
            (Reply::Solve(reply), Style::Words(detail)) => {
                show::answer(out, self.terminal, level, &reply.outcome, detail)?;
            }
            (Reply::Analyze(reply), Style::Json) => {
                json_line(out, &Named { name: level.name.as_deref(), reply })?;
            }
            (Reply::Analyze(reply), _) => show::analysis::print(out, self.terminal, level, reply)?,
            (Reply::Verify(finding), _) => self.finding(out, finding)?,
            (Reply::Generate(reply), Style::Puzzles(format)) => {
                if reply.limit.is_none() || !reply.puzzles.is_empty() {
                    out.write_all(write(&reply.puzzles, format).map_err(invalid)?.as_bytes())?;
                }
                reply.shortfall("are printed").into_iter().for_each(note);
            }
            _ => json_line(out, reply)?,
        }
        self.tally.add(level, reply);
        if !reply.is_proved() {
            self.exit = self.exit.and(Exit::UNPROVED);
        }
        Ok(())
    }

    pub(crate) fn finding(&mut self, out: &mut impl Write, finding: &Finding) -> Result<()> {
        if finding.verdict == Verdict::Wrong {
            self.exit = self.exit.and(Exit::WRONG);
        }
        Ok(writeln!(out, "{}.", printable(advised(finding, finding.advice.as_ref())))?)
    }

    /// Prints the error that stands in for a puzzle's reply, unless one like it has been printed.
    fn error(&mut self, out: &mut impl Write, error: &PuzzleError) -> Result<()> {
        self.tally.add_error();
        if self.style == Style::Json {
            error_line(out, error)?;
        }
        if let Some((origin, (line, _))) = error.origin().zip(error.line_and_column())
            && !self.repeats.is_new(error.message(), format!("{origin}:{line}"))
        {
            return Ok(());
        }
        out.flush()?;
        self.report(error);
        Ok(())
    }

    /// Prints an error that does not stop the command.
    pub(crate) fn report(&mut self, error: &PuzzleError) {
        report(error);
        self.exit = self.exit.and(Exit::after(error));
    }

    /// Ends a batch with a note on the errors that were not printed.
    pub(crate) fn finish(self) -> (Tally, Exit) {
        self.repeats.report();
        (self.tally, self.exit)
    }
}
