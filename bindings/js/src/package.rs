//! The functions of the npm package.

use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

use allclear::PuzzleError;
use allclear_app::call::{Call, Language};
use allclear_app::scan::Shot;
use allclear_app::{Game, Input, Request, Runner};
use serde_json::json;
use wasm_bindgen::prelude::wasm_bindgen;

use crate::{host, thrown};

const JAVASCRIPT: Language = Language { word_for_option: "option", spell: camel_case };
/// A string holds four times as much, but that many moves would not fit an array.
const MAX_REPLY_BYTES: usize = 128 << 20;

/// Runs the package's function of this name. `puzzle` is text, or else the JSON of a value.
///
/// # Errors
///
/// If it is refused.
#[wasm_bindgen]
pub fn call(
    name: &str,
    puzzle: &[u8],
    is_value: bool,
    claim: &str,
    options: &str,
) -> Result<String, String> {
    let json = is_value.then(|| String::from_utf8_lossy(puzzle));
    let input = json.as_deref().map_or(Input::Text(puzzle), Input::Value);
    Call::new(&JAVASCRIPT, name, options, claim)
        .and_then(|call| call.json(input, runner(&call), MAX_REPLY_BYTES, &mut host::tell))
        .map_err(|error| refusal(&error))
}

/// The document of the board in a picture, which is a file unless it has a width and a height.
///
/// # Errors
///
/// If it is refused.
#[wasm_bindgen]
pub fn scan(
    picture: &[u8],
    width: Option<usize>,
    height: Option<usize>,
    options: &str,
) -> Result<String, String> {
    let pixels = |(width, height)| Shot::Pixels { width, height, rgba: picture };
    let shot = width.zip(height).map_or(Shot::File(picture), pixels);
    let scanned =
        allclear_app::call::scan(&JAVASCRIPT, shot, options).map_err(|error| refusal(&error))?;
    host::tell(&scanned.legend);
    Ok(json!(scanned.level).to_string())
}

/// The JSON of the list of built-in games.
#[wasm_bindgen]
pub fn games() -> String {
    json!(Game::all()).to_string()
}

/// The progress of `generate` is the puzzles so far, and that of a search is its bounds.
fn runner(call: &Call) -> Runner {
    if !matches!(call.request(), Some(Request::Generate(_))) {
        return host::runner(|now| json!({ "lower_bound": now.lower_bound(), "best": now.best() }));
    }
    let found = Arc::new(AtomicUsize::new(0));
    let finished = Some(Arc::clone(&found));
    Runner { finished, ..host::runner(move |_| json!({ "found": found.load(Relaxed) })) }
}

fn refusal(error: &PuzzleError) -> String {
    thrown(error, &JAVASCRIPT.advised(error, error.remedy()))
}

fn camel_case(key: &str) -> String {
    let mut words = key.split('_');
    let mut name = words.next().unwrap_or_default().to_owned();
    for mut letters in words.map(str::chars) {
        name.extend(letters.next().map(|first| first.to_ascii_uppercase()));
        name.extend(letters);
    }
    name
}
