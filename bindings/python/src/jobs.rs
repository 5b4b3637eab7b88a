//! The functions that may take long. Each takes the JSON of its options, and a Python `Watch`.

use std::path::PathBuf;

use allclear_app::call::{Call, Fault, NoRequest};
use allclear_app::{GenerateRequest, SolveRequest};
use pyo3::prelude::*;
use pyo3::types::PyList;
use rayon::prelude::*;

use crate::checkpoint::Solver;
use crate::level::Level;
use crate::reply::Reply;
use crate::watch::{Place, Watch};
use crate::{collector, json};

#[pyfunction]
#[expect(clippy::needless_pass_by_value, reason = "it is how PyO3 takes a path")]
pub(crate) fn solve(
    level: &Level,
    options: &str,
    checkpoint: Option<PathBuf>,
    watch: &Bound<'_, PyAny>,
) -> PyResult<Reply> {
    Solver::with(watch.py(), checkpoint.as_deref().zip(Some(&level.0.puzzle)), |solver| {
        Watch::run(watch, options, Place::Here, |call, _| {
            let reply = call.solve_by(|request, budget| solver.solve(&level.0, request, budget))?;
            Ok(Reply(reply.into()))
        })
    })
}

/// If it is stopped, the replies end with the first that is left unproved.
#[pyfunction]
#[expect(clippy::needless_pass_by_value, reason = "it is how PyO3 takes a list")]
pub(crate) fn solve_many<'py>(
    levels: Vec<Py<Level>>,
    options: &str,
    checkpoint: Option<PathBuf>,
    watch: &Bound<'py, PyAny>,
) -> PyResult<Bound<'py, PyList>> {
    let first = levels.first().map(|level| &level.get().0.puzzle);
    let replies = Solver::with(watch.py(), checkpoint.as_deref().zip(first), |solver| {
        Watch::run(watch, options, Place::Apart, |call, watch| batch(&levels, solver, &call, watch))
    })?;
    collector::list(watch.py(), replies)
}

fn batch(
    levels: &[Py<Level>],
    solver: &Solver,
    call: &Call<'_, Watch, SolveRequest>,
    watch: &Watch,
) -> Result<Vec<Reply>, Fault> {
    watch.expect(levels.len());
    let first_try = call.first_try(rayon::current_num_threads());
    let attempt = |level: &Py<Level>| {
        let level = &level.get().0;
        let reply = solver.solve(level, *call.request(), first_try.budget(level)?).ok();
        let reply = reply.filter(|reply| reply.outcome.is_complete())?;
        watch.count_one();
        Some(Box::new(reply))
    };
    let tries: Vec<_> = levels.par_iter().map(attempt).collect();

    let mut replies = Vec::with_capacity(levels.len());
    for (index, (level, tried)) in levels.iter().zip(tries).enumerate() {
        let placed = |fault: Fault| Fault {
            message: format!("puzzles[{index}]: {}", fault.message),
            ..fault
        };
        let is_new = tried.is_none();
        let solve = || {
            let reply =
                call.solve_by(|request, budget| solver.solve(&level.get().0, request, budget));
            reply.map(Box::new)
        };
        replies.push(Reply(tried.map_or_else(solve, Ok).map_err(placed)?));
        if is_new && watch.is_stopped() {
            break;
        } else if is_new {
            watch.count_one();
        }
    }
    Ok(replies)
}

/// The puzzles, the JSON of how it ended, and why they are too few if they are.
#[pyfunction]
pub(crate) fn generate(
    like: &Level,
    options: &str,
    watch: &Bound<'_, PyAny>,
) -> PyResult<(Vec<Level>, String, Option<String>)> {
    Watch::run(watch, options, Place::Here, |call: Call<'_, _, GenerateRequest>, watch| {
        let (mut levels, wanted) = (Vec::new(), call.request().total());
        watch.expect(wanted);
        let ending = call.generate(like.0.clone(), |level| {
            levels.push(Level(level));
            watch.count_one();
        })?;
        let cause = ending.limit.map(|limit| limit.to_string()).or(ending.shortage.clone());
        let shortfall =
            cause.map(|cause| format!("{cause}, so {} of {wanted} were made", levels.len()));
        Ok((levels, json(&ending), shortfall))
    })
}

/// The JSON, and the hardest start of a census.
#[pyfunction]
pub(crate) fn analyze(
    like: &Level,
    options: &str,
    watch: &Bound<'_, PyAny>,
) -> PyResult<(String, Option<Level>)> {
    Watch::run(watch, options, Place::Here, |call, _| {
        let reply = call.analyze(&like.0)?;
        Ok((json(&reply), reply.census.map(|census| Level(census.hardest))))
    })
}

#[pyfunction]
pub(crate) fn verify(
    level: &Level,
    claim: &str,
    options: &str,
    watch: &Bound<'_, PyAny>,
) -> PyResult<String> {
    Watch::run(watch, options, Place::Here, |call, _| Ok(json(&call.verify(&level.0, claim)?)))
}

#[pyfunction]
pub(crate) fn picture(
    level: &Level,
    answer: Option<&str>,
    extension: &str,
    watch: &Bound<'_, PyAny>,
) -> PyResult<Vec<u8>> {
    Watch::run(watch, "{}", Place::Apart, |call: Call<'_, _, NoRequest>, _| {
        call.picture(&level.0, answer, extension)
    })
}
