use std::io::Write;
use std::path::PathBuf;
use std::time::Duration;

use allclear::Puzzle;
use clap::{ArgGroup, Args};
use serde::Deserialize;

use crate::failure::{Exit, Failure, printable};
use crate::flags::{Limits, ReadFlags, RunFlags};
use crate::input::{self, Source};
use crate::outcome::{Outcome, Status};
use crate::replay::replay;
use crate::show::words;

const DEFAULT_TIME: Duration = Duration::from_secs(2);

/// Replay moves, or check the answers of `solve --json`
///
/// Moves and witnesses are checked cell by cell, apart from the solvers. A claim that no replay can
/// show, that nothing is shorter or that a land is impossible, is put to the solver for 2 seconds
/// unless --time-limit says otherwise.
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
    #[command(flatten)]
    read: ReadFlags,
    #[command(flatten)]
    run: RunFlags,
}

#[derive(Deserialize)]
#[serde(expecting = "an answer of `solve --json`")]
struct Claim {
    status: Status,
    length: Option<usize>,
    lower_bound: Option<usize>,
    moves: Option<Vec<Move>>,
    witness: Option<Vec<i64>>,
}

#[derive(Deserialize)]
#[serde(untagged, expecting = "a move must be a compass point or a button number")]
enum Move {
    Button(i64),
    Direction(String),
}

enum Finding {
    Right(String),
    Wrong(String),
    Undecided(String),
}

impl Finding {
    fn print(self, label: &str) -> Result<Exit, Failure> {
        let (exit, word, text) = match self {
            Self::Right(text) => (Exit::PROVED, "Right", text),
            Self::Wrong(text) => (Exit::WRONG, "Wrong", text),
            Self::Undecided(text) => (Exit::UNPROVED, "Undecided", text),
        };
        writeln!(std::io::stdout(), "{}", printable(format_args!("{label}{word}: {text}.")))?;
        Ok(exit)
    }
}

impl Verify {
    pub(crate) fn run(self) -> Result<Exit, Failure> {
        let (limits, options) = (self.run.start(Some(DEFAULT_TIME))?, self.read.options());
        let puzzles_are_piped = self
            .file
            .as_ref()
            .map_or(!input::is_described(&options), |file| Source(file).is_stdin());
        let Some(answers) = self.answer else {
            let mut levels = input::levels(self.file, options);
            let level = levels.next().ok_or_else(|| Failure::bad("no puzzle in the input"))??;
            if levels.next().is_some() {
                return Err(Failure::bad(
                    "--moves takes one puzzle, but the input has more; use --answer",
                ));
            }
            let moves = self.moves.unwrap_or_default();
            let names = moves
                .split(|mark: char| mark.is_whitespace() || ",[]\"".contains(mark))
                .filter(|name| !name.is_empty());
            let solves = |length| {
                Finding::Right(format!("it is solved in {}", words::moves(&level.puzzle, length)))
            };
            return replay(&level.puzzle, names).map_or_else(Finding::Wrong, solves).print("");
        };
        if puzzles_are_piped && Source(&answers).is_stdin() {
            return Err(Failure::bad(
                "the puzzles and the answers cannot both come from standard input",
            ));
        }

        let (source, mut exit) = (Source(&answers), Exit::PROVED);
        let text = source.text()?;
        let mut claims = serde_json::Deserializer::from_str(&text).into_iter::<Claim>();
        let mut next_claim = || {
            claims.next().transpose().map_err(|error| {
                Failure::bad(format_args!("{source}:{}:{}: {error}", error.line(), error.column()))
            })
        };
        for (index, level) in input::levels(self.file, options).enumerate() {
            let label = format!(
                "{}: ",
                level
                    .as_ref()
                    .ok()
                    .and_then(|level| level.name.clone())
                    .unwrap_or(format!("Puzzle {}", index + 1))
            );
            exit = exit.and(match (level, next_claim()?) {
                (Ok(level), Some(claim)) => claim
                    .examine(&level.puzzle, limits)
                    .unwrap_or_else(Finding::Wrong)
                    .print(&label)?,
                (Ok(_), None) => Finding::Wrong("it has no answer".to_owned()).print(&label)?,
                (Err(failure), _) => {
                    failure.report();
                    failure.exit()
                }
            });
        }
        if next_claim()?.is_some() {
            exit = exit
                .and(Finding::Wrong("there are more answers than puzzles".to_owned()).print("")?);
        }
        Ok(exit)
    }
}

