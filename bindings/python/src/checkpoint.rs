//! The keyword `checkpoint`, whose file is the command line's.

use std::io;
use std::path::Path;

use allclear::{Budget, Level, Puzzle};
use allclear_app::{Error, SolveReply, SolveRequest};
use allclear_cli::{CheckpointError, CheckpointFile};
use pyo3::prelude::*;

use crate::PuzzleError;

/// Solves puzzles, with a checkpoint or without.
pub(crate) struct Solver(Option<CheckpointFile>);

impl Solver {
    /// Keeps the file open during `job`. A save that fails only warns, or the answers would be lost.
    pub(crate) fn with<T>(
        py: Python<'_>,
        path_and_first: Option<(&Path, &Puzzle)>,
        job: impl FnOnce(&Self) -> PyResult<T>,
    ) -> PyResult<T> {
        let Some((path, first)) = path_and_first else { return job(&Self(None)) };
        let warn_from_thread = |error: &CheckpointError| {
            Python::try_attach(|py| {
                warn(py, error).map_err(|error| error.write_unraisable(py, None))
            });
        };
        let file = py.detach(|| CheckpointFile::open(path, first, warn_from_thread));
        let solver = Self(Some(file.map_err(|error| raised(&error))?));
        let result = job(&solver);
        if let Some(Err(error)) = py.detach(|| solver.0.map(CheckpointFile::close)) {
            warn(py, &error)?;
        }
        result
    }

    pub(crate) fn solve(
        &self,
        level: &Level,
        request: SolveRequest,
        budget: &Budget,
    ) -> Result<SolveReply, Error> {
        match &self.0 {
            Some(file) => file.checkpoint().solve(level, request, budget),
            None => allclear_app::solve(level, request, budget),
        }
    }
}

fn warn(py: Python<'_>, error: &CheckpointError) -> PyResult<()> {
    py.import("allclear._errors")?.call_method1("warn", (error.to_string(),)).map(drop)
}

fn raised(error: &CheckpointError) -> PyErr {
    match error {
        CheckpointError::Read(_, cause) | CheckpointError::Write(_, cause) => {
            io::Error::new(cause.kind(), error.to_string()).into()
        }
        CheckpointError::Bad(..) => PuzzleError::new_err(error.to_string()),
    }
}
