use std::io::{Write, stdout};
use std::path::PathBuf;

use allclear::PuzzleError;
use allclear_app::words::printable;
use allclear_app::{
    Claim, Finding, Need, Reply, Request, Result, Runner, Total, VerifyRequest, invalid,
};
use clap::{ArgGroup, Args};
use serde::de::DeserializeOwned;

use crate::failure::Exit;
use crate::flags::{InputFlags, RunFlags, Stdin};
use crate::input::Source;
use crate::printer::{Printer, Style};
use crate::show::terminal::Terminal;
use crate::show::{self, Detail};

/// Replay moves, or check the answers of `solve --json`
///
/// Moves and witnesses are checked cell by cell, apart from the solvers. What no replay can show,
/// such as that nothing is shorter, is put to the solver for 2 seconds unless --time-limit says
/// otherwise. It exits 1 if anything is wrong, 2 if it cannot be read, and 3 if anything is unconfirmed.
#[derive(Args)]
#[command(group = ArgGroup::new("claim").required(true), after_help = "\
Examples:
  allclear verify examples/outbreak.txt --moves \"S W W NE\" --steps
  allclear solve examples/levels.jsonl --json | allclear verify examples/levels.jsonl --answer -")]
pub(crate) struct Verify {
    /// The puzzles [default: standard input]. `panel` with --size is an unlit panel
    file: Option<PathBuf>,
    /// Compass points, or buttons by their labels or numbers, with spaces or commas between them; -3 or "3 back 1" is a press back
    #[arg(long, group = "claim", allow_hyphen_values = true)]
    moves: Option<String>,
    /// A file with one line of JSON for each puzzle
    #[arg(long, value_name = "FILE", group = "claim")]
    answer: Option<PathBuf>,
    /// With --moves: show the board before each move, and at the end
    #[arg(long, conflicts_with = "answer")]
    steps: bool,
    /// Exit with 3 also on an answer that is right, but claims no proof
    #[arg(long)]
    strict: bool,
    #[command(flatten)]
    input: InputFlags,
    #[command(flatten)]
    run: RunFlags,
}

impl Verify {
    pub(crate) fn run(self) -> Result<Exit> {
        let (runner, mut printer) =
            (self.run.start()?, Printer::new(Style::Words(Detail::Verdict)));
        match &self.answer {
            Some(answers) => self.check_answers(Source(answers), &runner, &mut printer)?,
            None => self.check_moves(&runner, &mut printer)?,
        }
        Ok(printer.exit)
    }

    fn check_moves(&self, runner: &Runner, printer: &mut Printer) -> Result<()> {
        let moves = self.moves.as_deref().unwrap_or_default();
        let inputs = self.input.inputs(self.file.clone(), Need::Start, Stdin::Offered);
        let level =
            inputs.only_level("--moves takes one puzzle, but the input has more; use --answer")?;
        let reply = runner.run(&Request::Verify(VerifyRequest::Moves(moves.to_owned())), &level)?;
        if self.steps {
            show::own_moves(&mut stdout(), Terminal::stdout(), &level, moves)?;
        }
        printer.reply(&mut stdout(), &level, &reply)
    }

    fn check_answers(
        &self,
        source: Source<'_>,
        runner: &Runner,
        printer: &mut Printer,
    ) -> Result<()> {
        let stdin = if source.is_stdin() { Stdin::Ignored } else { Stdin::Offered };
        let inputs = self.input.inputs(self.file.clone(), Need::Start, stdin);
        if inputs.reads_stdin() && source.is_stdin() {
            return Err(invalid(
                "the puzzles and the answers cannot both come from standard input",
            ));
        }

        let text = source.text()?;
        let mut answers = Answers { source, text: &text, read: 0, total: Total::default() };
        for (number, level) in (1_u64..).zip(inputs.levels()) {
            let claim = answers.next_claim(printer)?;
            let Ok(level) = level.inspect_err(|error| printer.report(error)) else { continue };
            if self.strict && claim.as_ref().is_some_and(Claim::is_unproved) {
                printer.exit = printer.exit.and(Exit::UNPROVED);
            }
            let reply = match claim {
                Some(claim) => {
                    runner.run(&Request::Verify(VerifyRequest::Answer(claim.into())), &level)?
                }
                None => Reply::Verify(Finding::wrong("it has no answer")),
            };
            let name = level.name.as_ref().map_or_else(|| format!("Puzzle {number}"), printable);
            write!(stdout(), "{name}: ")?;
            printer.reply(&mut stdout(), &level, &reply)?;
        }
        if answers.next_claim(printer)?.is_some() {
            printer
                .finding(&mut stdout(), &Finding::wrong("there are more answers than puzzles"))?;
        }
        Ok(())
    }
}

/// What `solve --json` printed: answers, and perhaps a total after each batch of them.
struct Answers<'a> {
    source: Source<'a>,
    text: &'a str,
    /// How many bytes of the text have been used.
    read: usize,
    /// The total of the answers since the last line that gave one.
    total: Total,
}

impl Answers<'_> {
    /// Checks any totals that come before the next answer, and prints their verdicts.
    fn next_claim(&mut self, printer: &mut Printer) -> Result<Option<Claim>> {
        while let Some(Ok(stated)) = self.next::<Total>() {
            write!(stdout(), "Total: ")?;
            printer.finding(&mut stdout(), &std::mem::take(&mut self.total).check(stated))?;
        }
        let claim = self.next::<Claim>().transpose().map_err(|error| self.unreadable(&error))?;
        Ok(claim.inspect(|claim| self.total.add(claim.status(), claim.length())))
    }

    /// Moves on only if the next value is a `T`.
    fn next<T: DeserializeOwned>(&mut self) -> Option<serde_json::Result<T>> {
        let mut values = serde_json::Deserializer::from_str(&self.text[self.read..]).into_iter();
        Some(values.next()?.inspect(|_| self.read += values.byte_offset()))
    }

    /// The error's place counts from where the last value ended.
    fn unreadable(&self, error: &serde_json::Error) -> PuzzleError {
        let mut before = self.text[..self.read].split('\n');
        let in_line = before.next_back().filter(|_| error.line() == 1).map_or(0, str::len);
        let (line, column) = (before.count() + error.line(), in_line + error.column());
        let place = format!(" at line {} column {}", error.line(), error.column());
        let cause = error.to_string().replace(&place, "");
        invalid(format_args!("{}:{line}:{column}: {cause}", self.source))
    }
}
