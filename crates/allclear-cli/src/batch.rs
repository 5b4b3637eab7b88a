//! Solves a batch on all threads, with the answers in order.

use std::io::Write;

use allclear::{Budget, Level};
use allclear_app::FirstTry;
use rayon::prelude::*;

use crate::failure::{Failure, note};
use crate::flags::Limits;
use crate::input::{Batch, Located};
use crate::progress;
use crate::signals::{self, SearchGuard};

/// What a command does with each puzzle.
pub(crate) trait Solver: Sync {
    type Output: Send;

    fn solve(&self, level: &Level, budget: &Budget) -> Self::Output;

    fn is_proved(output: &Self::Output) -> bool;
}

/// Calls `emit` on each job in order. After a signal, it stops at the first that is left unproved.
pub(crate) fn solve_in_order<S: Solver, W: Write>(
    batches: impl Iterator<Item = Batch>,
    solver: &S,
    limits: Limits,
    out: &mut W,
    mut emit: impl FnMut(&mut W, &str, Result<(&Located, S::Output), &Failure>) -> Result<(), Failure>,
) -> Result<(), Failure> {
    for Batch { file, jobs } in batches {
        let _guard = SearchGuard::new();
        let mut solved: Vec<Option<S::Output>> = Vec::new();
        if jobs.len() > 1 {
            let threads = rayon::current_num_threads();
            let first_try = FirstTry::new(limits.budget(), limits.time, limits.memory, threads);
            let attempt = |job: &Result<Located, Failure>| {
                let level = &job.as_ref().ok()?.level;
                Some(solver.solve(level, first_try.budget(level)?)).filter(S::is_proved)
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
