use std::io::Write;
use std::path::PathBuf;

use allclear::format::Format;
use allclear::{Budget, Level};
use clap::{Args, ValueEnum};

use crate::batch::{self, Solver};
use crate::contest::{ContestAnswer, Unproved};
use crate::failure::{Exit, Failure};
use crate::flags::{KindArg, PuzzleFlags, RunFlags};
use crate::{input, output};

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

struct ContestSolver;

impl Solver for ContestSolver {
    type Output = Result<ContestAnswer, Unproved>;

    fn solve(&self, level: &Level, budget: &Budget) -> Self::Output {
        ContestAnswer::of(&level.puzzle, budget)
    }

    fn is_proved(answer: &Self::Output) -> bool {
        answer.is_ok()
    }
}

impl Judge {
    pub(crate) fn run(mut self) -> Result<Exit, Failure> {
        let mut options = self.puzzle.options();
        options.from = Some(Format::Contest);
        if let Some(kind) =
            self.operands.first().and_then(|first| KindArg::from_str(first.to_str()?, false).ok())
        {
            options.kind = Some(kind.into());
            self.operands.remove(0);
        }
        if self.operands.len() > 1 {
            return Err(Failure::bad(
                "judge takes one file, after `land` or `panel` if you name the problem",
            ));
        }

        let limits = self.run.start(None)?;
        let (batches, mut out) =
            (input::batches(self.operands, options), output::buffered_stdout());
        let (mut case, mut exit) = (0, Exit::PROVED);
        batch::solve_in_order(batches, &ContestSolver, limits, &mut out, |out, file, result| {
            case += 1;
            match result {
                Ok((_, Ok(answer))) => Ok(answer.write(out, case)?),
                Ok((job, Err(Unproved::Stopped(limit)))) => {
                    let place = job.place(file);
                    Err(Failure::stopped(limit, format_args!("case {case} ({place}) was proved")))
                }
                Ok((job, Err(Unproved::TooLarge(refusal)))) => {
                    Err(Failure::at(job.place(file), &refusal.into()))
                }
                Err(failure) => {
                    out.flush()?;
                    failure.report();
                    exit = failure.exit();
                    Ok(())
                }
            }
        })?;
        Ok(exit)
    }
}
