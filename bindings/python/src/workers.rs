//! The keyword `executor`: both ends of a piece's journey. `_workers.py` is the middle.

use std::time::Duration;

use allclear::Budget;
use allclear::pieces::{self, BadPiece, Workers};
use pyo3::call::PyCallArgs;
use pyo3::exceptions::PyRuntimeError;
use pyo3::prelude::*;
use pyo3::pybacked::PyBackedBytes;

use crate::device;
use crate::watch::Watch;

/// An executor runs as many pieces at once as it has threads, so each keeps to one.
#[pyfunction]
pub(crate) fn run_piece(py: Python<'_>, piece: &[u8], device: &str) -> PyResult<Vec<u8>> {
    let budget = device::add_to(Budget::default().single_threaded(), device::named(device)?)?;
    py.detach(|| pieces::run(piece, &budget))
        .map_err(|reason| PyRuntimeError::new_err(reason.to_string()))
}

pub(crate) struct Executor {
    /// The `Workers` of `_workers.py`.
    pub(crate) object: Py<PyAny>,
    /// Whatever they raise stops it.
    pub(crate) watch: Watch,
}

impl Executor {
    fn call<T: for<'a, 'py> FromPyObject<'a, 'py>>(
        &self,
        method: &str,
        arguments: impl for<'py> PyCallArgs<'py>,
    ) -> Option<T> {
        Python::try_attach(|py| {
            let result = self.object.call_method1(py, method, arguments);
            result.map_err(|error| self.watch.stop(py, error)).ok()?.extract(py).ok()
        })?
    }
}

impl Workers for Executor {
    fn submit(&self, ticket: u64, piece: Vec<u8>) {
        self.call::<Py<PyAny>>("submit", (ticket, piece));
    }

    fn receive(&self, wait: Duration) -> Option<(u64, Vec<u8>)> {
        let (ticket, result): (u64, PyBackedBytes) = self.call("receive", (wait.as_secs_f64(),))?;
        Some((ticket, result.to_vec()))
    }

    fn cancel(&self) {
        self.call::<Py<PyAny>>("cancel", ());
    }

    fn refuse(&self, reason: BadPiece) {
        self.call::<Py<PyAny>>("refuse", (reason.to_string(),));
    }
}
