//! What a Python `Answer` holds. Its moves stay packed until Python asks for the JSON.

use allclear_app::{SolveReply, Status};
use pyo3::prelude::*;
use pyo3::types::PyString;

use crate::json;

/// It is boxed so that a batch of them is not copied on its way to Python.
#[pyclass(frozen, module = "allclear._native")]
pub(crate) struct Reply(pub(crate) Box<SolveReply>);

#[pymethods]
impl Reply {
    #[getter]
    fn status<'py>(&self, py: Python<'py>) -> &Bound<'py, PyString> {
        match self.0.outcome.status() {
            Status::Optimal => pyo3::intern!(py, "optimal"),
            Status::Feasible => pyo3::intern!(py, "feasible"),
            Status::Impossible => pyo3::intern!(py, "impossible"),
            Status::Unknown | Status::Error => pyo3::intern!(py, "unknown"),
        }
    }

    #[getter]
    fn length(&self) -> Option<usize> {
        self.0.outcome.length()
    }

    #[getter]
    fn lower_bound(&self) -> Option<usize> {
        self.0.outcome.lower_bound
    }

    fn json(&self, py: Python<'_>) -> String {
        py.detach(|| json(&self.0))
    }
}
