//! Solves a batch on all threads, with the answers in order.
//!
//! Small puzzles go one to a thread. A large one, or a small one that turns out hard, has all the
//! threads to itself, so that its time limit means what it would alone.

use std::io::Write;
use std::time::Duration;

use allclear::{Budget, Puzzle};
use rayon::prelude::*;

use crate::failure::{Failure, note};
use crate::flags::Limits;
use crate::input::{Batch, Job, cells};
use crate::interrupt::{self, Shield};
use crate::progress;

const SMALL_CELLS: usize = 256;
/// How long a small puzzle may keep one thread.
const QUICK: Duration = Duration::from_millis(50);

/// One way to solve puzzles and to tell of the results.
pub(crate) trait Solver: Sync {
    type Output: Send;

    fn solve(&self, puzzle: &Puzzle, budget: &Budget) -> Self::Output;

    fn is_proved(output: &Self::Output) -> bool;
}

/// Calls `emit` on each job in order. After Ctrl-C, it stops at the first that is left unproved.
pub(crate) fn solve_in_order<S: Solver, W: Write>(
    batches: impl Iterator<Item = Batch>,
    solver: &S,
    limits: Limits,
    out: &mut W,
    mut emit: impl FnMut(&mut W, &str, Result<(&Job, S::Output), &Failure>) -> Result<(), Failure>,
) -> Result<(), Failure> {
    let mut quick = limits;
    quick.time = Some(limits.time.map_or(QUICK, |limit| limit.min(QUICK)));
    for Batch { file, jobs } in batches {
        let _shield = Shield::raise();
        let mut early: Vec<Option<S::Output>> = Vec::new();
        if jobs.len() > 1 {
            quick.memory = limits.memory / rayon::current_num_threads();
            let budget = quick.budget().single_threaded();
            let attempt = |job: &Result<Job, Failure>| {
                let puzzle = &job.as_ref().ok()?.level.puzzle;
                let is_worth_trying = cells(puzzle) <= SMALL_CELLS && !interrupt::is_requested();
                is_worth_trying.then(|| solver.solve(puzzle, &budget)).filter(S::is_proved)
            };
            jobs.par_iter().map(attempt).collect_into_vec(&mut early);
        }

        let mut early = early.into_iter();
        for (done, job) in (1..).zip(&jobs) {
            let output = early.next().flatten();
            let result = match (job, output) {
                (Err(failure), _) => Err(failure),
                (Ok(job), Some(output)) => Ok((job, output)),
                (Ok(job), None) => {
                    out.flush()?;
                    Ok((
                        job,
                        progress::watch(limits, |budget| solver.solve(&job.level.puzzle, budget)),
                    ))
                }
            };
            let is_cut_short = result.as_ref().is_ok_and(|(_, output)| !S::is_proved(output))
                && interrupt::is_requested();
            emit(out, &file, result)?;
            if is_cut_short {
                out.flush()?;
                if done < jobs.len() {
                    note("Ctrl-C ended the batch, so the puzzles after this one have no answer");
                }
                return Ok(());
            }
        }
        out.flush()?;
        if interrupt::is_requested() {
            return Err(Failure::stopped(allclear::Limit::Cancelled, "the input ended"));
        }
    }
    Ok(())
}
