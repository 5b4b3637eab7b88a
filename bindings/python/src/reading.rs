//! The functions that read puzzles and answers, and do not search.

use allclear_app::call::{self, Call};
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
    let json = is_value.then(|| String::from_utf8_lossy(text));
    let input = json.as_deref().map_or(Input::Text(text), Input::Value);
    let mut notes = Vec::new();
    let levels = py.detach(|| {
        let call = Call::new(&PYTHON, "read", options, "null")?;
        let note = &mut |note: &str| notes.push(note.to_owned());
        match wanted {
            "all" => call.read(input, note),
            "board" => Ok(vec![call.read_one(input, Need::Board, note)?]),
            _ => Ok(vec![call.read_one(input, Need::Start, note)?]),
        }
    });
    Ok((levels.map_err(raised)?.into_iter().map(Level).collect(), notes))
}

/// Each built-in game's id, with its example.
#[pyfunction]
pub(crate) fn games() -> PyResult<Vec<(&'static str, Level)>> {
    let example = |game: &'static Game| Ok((&*game.id, Level(game.level().map_err(raised)?)));
    Game::all().iter().map(example).collect()
}

#[pyfunction]
pub(crate) fn check_answer(py: Python<'_>, level: &Level, answer: &str) -> PyResult<()> {
    py.detach(|| call::check_answer(&level.0, answer)).map_err(raised)
}
