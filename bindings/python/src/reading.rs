//! The functions that read puzzles, pictures and answers, and do not search.

use allclear_app::call::Call;
use allclear_app::scan::{Scanned, Shot};
use allclear_app::{Game, Input, Need};
use pyo3::prelude::*;

use crate::level::Level;
use crate::{PYTHON, raised};

/// The puzzles, and the notes on how they were read. `wanted` is `all` of them, just `one`, or one
/// whose start does not matter, as only its `board` does.
#[pyfunction]
pub(crate) fn read(
    py: Python<'_>,
    text: &[u8],
    is_value: bool,
    options: &str,
    wanted: &str,
) -> PyResult<(Vec<Level>, Vec<String>)> {
    let need = match wanted {
        "all" => None,
        "board" => Some(Need::Board),
        _ => Some(Need::Start),
    };
    let (input, mut notes) = (Input::new(text, is_value), Vec::new());
    let levels = py.detach(|| {
        Call::new(&PYTHON, options)?.read(input, need, &mut |note| notes.push(note.to_owned()))
    });
    Ok((levels.map_err(raised)?.into_iter().map(Level).collect(), notes))
}

/// The puzzle, and which colour became which state. With a `size`, which is a width and a height, the
/// picture is RGBA pixels, and otherwise it is a file.
#[pyfunction]
pub(crate) fn scan(
    py: Python<'_>,
    picture: &[u8],
    size: Option<(usize, usize)>,
    options: &str,
) -> PyResult<(Level, String)> {
    let scanned = py.detach(|| Call::new(&PYTHON, options)?.scan(Shot::new(picture, size)));
    let Scanned { level, legend, advice, .. } = scanned.map_err(raised)?;
    Ok((Level(level), PYTHON.advised(legend, advice.as_ref())))
}

/// Each built-in game's id, with its example.
#[pyfunction]
pub(crate) fn games() -> PyResult<Vec<(&'static str, Level)>> {
    let example = |game: &'static Game| Ok((&*game.id, Level(game.level().map_err(raised)?)));
    Game::all().iter().map(example).collect()
}

#[pyfunction]
pub(crate) fn check_answer(py: Python<'_>, level: &Level, answer: &str) -> PyResult<()> {
    py.detach(|| allclear_app::check_answer(&level.0, answer)).map_err(raised)
}
