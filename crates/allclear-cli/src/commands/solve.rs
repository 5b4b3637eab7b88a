use std::fmt;
use std::io::Write;
use std::path::PathBuf;

use allclear::PuzzleError;
use allclear_app::files::CheckpointFile;
use allclear_app::words::{self, count};
use allclear_app::{Need, Result, Runner, SolveReply, SolveRequest, Status, Total};
use clap::Args;

use crate::batch;
use crate::failure::{Exit, note, report};
use crate::flags::{InputFlags, RunFlags, Stdin};
use crate::input::{Batch, Located};
use crate::output::{buffered_stdout, error_line, json_line};
#[cfg(feature = "pictures")]
use crate::picture::{PictureFile, Pictures};
use crate::repeats::Repeats;
use crate::show::terminal::Terminal;
use crate::show::{self, Detail};
use crate::signals::SearchGuard;

/// Find the fewest moves for puzzles in any format
///
/// Each puzzle has 10 seconds unless --time-limit says otherwise. If that or Ctrl-C comes before a
/// proof, the best solution so far is printed with a proved lower bound.
#[derive(Args)]
#[command(after_help = "\
Examples:
  allclear solve examples/outbreak.txt --steps
  allclear solve --like cubes-row --start NESS
  allclear solve --like lock --start 6372 --buttons '1 -2, 2 3, 3, 4 -1'
  allclear solve panel --size 19x19 --pattern knight
  allclear solve panel --size 61x61 --time-limit none --checkpoint run.ckpt
  echo 010/110/011 | allclear solve --json")]
#[cfg_attr(feature = "pictures", expect(clippy::struct_excessive_bools, reason = "they are flags"))]
pub(crate) struct Solve {
    /// Puzzles to read, or starts with --like [default: standard input]. `panel` with --size is an unlit panel
    #[arg(value_name = "FILE")]
    files: Vec<PathBuf>,
    /// Print one line of JSON for each puzzle
    #[arg(long)]
    json: bool,
    /// Show the board before each move
    #[arg(long, conflicts_with_all = ["json", "no_moves"])]
    steps: bool,
    #[command(flatten)]
    request: SolveRequest,
    /// End with the sum of the proved lengths, and how many puzzles are not in it
    #[arg(long)]
    total: bool,
    /// Save finished work to this file as it goes, and carry on from it if it exists
    #[arg(long, value_name = "FILE")]
    checkpoint: Option<PathBuf>,
    /// Draw the answer to FILE.svg, FILE.png or an animated FILE.gif; a batch goes to FILE-0001 and so on
    #[cfg(feature = "pictures")]
    #[arg(long, value_name = "FILE", value_parser = PictureFile::parse)]
    picture: Option<PictureFile>,
    /// Leave the solution out of the picture, for someone else to find
    #[cfg(feature = "pictures")]
    #[arg(long, requires = "picture")]
    unsolved: bool,
    #[command(flatten)]
    input: InputFlags,
    #[command(flatten)]
    run: RunFlags,
}

impl Solve {
    pub(crate) fn run(self) -> Result<Exit> {
        let runner = self.run.start()?;
        #[cfg(feature = "pictures")]
        self.picture.iter().try_for_each(PictureFile::check)?;
        let mut batches =
            self.input.inputs(self.files.clone(), Need::Start, Stdin::Offered).batches();
        let Some(path) = &self.checkpoint else {
            return self.solve(batches, &runner);
        };

        // A checkpoint is known by the first puzzle that can be read.
        let (mut read, mut file) = (Vec::<Batch>::new(), None);
        while let Some(batch) = file.is_none().then(|| batches.next()).flatten() {
            let first = batch.puzzles.first();
            let open = |job: &Located| CheckpointFile::open(path, &job.level.puzzle, report);
            file = first.map(open).transpose()?;
            read.push(batch);
        }
        // So that a signal, even between puzzles, leaves time for the last save.
        let _guard = SearchGuard::new();
        let runner = Runner { checkpoint: file.as_ref().map(CheckpointFile::checkpoint), ..runner };
        let exit = self.solve(read.into_iter().chain(batches), &runner);
        file.map(CheckpointFile::close).transpose()?;
        exit
    }

