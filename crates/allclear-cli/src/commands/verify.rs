use std::io::Write;
use std::path::{Path, PathBuf};

use allclear::PuzzleError;
use allclear_app::words::{count, printable};
use allclear_app::{Claim, Finding, Need, Result, Runner, Total, Verdict, VerifyRequest, invalid};
use clap::{ArgGroup, Args};
use serde::de::DeserializeOwned;

use crate::failure::{Exit, report};
use crate::flags::{InputFlags, RunFlags, Stdin};
use crate::input::Source;
use crate::remedy::advised;
use crate::show;
use crate::show::terminal::Terminal;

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
        let runner = self.run.start()?;
        match &self.answer {
            Some(answers) => self.check_answers(answers, &runner),
            None => self.check_moves(self.moves.as_deref().unwrap_or_default(), &runner),
        }
    }

    fn check_moves(&self, moves: &str, runner: &Runner) -> Result<Exit> {
        let too_many = "--moves takes one puzzle, but the input has more; use --answer";
        let level = self
            .input
            .inputs(self.file.clone(), Need::Start, Stdin::Offered)
            .only_level(too_many)?;
        let finding = runner.run(&VerifyRequest::Moves(moves.to_owned()), &level)?;
        if self.steps {
            show::own_moves(&mut std::io::stdout(), Terminal::stdout(), &level, moves)?;
        }
        print("", &finding)
    }

    fn check_answers(&self, answers: &Path, runner: &Runner) -> Result<Exit> {
        let source = Source(answers);
        let stdin = if source.is_stdin() { Stdin::Ignored } else { Stdin::Offered };
        let inputs = self.input.inputs(self.file.clone(), Need::Start, stdin);
        if inputs.reads_stdin() && source.is_stdin() {
            return Err(invalid(
                "the puzzles and the answers cannot both come from standard input",
            ));
        }

        let text = source.text()?;
        let mut answers = Answers { source, text: &text, read: 0, total: Total::default() };
        let mut exit = Exit::PROVED;
        for (number, level) in (1_u64..).zip(inputs.levels()) {
            let claim = answers.next_claim(&mut exit)?;
            let level = match level {
                Ok(level) => level,
                Err(failure) => {
                    report(&failure);
                    exit = exit.and(Exit::after(&failure));
                    continue;
                }
            };
            if self.strict && claim.as_ref().is_some_and(Claim::is_unproved) {
                exit = exit.and(Exit::UNPROVED);
            }
            let finding = match claim {
                Some(claim) => runner.run(&VerifyRequest::Answer(claim), &level)?,
                None => Finding::wrong("it has no answer"),
            };
            let name = level.name.unwrap_or_else(|| format!("Puzzle {number}"));
            exit = exit.and(print(&format!("{name}: "), &finding)?);
        }
        if answers.next_claim(&mut exit)?.is_some() {
            exit = exit.and(print("", &Finding::wrong("there are more answers than puzzles"))?);
        }
        Ok(exit)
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
    /// Checks any totals that come before the next answer, and adds their verdicts to `exit`.
    fn next_claim(&mut self, exit: &mut Exit) -> Result<Option<Claim>> {
        while let Some(Ok(stated)) = self.next::<Total>() {
            let Total { total, left_out } = std::mem::take(&mut self.total);
            let sum = format!(
                "the answers add up to {total}, and leave out {}",
                count(left_out, "puzzle")
            );
            let is_right = stated == Total { total, left_out };
            let finding = if is_right { Finding::right(sum) } else { Finding::wrong(sum) };
            *exit = exit.and(print("Total: ", &finding)?);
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

fn print(label: &str, finding: &Finding) -> Result<Exit> {
    let (exit, word) = match finding.verdict {
        Verdict::Right => (Exit::PROVED, "Right"),
        Verdict::Wrong => (Exit::WRONG, "Wrong"),
        Verdict::Unconfirmed => (Exit::UNPROVED, "Unconfirmed"),
    };
    let reason = advised(&finding.reason, finding.advice.as_ref());
    writeln!(std::io::stdout(), "{}", printable(format_args!("{label}{word}: {reason}.")))?;
    Ok(exit)
}
