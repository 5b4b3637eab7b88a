//! The functions of the npm package.

use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

use allclear::PuzzleError;
use allclear_app::call::{Call, to_json};
use allclear_app::scan::Shot;
use allclear_app::{Course, Game, Input, Language, Runner};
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
    let (input, course) = (Input::new(puzzle, is_value), Course::of(name));
    let reply = Call::new(&JAVASCRIPT, options).and_then(|call| {
        if name == "read" {
            return to_json(&call.read(input, None, &mut host::tell)?, MAX_REPLY_BYTES);
        }
        let request = call.request(name, claim)?;
        let level = call.level(input, request.need(), &mut host::tell)?;
        call.worded(call.limit(runner(course)).run(&request, &level)?).json(MAX_REPLY_BYTES)
    });
    reply.map_err(|error| refusal(&error))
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
    let shot = Shot::new(picture, width.zip(height));
    let scanned = Call::new(&JAVASCRIPT, options).and_then(|call| call.scan(shot));
    let scanned = scanned.map_err(|error| refusal(&error))?;
    host::tell(&scanned.legend);
    Ok(json!(scanned.level).to_string())
}

/// The JSON of the list of built-in games.
#[wasm_bindgen]
pub fn games() -> String {
    json!(Game::all()).to_string()
}

/// The progress of `generate` is the puzzles so far, and that of a search is its bounds.
fn runner(course: Course) -> Runner {
    if course != Course::Count {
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
