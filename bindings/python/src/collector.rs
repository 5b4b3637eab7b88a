//! Python's garbage collector, around the making of many objects. `_collector.py` says why.

use pyo3::prelude::*;
use pyo3::types::PyList;

/// Fewer objects than this hardly wake the collector, so they are not worth the pause.
const MANY: usize = 1000;

pub(crate) fn list<'py>(
    py: Python<'py>,
    items: Vec<impl IntoPyObject<'py>>,
) -> PyResult<Bound<'py, PyList>> {
    if items.len() < MANY {
        return PyList::new(py, items);
    }
    let pause = py.import("allclear._collector")?.call_method0("paused")?;
    pause.call_method0("__enter__")?;
    let list = PyList::new(py, items);
    pause.call_method1("__exit__", (py.None(), py.None(), py.None()))?;
    list
}
