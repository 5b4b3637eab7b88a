use std::ffi::OsString;
use std::fs;
use std::io::Write;
use std::path::{Path, PathBuf};
use std::time::Duration;

use allclear::{Level, Limit, PuzzleError};
use allclear_app::files::{Record, cannot_write};
use allclear_app::play::start_of;
use allclear_app::words::{self, count, printable};
use allclear_app::{Result, Runner, SolveRequest, seed_of};
use clap::Args;

use crate::contest::{
    Counterexample, Problem, Program, Stage, find_counterexample, input_text, output_text, suite,
};
use crate::failure::{Exit, note};
use crate::flags::{repeatable_seed, time_limit};
use crate::signals::{self, SearchGuard};

/// The most cases in one saved file.
const CASES_PER_FILE: usize = 500;
/// The most of a program's output that is shown.
const SHOWN_LINES: usize = 40;
const SHOWN_BYTES: usize = 2000;

/// Run your solution on hard and random cases until it is wrong
///
/// The smallest failing input that is found goes to standard output, and the exit code is then 1.
/// Any smallest set of buttons is accepted. The command is run directly, with no shell.
#[derive(Args)]
#[command(after_help = "\
Examples:
  allclear stress panel -- python3 solution.py > failing.in
  allclear stress land --seed 1 --save data/secret")]
pub(crate) struct Stress {
    /// Which problem
    problem: Problem,
    /// How many random lands follow the edge cases and the hardest. Panels are all tried
    #[arg(long, value_name = "N", default_value_t = 2000)]
    count: usize,
    /// One seed gives the same cases everywhere [default: a new one, which is printed]
    #[arg(long, value_parser = seed_of)]
    seed: Option<u64>,
    /// The longest that one run of the program may take
    #[arg(long, value_name = "TIME", default_value = "3s", value_parser = time_limit)]
    time_limit: Duration,
    /// Write the cases to this folder, as .in files with .ans files beside them
    #[arg(long, value_name = "DIR")]
    save: Option<PathBuf>,
    /// The program and its arguments, which --save does not need
    #[arg(last = true, required_unless_present = "save")]
    command: Vec<OsString>,
}

impl Stress {
    pub(crate) fn run(self) -> Result<Exit> {
        let _guard = SearchGuard::new();
        let seed = repeatable_seed(self.seed);
        let stages = || suite(self.problem, seed, self.count);
        if let Some(folder) = &self.save {
            save(folder, stages())?;
        }
        if self.command.is_empty() {
            return Ok(Exit::PROVED);
        }

        let program = Program { command: self.command.clone(), time_limit: self.time_limit };
        let mut tried = 0;
        for stage in stages() {
            let cases = stage?.cases;
            if let Some(counterexample) = find_counterexample(&program, &cases)? {
                print(&counterexample)?;
                return Ok(Exit::WRONG);
            }
            tried += cases.len();
        }
        writeln!(std::io::stdout(), "No fault found in {}.", count(tried, "case"))?;
        Ok(Exit::PROVED)
    }
}

/// The files are numbered through all the stages, so their names sort in the order of the cases.
fn save(folder: &Path, stages: impl Iterator<Item = Result<Stage>>) -> Result<()> {
    fs::create_dir_all(folder).map_err(|error| cannot_write(folder, &error))?;
    let (mut record, mut files, mut saved) = (Record::of(folder), 0, 0);
    for stage in stages {
        let Stage { name, cases } = stage?;
        for cases in cases.chunks(CASES_PER_FILE) {
            if signals::is_stop_requested() {
                return Err(PuzzleError::stopped(Limit::Cancelled, "every case was saved"));
            }
            (files, saved) = (files + 1, saved + cases.len());
            let pair = [("in", input_text(cases).into()), ("ans", output_text(cases)?)]
                .map(|(ending, text)| (PathBuf::from(format!("{files:03}-{name}.{ending}")), text));
            let refused = |name: &Path, error| cannot_write(&folder.join(name), &error);
            // Both are checked first, so that no input is left beside another input's answers.
            for (name, text) in &pair {
                record.check(name, text).map_err(|error| refused(name, error))?;
            }
            for (name, text) in &pair {
                record.write(name, text).map_err(|error| refused(name, error))?;
            }
        }
    }
    let (saved, files) = (count(saved, "case"), count(files, "input"));
    note(format_args!("{saved} are saved in {}, as {files} with their answers", folder.display()));
    Ok(())
}

fn print(Counterexample { cases, fault, printed }: &Counterexample) -> Result<()> {
    std::io::stdout().write_all(input_text(cases).as_bytes())?;
    let (hint, which) = match cases.len() {
        1 => ("", "This case"),
        _ => (
            " It takes these cases together, so state may be left over from one to the next.",
            "The last case",
        ),
    };
    let mut err = std::io::stderr();
    writeln!(err, "The program fails on this input: {}.{hint}", printable(fault))?;
    quote_output(&mut err, printed)?;

    let Some(level) = cases.last().map(|case| Level::new(case.puzzle.clone())) else {
        return Ok(());
    };
    let outcome = Runner::default().run(&SolveRequest::default(), &level)?.outcome;
    let Some(solution) = outcome.solution().filter(|solution| solution.length() > 0) else {
        let answer = if outcome.solution().is_some() { "needs no move" } else { "has no solution" };
        return Ok(writeln!(err, "{which} {answer}.")?);
    };
    let moves = words::names(solution).collect::<Vec<_>>().join(" ");
    let board = match level.puzzle.as_panel().and_then(|panel| panel.size().zip(panel.pattern())) {
        Some((size, pattern)) => format!("--size {size} --pattern '{pattern}'"),
        None => format!("--start '{}'", start_of(&level).unwrap_or_default()),
    };
    writeln!(err, "{which} has the shortest solution {moves}. To see it played:")?;
    Ok(writeln!(err, "  allclear verify {board} --steps --moves '{moves}'")?)
}

/// Each line is in quotes and all in ASCII, so that every byte shows and none steers the terminal.
fn quote_output(out: &mut impl Write, printed: &[u8]) -> std::io::Result<()> {
    if printed.is_empty() {
        return writeln!(out, "It printed nothing.");
    }
    writeln!(out, "It printed:")?;
    let (opening, mut left) = (&printed[..printed.len().min(SHOWN_BYTES)], printed.len());
    for line in opening.split_inclusive(|&byte| byte == b'\n').take(SHOWN_LINES) {
        writeln!(out, "  \"{}\"", line.escape_ascii())?;
        left -= line.len();
    }
    if left > 0 {
        writeln!(out, "  and {}", count(left, "more byte"))?;
    }
    Ok(())
}
