use std::io::Write;
use std::path::PathBuf;

use allclear::format::Format;
use allclear::{ErrorKind, PuzzleError};
use allclear_app::{Result, invalid};
use clap::Args;

use crate::contest::ContestJob;
use crate::failure::{Exit, report};
use crate::flags::{PuzzleFlags, RunFlags, kind_of};
use crate::input::Inputs;
use crate::{batch, output};

/// Turn contest input into contest output, byte for byte
///
/// Each case is answered as soon as it is read. Only proved answers are printed, and there is no
/// time limit unless one is given.
#[derive(Args)]
#[command(
    override_usage = "allclear judge [OPTIONS] [land|panel] [FILE]",
    after_help = "Example:\n  allclear judge examples/land.in"
)]
pub(crate) struct Judge {
    /// The problem, which is otherwise detected, and the file, which is otherwise standard input
    #[arg(value_name = "land|panel|FILE", num_args = 0..=2)]
    operands: Vec<PathBuf>,
    #[command(flatten)]
    puzzle: PuzzleFlags,
    #[command(flatten)]
    run: RunFlags,
}

impl Judge {
    pub(crate) fn run(mut self) -> Result<Exit> {
        let mut options = self.puzzle.options();
        options.from = Some(Format::Contest);
        if let Some(kind) = self.operands.first().and_then(|first| kind_of(first)) {
            options.kind = Some(kind);
            self.operands.remove(0);
        }
        if self.operands.len() > 1 {
            return Err(invalid(
                "judge takes one file, after `land` or `panel` if you name the problem",
            ));
        }

        let runner = self.run.start()?;
        let (batches, mut out) =
            (Inputs::new(self.operands, options).batches(), output::buffered_stdout());
        let (mut case, mut exit) = (0, Exit::PROVED);
        batch::print_each(batches, &ContestJob, &runner, &mut out, |out, file, result| {
            case += 1;
            match result {
                Ok((_, Ok(answer))) => Ok(answer.write(out, case)?),
                Ok((puzzle, Err(error))) => Err(match (error.kind(), puzzle.location(file)) {
                    (ErrorKind::Stopped(limit), place) => PuzzleError::stopped(
                        limit,
                        format_args!("case {case} ({place}) was proved"),
                    ),
                    (_, place) => error.clone().with_origin(place),
                }),
                Err(failure) => {
                    out.flush()?;
                    report(failure);
                    exit = Exit::after(failure);
                    Ok(())
                }
            }
        })?;
        Ok(exit)
    }
}