impl Claim {
    /// An error is what is wrong with the claim.
    fn examine(&self, puzzle: &Puzzle, limits: Limits) -> Result<Finding, String> {
        let second_opinion = || Outcome::of(puzzle, &limits.budget()).ok();
        let shown = match (self.status, puzzle) {
            (Status::Error, _) => {
                return Err("the answer is an error, but the puzzle is in order".to_owned());
            }
            (Status::Unknown, _) => "it claims no solution".to_owned(),
            (Status::Optimal | Status::Feasible, _) => {
                format!("it is solved in {}", words::moves(puzzle, self.replayed_length(puzzle)?))
            }
            (Status::Impossible, Puzzle::Panel(panel)) => {
                let weights = self.witness.as_ref().ok_or("an impossible panel needs a witness")?;
                let reduced =
                    weights.iter().map(|weight| weight.rem_euclid(panel.states().into()) as u8);
                panel
                    .check_witness(reduced)
                    .map_err(|fault| format!("the witness proves nothing, because {fault}"))?;
                return Ok(Finding::Right("the witness proves it impossible".to_owned()));
            }
            (Status::Impossible, Puzzle::Land(_)) => {
                return match second_opinion().map(|outcome| (outcome.status(), outcome.length())) {
                    Some((_, Some(length))) => {
                        Err(format!("it can be solved in {}", words::moves(puzzle, length)))
                    }
                    Some((Status::Impossible, _)) => {
                        Ok(Finding::Right("a new search finds it impossible too".to_owned()))
                    }
                    _ => Ok(Finding::Undecided(
                        "a new search did not finish; raise --time-limit".to_owned(),
                    )),
                };
            }
        };

        let replayed = self.moves.as_ref().map(Vec::len).filter(|_| self.status == Status::Optimal);
        let bound = replayed.or(self.lower_bound).unwrap_or(0);
        let outcome = if bound > 0 { second_opinion() } else { None };
        if let Some(length) =
            outcome.as_ref().and_then(Outcome::length).filter(|&length| length < bound)
        {
            return Err(format!(
                "it claims that {bound} are needed, but {} would do",
                words::moves(puzzle, length)
            ));
        }
        let is_confirmed = bound == 0
            || outcome.is_some_and(|outcome| outcome.lower_bound.is_none_or(|ours| ours >= bound));
        let verdict =
            if is_confirmed { "holds" } else { "was neither confirmed nor refuted in time" };
        Ok(Finding::Right(format!("{shown}, and the lower bound of {bound} {verdict}")))
    }

    fn replayed_length(&self, puzzle: &Puzzle) -> Result<usize, String> {
        let name = |step: &Move| match step {
            Move::Button(number) => number.to_string(),
            Move::Direction(name) => name.clone(),
        };
        let length = replay(
            puzzle,
            self.moves.as_ref().ok_or("the answer has no moves to replay")?.iter().map(name),
        )?;
        match (self.length, self.lower_bound) {
            (Some(stated), _) if stated != length => {
                Err(format!("its length is {stated}, but it has {}", words::moves(puzzle, length)))
            }
            (_, Some(bound))
                if bound > length || (bound < length && self.status == Status::Optimal) =>
            {
                Err(format!(
                    "its lower bound of {bound} does not fit its status and its length of {length}"
                ))
            }
            _ => Ok(length),
        }
    }
}
