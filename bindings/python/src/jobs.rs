//! The functions that may take long. Each takes the JSON of its options, and a Python `Watch`.

use std::path::PathBuf;

use allclear_app::call::Call;
use allclear_app::{Course, Request};
use pyo3::prelude::*;

use crate::level::Level;
use crate::reply::Reply;
use crate::watch::{Pool, Watch};
use crate::{PYTHON, checkpoint, raised};

/// Runs the job of this name. `claim` is as in [`Call::request`].
#[pyfunction]
#[pyo3(signature = (job, level, options, watch, claim = "null", checkpoint = None))]
#[expect(clippy::needless_pass_by_value, reason = "it is how PyO3 takes a path")]
pub(crate) fn run(
    job: &str,
    level: &Level,
    options: &str,
    watch: &Bound<'_, PyAny>,
    claim: &str,
    checkpoint: Option<PathBuf>,
) -> PyResult<Reply> {
    let call = Call::new(&PYTHON, options).map_err(raised)?;
    let request = &call.request(job, claim).map_err(raised)?;
    let pool = if Course::of(job) == Course::Silent { Pool::Own } else { Pool::Shared };
    let total = if let Request::Generate(wanted) = request { Some(wanted.total()) } else { None };
    checkpoint::with(watch.py(), checkpoint.as_deref(), Some(level), |checkpoint| {
        Watch::run(watch, &call, request, checkpoint, pool, total, |runner| {
            Ok(Reply(call.worded(runner.run(request, &level.0)?)))
        })
    })
}

/// The same for a batch. If it is stopped, the replies end with the one that was being worked on.
#[pyfunction]
#[expect(clippy::needless_pass_by_value, reason = "it is how PyO3 takes a list")]
pub(crate) fn run_all(
    job: &str,
    levels: Vec<Py<Level>>,
    options: &str,
    watch: &Bound<'_, PyAny>,
    checkpoint: Option<PathBuf>,
) -> PyResult<Vec<Reply>> {
    let call = Call::new(&PYTHON, options).map_err(raised)?;
    let (request, first) =
        (&call.request(job, "null").map_err(raised)?, levels.first().map(Py::get));
    let levels: Vec<_> = levels.iter().map(|level| &level.get().0).collect();
    let held = |(index, reply): (usize, allclear_app::Result<_>)| match reply {
        Ok(reply) => Ok(Reply(call.worded(reply))),
        Err(error) => Err(error.with_origin(format_args!("puzzles[{index}]"))),
    };
    checkpoint::with(watch.py(), checkpoint.as_deref(), first, |checkpoint| {
        Watch::run(watch, &call, request, checkpoint, Pool::Own, Some(levels.len()), |runner| {
            runner.run_all(request, &levels).enumerate().map(held).collect()
        })
    })
}
