use std::path::PathBuf;

use allclear_app::{AnalyzeRequest, Request, Result};
use clap::Args;

use crate::batch;
use crate::failure::{Exit, note};
use crate::flags::{InputFlags, RunFlags, Stdin};
use crate::output::buffered_stdout;
use crate::printer::{Printer, Style};
use crate::show::Detail;

/// Study a board as a whole: its rank, its quiet patterns, or every start
///
/// The board is given by --like, or by `land` or `panel` with --size. Otherwise each board of a file, or of standard input, is
/// studied in turn. There is no time limit unless one is given.
#[derive(Args)]
#[command(after_help = "\
Examples:
  allclear analyze panel --size 5x5 --quiet-patterns --census
  allclear analyze panel --size 17x17 --hardest
  allclear analyze land --size 4x4 --census
  allclear analyze --like merlin --census
  allclear analyze examples/hexagon.json --json")]
pub(crate) struct Analyze {
    #[command(flatten)]
    request: AnalyzeRequest,
    /// Print one line of JSON for each board
    #[arg(long)]
    json: bool,
    /// The kind of board that --size gives, which is a panel by default, or else a file
    #[arg(value_name = "land|panel|FILE", help_heading = None)]
    operand: Option<PathBuf>,
    #[command(flatten)]
    input: InputFlags,
    #[command(flatten)]
    run: RunFlags,
}

impl Analyze {
    pub(crate) fn run(self) -> Result<Exit> {
        let (request, runner) = (Request::Analyze(self.request), self.run.start()?);
        let batches = self.input.inputs(self.operand, request.need(), Stdin::Offered).batches();
        let mut printer =
            Printer::new(if self.json { Style::Json } else { Style::Words(Detail::Moves) });
        let out = &mut buffered_stdout();
        batch::print_each(batches, &request, &runner, out, |out, file, item| match item {
            // A board that the flags gave has no line to keep in step.
            Ok((_, Err(error))) if file.is_empty() => Err(error.clone()),
            _ => printer.item(out, file, item),
        })?;
        let (tally, exit) = printer.finish();
        tally.of_boards().into_iter().for_each(note);
        Ok(exit)
    }
}
