use std::io::Write;
use std::path::PathBuf;
use std::time::{Duration, Instant};

use allclear::panel::SetupTooLarge;
use allclear::{Budget, Puzzle};
use clap::Args;
use serde::Serialize;

use crate::batch::{self, Solver};
use crate::failure::{Exit, Failure, note};
use crate::flags::{ReadFlags, RunFlags};
use crate::input::{self, Job};
use crate::outcome::{self, Outcome, Status};
use crate::output::{buffered_stdout, json_line};
use crate::picture;
use crate::show::terminal::Terminal;
use crate::show::{self, Detail, words};

const DEFAULT_TIME: Duration = Duration::from_secs(10);

/// Find the fewest moves for puzzles in any format
///
/// Each puzzle has 10 seconds unless --time-limit says otherwise. If that or Ctrl-C comes before a
/// proof, the best solution so far is printed with a proved lower bound.
#[derive(Args)]
#[command(after_help = "\
Examples:
  allclear solve examples/outbreak.txt --steps
  allclear solve --size 19x19 --picture lights.png
  echo 010/110/011 | allclear solve --json")]
pub(crate) struct Solve {
    /// Files to read [default: standard input, or with --size an unlit panel]
    #[arg(value_name = "FILE")]
    files: Vec<PathBuf>,
    /// Print one line of JSON for each puzzle
    #[arg(long)]
    json: bool,
    /// Leave out the moves, the witness and the board
    #[arg(long)]
    no_moves: bool,
    /// Show the board before each move
    #[arg(long, conflicts_with_all = ["json", "no_moves"])]
    steps: bool,
    /// Draw the answer to FILE.svg, FILE.png or an animated FILE.gif; a second puzzle goes to FILE-2
    #[arg(long, value_name = "FILE", value_parser = picture::Target::parse)]
    picture: Option<picture::Target>,
    #[command(flatten)]
    read: ReadFlags,
    #[command(flatten)]
    run: RunFlags,
}

struct Timed {
    outcome: Result<Outcome, SetupTooLarge>,
    stats: Stats,
}

#[derive(Serialize)]
struct Stats {
    seconds: f64,
    work: u64,
}

struct TimedSolver;

impl Solver for TimedSolver {
    type Output = Timed;

    fn solve(&self, puzzle: &Puzzle, budget: &Budget) -> Timed {
        let (started, progress) = (Instant::now(), budget.progress().unwrap_or_default());
        let outcome = Outcome::of(puzzle, &budget.clone().report_to(progress.clone()));
        Timed {
            outcome,
            stats: Stats {
                seconds: started.elapsed().as_micros() as f64 / 1e6,
                work: progress.work(),
            },
        }
    }

    fn is_proved(timed: &Timed) -> bool {
        timed.outcome.as_ref().is_ok_and(|outcome| outcome.limit.is_none())
    }
}

#[derive(Serialize)]
struct Line<'a> {
    #[serde(skip_serializing_if = "Option::is_none")]
    name: Option<&'a str>,
    #[serde(flatten)]
    answer: outcome::Json<'a>,
    #[serde(skip_serializing_if = "Option::is_none")]
    par: Option<usize>,
    stats: &'a Stats,
}

#[derive(Serialize)]
struct ErrorLine {
    status: Status,
    message: String,
}

#[derive(Default)]
struct Summary {
    puzzles: usize,
    solved: usize,
    impossible: usize,
    unproved: usize,
    errors: usize,
    wrong_pars: usize,
    failed_pictures: usize,
}

impl Solve {
    pub(crate) fn run(self) -> Result<Exit, Failure> {
        let limits = self.run.start(Some(DEFAULT_TIME))?;
        let mut report =
            Report { flags: &self, terminal: Terminal::stdout(), summary: Summary::default() };
        let (batches, mut out) =
            (input::batches(self.files.clone(), self.read.options()), buffered_stdout());
        batch::solve_in_order(batches, &TimedSolver, limits, &mut out, |out, file, result| {
            report.summary.puzzles += 1;
            match result {
                Ok((job, Timed { outcome: Ok(outcome), stats })) => {
                    report.answer(out, file, job, &outcome, &stats)
                }
                Ok((job, Timed { outcome: Err(refusal), .. })) => report.error(
                    out,
                    &Failure::bad(format_args!(
                        "{}: {refusal}; see --memory-limit",
                        job.place(file)
                    )),
                ),
                Err(failure) => report.error(out, failure),
            }
        })?;

        let Summary { puzzles, solved, impossible, unproved, errors, wrong_pars, failed_pictures } =
            report.summary;
        if puzzles > 1 {
            let unread = if errors > 0 {
                format!(", {}", words::count(errors, "error"))
            } else {
                String::new()
            };
            let wrong_pars = words::count(wrong_pars, "wrong par");
            let summary = format!(
                "{puzzles} puzzles: {solved} solved, {impossible} impossible, {unproved} unproved, {wrong_pars}{unread}"
            );
            if self.json { note(summary) } else { writeln!(out, "\n{summary}")? }
        }
        out.flush()?;
        Ok(match (errors + failed_pictures, unproved) {
            (1.., _) => Exit::BAD_INPUT,
            (0, 1..) => Exit::UNPROVED,
            (0, 0) => Exit::PROVED,
        })
    }
}

struct Report<'a> {
    flags: &'a Solve,
    terminal: Terminal,
    summary: Summary,
}

impl Report<'_> {
    fn answer(
        &mut self,
        out: &mut impl Write,
        file: &str,
        job: &Job,
        outcome: &Outcome,
        stats: &Stats,
    ) -> Result<(), Failure> {
        let Self { flags, summary, .. } = self;
        let level = &job.level;
        if flags.json {
            json_line(
                out,
                &Line {
                    name: level.name.as_deref(),
                    answer: outcome.json(!flags.no_moves),
                    par: level.par,
                    stats,
                },
            )?;
        } else {
            let detail = match (flags.no_moves, flags.steps) {
                (true, _) => Detail::Verdict,
                (_, true) => Detail::Steps,
                _ => Detail::Moves,
            };
            out.write_all(if summary.puzzles - summary.errors > 1 { b"\n" } else { b"" })?;
            show::answer(out, self.terminal, level, outcome, detail)?;
        }
        *match outcome.status() {
            Status::Optimal => &mut summary.solved,
            Status::Impossible => &mut summary.impossible,
            _ => &mut summary.unproved,
        } += 1;

        if let Some(par) = level.par.filter(|&par| outcome.refutes(par)) {
            summary.wrong_pars += 1;
            out.flush()?;
            note(format_args!(
                "{}: the par of {par} is wrong. {}",
                job.place(file),
                words::verdict(&level.puzzle, outcome)
            ));
        }
        if let Some(picture) = &flags.picture {
            out.flush()?;
            let saved = picture.save(summary.puzzles, level, outcome).inspect_err(Failure::report);
            summary.failed_pictures += usize::from(saved.is_err());
        }
        Ok(())
    }

    fn error(&mut self, out: &mut impl Write, failure: &Failure) -> Result<(), Failure> {
        self.summary.errors += 1;
        if self.flags.json {
            json_line(out, &ErrorLine { status: Status::Error, message: failure.to_string() })?;
        }
        out.flush()?;
        failure.report();
        Ok(())
    }
}
