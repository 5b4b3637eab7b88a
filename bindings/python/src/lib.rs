//! `allclear._native`, which only the Python beside it calls. `_native.pyi` has its types.

mod checkpoint;
mod device;
mod jobs;
mod level;
mod reading;
mod reply;
mod watch;
mod workers;

use allclear::ErrorKind;
use allclear_app::Language;
use pyo3::exceptions::PyTimeoutError;
use pyo3::prelude::*;

pyo3::import_exception!(allclear._errors, PuzzleError);

const PYTHON: Language = Language {
    word_for_option: "keyword",
    // Python has taken the word `from`.
    spell: |key| if key == "from" { "from_" } else { key }.to_owned(),
};

#[pymodule]
mod _native {
    use std::ffi::OsString;
    use std::path::PathBuf;

    use allclear_app::files;
    use pyo3::prelude::*;

    #[pymodule_export]
    use crate::{
        device::close_devices,
        jobs::{run, run_all},
        level::Level,
        reading::{check_answer, games, read, scan},
        reply::Reply,
        workers::run_piece,
    };

    #[pymodule_export]
    const VERSION: &str = env!("CARGO_PKG_VERSION");
    #[pymodule_export]
    const SOLVE_TIME: f64 = allclear_app::SOLVE_TIME.as_secs_f64();
    #[pymodule_export]
    const GENERATE_TIME: f64 = allclear_app::GENERATE_TIME.as_secs_f64();
    #[pymodule_export]
    const VERIFY_TIME: f64 = allclear_app::VERIFY_TIME.as_secs_f64();

    /// Writes the file whole or not at all.
    #[pyfunction]
    fn replace_file(py: Python<'_>, path: PathBuf, content: &[u8]) -> PyResult<()> {
        py.detach(move || files::replace_file(&path, content)).map_err(crate::raised)
    }

    #[pyfunction]
    fn main(py: Python<'_>, arguments: Vec<OsString>) -> u8 {
        py.detach(move || allclear_cli::run(&arguments))
    }
}

#[expect(clippy::needless_pass_by_value, reason = "it is given to `map_err`")]
fn raised(error: allclear::PuzzleError) -> PyErr {
    let (message, kind) = (PYTHON.advised(&error, error.remedy()), error.kind());
    let (line, column) = error.line_and_column().unzip();
    match kind {
        ErrorKind::Io(cause) => std::io::Error::new(cause, message).into(),
        _ if kind.name() == "stopped" => PyTimeoutError::new_err(message),
        _ => PuzzleError::new_err((message, kind.name(), line, column)),
    }
}

fn json(value: &impl serde::Serialize) -> String {
    serde_json::to_string(value).expect("a reply's keys are strings")
}