    fn solve(&self, batches: impl Iterator<Item = Batch>, runner: &Runner) -> Result<Exit> {
        let mut printer = Printer {
            flags: self,
            terminal: Terminal::stdout(),
            summary: Summary::default(),
            repeats: Repeats::default(),
            #[cfg(feature = "pictures")]
            pictures: self
                .picture
                .as_ref()
                .map(|file| Pictures::new(file.clone(), self.unsolved, runner)),
        };
        let mut out = buffered_stdout();
        let printed =
            batch::print_each(batches, &self.request, runner, &mut out, |out, file, result| {
                printer.summary.puzzles += 1;
                match result {
                    Ok((job, Ok(reply))) => printer.answer(out, file, job, reply),
                    Ok((job, Err(error))) => {
                        printer.error(out, &error.clone().with_origin(job.location(file)))
                    }
                    Err(failure) => printer.error(out, failure),
                }
            });
        #[cfg(feature = "pictures")]
        printer.draw(Pictures::write_first);
        printed?;

        printer.repeats.report();
        let summary = printer.summary;
        if summary.puzzles > 1 {
            if self.json { note(&summary) } else { writeln!(out, "\n{summary}")? }
        }
        if self.total && self.json {
            json_line(&mut out, &summary.total)?;
        } else if self.total {
            writeln!(out, "{}", summary.total)?;
        }
        out.flush()?;
        Ok(summary.exit)
    }
}

struct Printer<'a> {
    flags: &'a Solve,
    terminal: Terminal,
    summary: Summary,
    repeats: Repeats,
    #[cfg(feature = "pictures")]
    pictures: Option<Pictures>,
}

impl Printer<'_> {
    fn answer(
        &mut self,
        out: &mut impl Write,
        file: &str,
        job: &Located,
        reply: &SolveReply,
    ) -> Result<()> {
        let Self { flags, summary, .. } = self;
        let (level, outcome) = (&job.level, &reply.outcome);
        if flags.json {
            json_line(out, reply)?;
        } else {
            let detail = match (flags.request.no_moves, flags.steps) {
                (true, _) => Detail::Verdict,
                (_, true) => Detail::Steps,
                _ => Detail::Moves,
            };
            out.write_all(if summary.puzzles - summary.errors > 1 { b"\n" } else { b"" })?;
            show::answer(out, self.terminal, level, outcome, detail)?;
        }
        summary.total.add(outcome.status(), outcome.length());
        match outcome.status() {
            Status::Optimal => summary.solved += 1,
            Status::Impossible => summary.impossible += 1,
            _ => summary.unproved += 1,
        }
        if !outcome.is_complete() {
            summary.exit = summary.exit.and(Exit::UNPROVED);
        }

        if let Some(par) = level.par.filter(|&par| outcome.refutes(par)) {
            summary.wrong_pars += 1;
            out.flush()?;
            let verdict = words::verdict(level, outcome);
            note(format_args!("{}: the par of {par} is wrong. {verdict}", job.location(file)));
        }
        #[cfg(feature = "pictures")]
        if self.pictures.is_some() {
            out.flush()?;
            if self.summary.puzzles > 1 {
                self.draw(Pictures::write_first);
            }
            self.draw(|pictures, number| pictures.add(number, level, outcome));
        }
        Ok(())
    }

    /// Calls `act` with the number of puzzles so far. A picture that fails does not stop the batch.
    #[cfg(feature = "pictures")]
    fn draw(&mut self, act: impl FnOnce(&mut Pictures, usize) -> Result<()>) {
        let Self { pictures: Some(pictures), summary, .. } = self else { return };
        if let Err(failure) = act(pictures, summary.puzzles) {
            report(&failure);
            summary.exit = summary.exit.and(Exit::after(&failure));
        }
    }

    fn error(&mut self, out: &mut impl Write, failure: &PuzzleError) -> Result<()> {
        self.summary.errors += 1;
        self.summary.total.add(Status::Error, None);
        self.summary.exit = Exit::BAD_INPUT;
        if self.flags.json {
            error_line(out, failure)?;
        }
        if let Some((origin, (line, _))) = failure.origin().zip(failure.line_and_column())
            && !self.repeats.is_new(failure.message(), format!("{origin}:{line}"))
        {
            return Ok(());
        }
        out.flush()?;
        report(failure);
        Ok(())
    }
}

#[derive(Default)]
struct Summary {
    puzzles: usize,
    solved: usize,

    impossible: usize,
    unproved: usize,

    errors: usize,
    wrong_pars: usize,
    total: Total,
    exit: Exit,
}

impl fmt::Display for Summary {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { puzzles, solved, impossible, unproved, errors, wrong_pars, .. } = *self;
        write!(f, "{puzzles} puzzles: {solved} solved, {impossible} impossible, ")?;
        write!(f, "{unproved} unproved, {}", count(wrong_pars, "wrong par"))?;
        if errors > 0 {
            write!(f, ", {}", count(errors, "error"))?;
        }
        Ok(())
    }
}
