//! The functions that read puzzles and answers, and do not search.

use std::cell::RefCell;

use allclear_app::Input;
use allclear_app::call::{Call, Caller, Fault, NoRequest};
use pyo3::prelude::*;
use pyo3::types::PyList;

use crate::level::Level;
use crate::{collector, raised};

#[derive(Default)]
struct Listener {
    notes: RefCell<Vec<String>>,
}

impl Caller for Listener {
    const OPTION: &str = "keyword";

    fn option_name(&self, key: &str) -> String {
        // Python has taken that word.
        if key == "from" { "from_" } else { key }.to_owned()
    }

    fn note(&self, note: &str) {
        self.notes.borrow_mut().push(note.to_owned());
    }
}

/// Runs a job without the GIL, and returns its notes too.
fn listening<T: Send>(
    py: Python<'_>,
    options: &str,
    job: impl FnOnce(&Call<'_, Listener, NoRequest>) -> Result<T, Fault> + Send,
) -> PyResult<(T, Vec<String>)> {
    let result = py.detach(|| {
        let listener = Listener::default();
        let found = job(&Call::new(&listener, options)?)?;
        Ok((found, listener.notes.into_inner()))
    });
    result.map_err(raised)
}

#[pyfunction]
pub(crate) fn read<'py>(
    py: Python<'py>,
    text: &[u8],
    is_value: bool,
    options: &str,
    is_single: bool,
) -> PyResult<(Bound<'py, PyList>, Vec<String>)> {
    let json = is_value.then(|| String::from_utf8_lossy(text));
    let input = json.as_deref().map_or(Input::Text(text), Input::Value);
    let (levels, notes) = listening(py, options, |call| {
        if is_single {
            return Ok(vec![Level(call.read_one(input)?)]);
        }
        call.read(input)?.map(|level| level.map(Level)).collect()
    })?;
    Ok((collector::list(py, levels)?, notes))
}

#[pyfunction]
pub(crate) fn template(py: Python<'_>, kind: &str, options: &str) -> PyResult<Level> {
    let (level, _) = listening(py, options, |call| call.template(Input::Text(kind.as_bytes())))?;
    Ok(Level(level))
}

#[pyfunction]
pub(crate) fn check_answer(py: Python<'_>, level: &Level, answer: &str) -> PyResult<()> {
    listening(py, "{}", |call| call.outcome(&level.0, answer)).map(drop)
}
