//! The keyword `checkpoint`, whose file is the same as the command line's.

use std::path::Path;
use std::sync::Arc;

use allclear::PuzzleError;
use allclear_app::Checkpoint;
use allclear_app::files::CheckpointFile;
use pyo3::prelude::*;

use crate::level::Level;
use crate::raised;

/// Keeps the file open during `job`, if there is a path and a puzzle. A save that fails only warns,
/// or the answers would be lost.
pub(crate) fn with<T>(
    py: Python<'_>,
    path: Option<&Path>,
    first: Option<&Level>,
    job: impl FnOnce(Option<Arc<Checkpoint>>) -> PyResult<T>,
) -> PyResult<T> {
    let (Some(path), Some(Level(first))) = (path, first) else { return job(None) };
    let warn_from_thread = |error: &PuzzleError| {
        Python::try_attach(|py| warn(py, error).map_err(|error| error.write_unraisable(py, None)));
    };
    let file = py.detach(|| CheckpointFile::open(path, &first.puzzle, warn_from_thread));
    let file = file.map_err(raised)?;
    let result = job(Some(file.checkpoint()));
    if let Err(error) = py.detach(|| file.close()) {
        warn(py, &error)?;
    }
    result
}

fn warn(py: Python<'_>, error: &PuzzleError) -> PyResult<()> {
    py.import("allclear._errors")?.call_method1("warn", (error.to_string(),)).map(drop)
}
