use std::io::Write;
use std::path::PathBuf;

use allclear_app::files::CheckpointFile;
use allclear_app::{Need, Request, Result, Runner, SolveRequest};
use clap::Args;

use crate::batch;
use crate::failure::{Exit, note, report};
use crate::flags::{InputFlags, RunFlags, Stdin};
use crate::input::{Batch, Located};
use crate::output::{buffered_stdout, json_line};
#[cfg(feature = "pictures")]
use crate::picture::{PictureFile, Pictures};
use crate::printer::{Printer, Style};
use crate::show::Detail;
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
        let (request, mut printer) = (Request::Solve(self.request), Printer::new(self.style()));
        #[cfg(feature = "pictures")]
        let mut pictures =
            self.picture.clone().map(|file| Pictures::new(file, self.unsolved, runner));
        let mut out = buffered_stdout();
        let printed = batch::print_each(batches, &request, runner, &mut out, |out, file, item| {
            printer.item(out, file, item)?;
            #[cfg(feature = "pictures")]
            if let (Some(pictures), Ok((puzzle, Ok(reply)))) = (&mut pictures, item) {
                out.flush()?;
                pictures.add(&mut printer, &puzzle.level, reply);
            }
            Ok(())
        });
        #[cfg(feature = "pictures")]
        if let Some(pictures) = &mut pictures {
            pictures.write_first(&mut printer);
        }
        printed?;

        let (tally, exit) = printer.finish();
        match tally.of_answers() {
            Some(summary) if self.json => note(summary),
            Some(summary) => writeln!(out, "\n{summary}")?,
            None => {}
        }
        if self.total && self.json {
            json_line(&mut out, &tally.total)?;
        } else if self.total {
            writeln!(out, "{}", tally.total)?;
        }
        out.flush()?;
        Ok(exit)
    }

    fn style(&self) -> Style {
        match self {
            Self { json: true, .. } => Style::Json,
            Self { steps: true, .. } => Style::Words(Detail::Steps),
            _ if self.request.no_moves => Style::Words(Detail::Verdict),
            _ => Style::Words(Detail::Moves),
        }
    }
}
