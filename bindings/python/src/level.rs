//! What a Python `Puzzle` holds.

use allclear::panel::Panel;
use allclear::view::{Arrangement, Form};
use allclear_app::words;
use pyo3::prelude::*;

use crate::{json, raised};

#[pyclass(frozen, eq, module = "allclear._native")]
#[derive(PartialEq)]
pub(crate) struct Level(pub(crate) allclear::Level);

impl Level {
    fn panel(&self) -> Option<&Panel> {
        self.0.puzzle.as_panel()
    }
}

#[pymethods]
impl Level {
    #[getter]
    fn kind(&self) -> &'static str {
        words::kind_name(&self.0.puzzle)
    }

    #[getter]
    fn name(&self) -> Option<&str> {
        self.0.name.as_deref()
    }

    #[getter]
    fn par(&self) -> Option<usize> {
        self.0.par
    }

    #[getter]
    fn labels(&self) -> Option<Vec<String>> {
        self.0.labels.as_ref().map(|labels| labels.names().to_vec())
    }

    #[getter]
    fn shape(&self) -> Option<(usize, usize)> {
        let Arrangement { form, size, .. } = self.0.puzzle.view().arrangement();
        (form == Form::Grid).then_some((size.rows, size.cols))
    }

    #[getter]
    fn cells(&self) -> usize {
        self.0.puzzle.cells()
    }

    #[getter]
    fn buttons(&self) -> usize {
        self.0.puzzle.view().controls().buttons
    }

    #[getter]
    fn turns_back(&self) -> bool {
        self.0.puzzle.view().controls().turns_back
    }

    fn lights(&self) -> Option<Vec<Option<u8>>> {
        self.panel().map(|panel| (0..panel.light_count()).map(|light| panel.light(light)).collect())
    }

    /// After so many presses a button has changed nothing, if the puzzle has lights.
    #[getter]
    fn modulus(&self) -> Option<u8> {
        self.panel().map(Panel::states)
    }

    fn matrix(&self, py: Python<'_>) -> PyResult<Vec<Vec<i32>>> {
        let rows = py.detach(|| allclear_app::matrix(&self.0.puzzle));
        rows.map_err(raised)
    }

    fn title(&self) -> String {
        words::printable(words::title(&self.0))
    }

    fn meta(&self) -> String {
        json(&self.0.meta)
    }

    fn json(&self, py: Python<'_>) -> String {
        py.detach(|| json(&self.0))
    }

    fn __hash__(&self) -> u64 {
        use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};
        BuildHasherDefault::<DefaultHasher>::new().hash_one(&self.0.puzzle)
    }
}
