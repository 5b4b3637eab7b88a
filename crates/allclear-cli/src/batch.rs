//! Solves a batch on all threads, with the answers in order.
//!
//! Small puzzles go one to a thread. A large one, or a small one that turns out hard, has all the
//! threads to itself, so that its time limit means what it would alone.

use std::io::Write;
use std::time::Duration;

use allclear::{Budget, Level};
use rayon::prelude::*;

use crate::failure::{Failure, note};
use crate::flags::Limits;
use crate::input::{Batch, Input, Job, cells};
use crate::progress;
use crate::signals::{self, SearchGuard};

/// A puzzle of at most this many cells is small.
const SMALL_CELLS: usize = 256;
/// How long a small puzzle may keep one thread.
const FIRST_TRY_TIME: Duration = Duration::from_millis(50);

/// What a command does with each puzzle.
pub(crate) trait Solver: Sync {
    type Puzzle: Input;
    type Output: Send;

    fn solve(&self, level: &Level<Self::Puzzle>, budget: &Budget) -> Self::Output;

    fn is_proved(output: &Self::Output) -> bool;
}

/// Calls `emit` on each job in order. After a signal, it stops at the first that is left unproved.
pub(crate) fn solve_in_order<S: Solver, W: Write>(
    batches: impl Iterator<Item = Batch<S::Puzzle>>,
    solver: &S,
    limits: Limits,
    out: &mut W,
    mut emit: impl FnMut(
        &mut W,
        &str,
        Result<(&Job<S::Puzzle>, S::Output), &Failure>,
    ) -> Result<(), Failure>,
) -> Result<(), Failure> {
    let mut first_try = limits;
    first_try.time = Some(limits.time.map_or(FIRST_TRY_TIME, |limit| limit.min(FIRST_TRY_TIME)));
    for Batch { file, jobs } in batches {
        let _guard = SearchGuard::new();
        let mut solved: Vec<Option<S::Output>> = Vec::new();
        if jobs.len() > 1 {
            first_try.memory = limits.memory / rayon::current_num_threads();
            let budget = first_try.budget().single_threaded();
            let attempt = |job: &Result<Job<S::Puzzle>, Failure>| {
                let level = &job.as_ref().ok()?.level;
                let is_worth_trying =
                    cells(&level.puzzle) <= SMALL_CELLS && !signals::is_stop_requested();
                is_worth_trying.then(|| solver.solve(level, &budget)).filter(S::is_proved)
            };
            jobs.par_iter().map(attempt).collect_into_vec(&mut solved);
        }

        let mut solved = solved.into_iter();
        for (done, job) in (1..).zip(&jobs) {
            let output = solved.next().flatten();
            let result = match (job, output) {
                (Err(failure), _) => Err(failure),
                (Ok(job), Some(output)) => Ok((job, output)),
                (Ok(job), None) => {
                    out.flush()?;
                    Ok((job, progress::watch(limits, |budget| solver.solve(&job.level, budget))))
                }
            };
            let is_cut_short = result.as_ref().is_ok_and(|(_, output)| !S::is_proved(output))
                && signals::is_stop_requested();
            emit(out, &file, result)?;
            if is_cut_short {
                out.flush()?;
                if done < jobs.len() {
                    note("the batch was interrupted, so the puzzles after this one have no answer");
                }
                return Ok(());
            }
        }
        out.flush()?;
        if signals::is_stop_requested() {
            return Err(Failure::stopped(allclear::Limit::Cancelled, "the input ended"));
        }
    }
    Ok(())
}
