//! What a job gives. An answer's moves stay packed until Python asks for the JSON.

use allclear_app::{Outcome, Reply as Any, Status};
use pyo3::prelude::*;
use pyo3::types::PyString;

use crate::json;
use crate::level::Level;

#[pyclass(frozen, module = "allclear._native")]
pub(crate) struct Reply(pub(crate) Any);

impl Reply {
    fn outcome(&self) -> Option<&Outcome> {
        match &self.0 {
            Any::Solve(reply) => Some(&reply.outcome),
            _ => None,
        }
    }
}

#[pymethods]
impl Reply {
    #[getter]
    fn status<'py>(&self, py: Python<'py>) -> &Bound<'py, PyString> {
        match self.outcome().map(Outcome::status) {
            Some(Status::Optimal) => pyo3::intern!(py, "optimal"),
            Some(Status::Feasible) => pyo3::intern!(py, "feasible"),
            Some(Status::Impossible) => pyo3::intern!(py, "impossible"),
            _ => pyo3::intern!(py, "unknown"),
        }
    }

    #[getter]
    fn length(&self) -> Option<usize> {
        self.outcome()?.length()
    }

    #[getter]
    fn lower_bound(&self) -> Option<usize> {
        self.outcome()?.lower_bound()
    }

    fn json(&self, py: Python<'_>) -> String {
        py.detach(|| json(&self.0))
    }

    /// The new puzzles of `generate`, the hardest start of `analyze`, or what `after` leaves.
    fn levels(&self) -> Vec<Level> {
        match &self.0 {
            Any::Generate(reply) => reply.puzzles.iter().cloned().map(Level).collect(),
            Any::Analyze(reply) => Vec::from_iter(reply.hardest_start().cloned().map(Level)),
            Any::Level(level) => vec![Level((**level).clone())],
            _ => Vec::new(),
        }
    }

    /// How `generate` ended: its seed, the JSON of any limit, and why the puzzles are too few.
    fn ending(&self) -> Option<(u64, String, Option<String>)> {
        let Any::Generate(reply) = &self.0 else { return None };
        Some((reply.seed, json(&reply.limit), reply.shortfall("were made")))
    }

    fn picture(&self) -> &[u8] {
        match &self.0 {
            Any::Picture(bytes) => bytes,
            _ => &[],
        }
    }
}
