use std::io::Write;
use std::path::PathBuf;

use allclear_app::{AnalyzeReply, AnalyzeRequest, Job, Need, Result};
use clap::Args;
use serde::Serialize;

use crate::failure::{Exit, note, report};
use crate::flags::{InputFlags, RunFlags, Stdin};
use crate::input::Located;
use crate::output::{buffered_stdout, error_line, json_line};
use crate::show::terminal::Terminal;
use crate::{batch, show};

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

#[derive(Serialize)]
struct Line<'a> {
    #[serde(skip_serializing_if = "Option::is_none")]
    name: Option<&'a str>,
    #[serde(flatten)]
    reply: &'a AnalyzeReply,
}

impl Analyze {
    pub(crate) fn run(self) -> Result<Exit> {
        let runner = self.run.start()?;
        let batches = self.input.inputs(self.operand, Need::Board, Stdin::Offered).batches();
        let (mut out, terminal) = (buffered_stdout(), Terminal::stdout());
        let (mut exit, mut boards, mut always_solvable) = (Exit::PROVED, 0, 0);
        batch::print_each(batches, &self.request, &runner, &mut out, |out, file, result| {
            boards += 1;
            let failure = match result {
                Ok((Located { level, .. }, Ok(reply))) => {
                    always_solvable += usize::from(reply.is_always_solvable(&level.puzzle));
                    if !AnalyzeRequest::is_complete(reply) {
                        exit = exit.and(Exit::UNPROVED);
                    }
                    if self.json {
                        return Ok(json_line(out, &Line { name: level.name.as_deref(), reply })?);
                    }
                    out.write_all(if boards > 1 { b"\n" } else { b"" })?;
                    return Ok(show::analysis::print(out, terminal, level, reply)?);
                }
                // A board that the flags gave has no line to keep in step.
                Ok((_, Err(error))) if file.is_empty() => return Err(error.clone()),
                Ok((board, Err(error))) => &error.clone().with_origin(board.location(file)),
                Err(failure) => failure,
            };
            exit = exit.and(Exit::after(failure));
            if self.json {
                error_line(out, failure)?;
            }
            out.flush()?;
            report(failure);
            Ok(())
        })?;
        if boards > 1 {
            note(format_args!(
                "{boards} boards, of which {always_solvable} are proved solvable from every start"
            ));
        }
        Ok(exit)
    }
}
