use std::io::Write;
use std::path::PathBuf;

use allclear::format::Format;
use allclear::panel::{Presses, SetupTooLarge};
use allclear::{Budget, Limit, Puzzle};
use clap::{Args, ValueEnum};

use crate::batch::{self, Solver};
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

enum Verdict {
    Land(Option<usize>),
    Panel(Option<Presses>),
    Stopped(Limit),
    Refused(SetupTooLarge),
}

struct ContestSolver;

impl Solver for ContestSolver {
    type Output = Verdict;

    fn solve(&self, puzzle: &Puzzle, budget: &Budget) -> Verdict {
        match puzzle {
            Puzzle::Land(land) => {
                let answer = land.fewest_moves(budget);
                answer.limit().map_or(Verdict::Land(answer.optimal()), Verdict::Stopped)
            }
            Puzzle::Panel(panel) => panel.solve(budget).map_or_else(Verdict::Refused, |answer| {
                answer.limit().map_or(Verdict::Panel(answer.optimal()), Verdict::Stopped)
            }),
        }
    }

    fn is_proved(verdict: &Verdict) -> bool {
        matches!(verdict, Verdict::Land(_) | Verdict::Panel(_))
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
        let (mut case, mut exit, mut number) = (0_u64, Exit::PROVED, itoa::Buffer::new());
        let batches = input::batches(self.operands, options);
        batch::solve_in_order(
            batches,
            &ContestSolver,
            limits,
            &mut output::buffered_stdout(),
            |out, file, result| {
                case += 1;
                match result {
                    Ok((_, Verdict::Land(Some(moves)))) => {
                        out.write_all(number.format(moves).as_bytes())?;
                    }
                    Ok((_, Verdict::Land(None))) => out.write_all(b"-1")?,
                    Ok((_, Verdict::Panel(None))) => write!(out, "Case #{case}\nImpossible.")?,
                    Ok((_, Verdict::Panel(Some(presses)))) => {
                        writeln!(out, "Case #{case}")?;
                        for (index, button) in presses.buttons().enumerate() {
                            out.write_all(if index == 0 { b"" } else { b" " })?;
                            out.write_all(number.format(button + 1).as_bytes())?;
                        }
                    }
                    Ok((job, Verdict::Stopped(limit))) => {
                        return Err(Failure::stopped(
                            limit,
                            format_args!("case {case} ({}) was proved", job.place(file)),
                        ));
                    }
                    Ok((job, Verdict::Refused(refusal))) => {
                        return Err(Failure::bad(format_args!("{}: {refusal}", job.place(file))));
                    }
                    Err(failure) => {
                        out.flush()?;
                        failure.report();
                        exit = failure.exit();
                        return Ok(());
                    }
                }
                Ok(out.write_all(b"\n")?)
            },
        )?;
        Ok(exit)
    }
}
