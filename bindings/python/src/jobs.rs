//! The functions that may take long. Each takes the JSON of its options, and a Python `Watch`.

use std::path::PathBuf;

use allclear_app::Request;
use allclear_app::call::Call;
use pyo3::prelude::*;

use crate::level::Level;
use crate::reply::Reply;
use crate::watch::{Pool, Watch};
use crate::{PYTHON, checkpoint, raised};

/// Runs the job of this name. `claim` is as in [`Call::new`].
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
    let call = Call::new(&PYTHON, job, options, claim).map_err(raised)?;
    let request = request_of(&call)?;
    let (pool, total) = match request {
        Request::Draw(..) => (Pool::Own, None),
        Request::Generate(wanted) => (Pool::Shared, Some(wanted.total())),
        _ => (Pool::Shared, None),
    };
    checkpoint::with(watch.py(), checkpoint.as_deref(), Some(level), |checkpoint| {
        Watch::run(watch, &call, checkpoint, pool, total, |runner| {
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
    let call = Call::new(&PYTHON, job, options, "null").map_err(raised)?;
    let (request, first) = (request_of(&call)?, levels.first().map(Py::get));
    let levels: Vec<_> = levels.iter().map(|level| &level.get().0).collect();
    let held = |(index, reply): (usize, allclear_app::Result<_>)| match reply {
        Ok(reply) => Ok(Reply(call.worded(reply))),
        Err(error) => Err(error.with_origin(format_args!("puzzles[{index}]"))),
    };
    checkpoint::with(watch.py(), checkpoint.as_deref(), first, |checkpoint| {
        Watch::run(watch, &call, checkpoint, Pool::Own, Some(levels.len()), |runner| {
            runner.run_all(request, &levels).enumerate().map(held).collect()
        })
    })
}

fn request_of(call: &Call) -> PyResult<&Request> {
    call.request().ok_or_else(|| crate::PuzzleError::new_err("reading is not a job to run"))
}
