use std::io::Write;
use std::path::{Path, PathBuf};

use allclear::Budget;
use allclear_app::words::printable;
use allclear_app::{Claim, Finding, VERIFY_TIME, Verdict, verify_answer, verify_moves};
use clap::{ArgGroup, Args};

use crate::failure::{Exit, Failure};
use crate::flags::{ReadFlags, RunFlags};
use crate::input::{self, Source};
use crate::remedy::advised;

/// Replay moves, or check the answers of `solve --json`
///
/// Moves and witnesses are checked cell by cell, apart from the solvers. A claim that no replay can
/// show, that nothing is shorter or that a puzzle with no witness is impossible, is put to the
/// solver for 2 seconds unless --time-limit says otherwise.
#[derive(Args)]
#[command(group = ArgGroup::new("claim").required(true), after_help = "\
Examples:
  allclear verify examples/outbreak.txt --moves \"S W W NE\"
  allclear solve examples/levels.jsonl --json | allclear verify examples/levels.jsonl --answer -")]
pub(crate) struct Verify {
    /// The puzzles [default: standard input, or with --size an unlit panel]
    file: Option<PathBuf>,
    /// Compass points or button numbers, with spaces or commas between them
    #[arg(long, group = "claim", allow_hyphen_values = true)]
    moves: Option<String>,
    /// A file with one line of JSON for each puzzle
    #[arg(long, value_name = "FILE", group = "claim")]
    answer: Option<PathBuf>,
    /// Exit with 3 if any claim could not be confirmed, a lower bound too
    #[arg(long)]
    strict: bool,
    #[command(flatten)]
    read: ReadFlags,
    #[command(flatten)]
    run: RunFlags,
}

impl Verify {
    pub(crate) fn run(self) -> Result<Exit, Failure> {
        let limits = self.run.start(Some(VERIFY_TIME))?;
        match &self.answer {
            Some(answers) => self.check_answers(answers, &limits.budget()),
            None => self.check_moves(self.moves.as_deref().unwrap_or_default()),
        }
    }

    fn check_moves(&self, moves: &str) -> Result<Exit, Failure> {
        let too_many = "--moves takes one puzzle, but the input has more; use --answer";
        let level = input::only_level(self.file.clone(), self.read.options(), too_many)?;
        self.print("", &verify_moves(&level.puzzle, moves))
    }

    fn check_answers(&self, answers: &Path, budget: &Budget) -> Result<Exit, Failure> {
        let (source, options) = (Source(answers), self.read.options());
        let are_puzzles_piped = self
            .file
            .as_ref()
            .map_or(!input::is_described(&options), |file| Source(file).is_stdin());
        if are_puzzles_piped && source.is_stdin() {
            return Err(Failure::bad(
                "the puzzles and the answers cannot both come from standard input",
            ));
        }

        let text = source.text()?;
        let mut claims = serde_json::Deserializer::from_str(&text).into_iter::<Claim>();
        let mut next_claim = || {
            claims.next().transpose().map_err(|error| {
                Failure::bad(format_args!("{source}:{}:{}: {error}", error.line(), error.column()))
            })
        };
        let mut exit = Exit::PROVED;
        for (number, level) in (1_u64..).zip(input::levels(self.file.clone(), options)) {
            let claim = next_claim()?;
            exit = exit.and(match level {
                Ok(level) => {
                    let finding = claim.map_or_else(
                        || Finding::wrong("it has no answer"),
                        |claim| verify_answer(&level.puzzle, &claim, budget),
                    );
                    let name = level.name.unwrap_or_else(|| format!("Puzzle {number}"));
                    self.print(&format!("{name}: "), &finding)?
                }
                Err(failure) => {
                    failure.report();
                    failure.exit()
                }
            });
        }
        if next_claim()?.is_some() {
            exit =
                exit.and(self.print("", &Finding::wrong("there are more answers than puzzles"))?);
        }
        Ok(exit)
    }

    fn print(&self, label: &str, finding: &Finding) -> Result<Exit, Failure> {
        let (exit, word) = match finding.verdict {
            Verdict::Right => (Exit::PROVED, "Right"),
            Verdict::Wrong => (Exit::WRONG, "Wrong"),
            Verdict::Unconfirmed if finding.passes && !self.strict => (Exit::PROVED, "Unconfirmed"),
            Verdict::Unconfirmed => (Exit::UNPROVED, "Unconfirmed"),
        };
        let reason = advised(&finding.reason, finding.advice);
        writeln!(std::io::stdout(), "{}", printable(format_args!("{label}{word}: {reason}.")))?;
        Ok(exit)
    }
}
