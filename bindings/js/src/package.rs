//! The functions of the npm package.

use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

use allclear::Budget;
use allclear_app::Input;
use allclear_app::call::{self, Caller};
use serde_json::json;
use wasm_bindgen::prelude::wasm_bindgen;

use crate::{host, thrown};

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
    let reply = match name {
        "solve" => call::solve(&JavaScript::default(), input, options),
        "read" => call::read(&JavaScript::default(), input, options),
        "verify" => call::verify(&JavaScript::default(), input, claim, options),
        "generate" => call::generate(&JavaScript::counting_puzzles(), input, options),
        _ => unreachable!("the package has no function {name}"),
    };
    reply.map_err(|fault| thrown(&fault))
}

#[derive(Default)]
struct JavaScript {
    /// The puzzles so far, if those are the job's progress.
    found: Option<Arc<AtomicUsize>>,
}

impl JavaScript {
    fn counting_puzzles() -> Self {
        Self { found: Some(Arc::default()) }
    }
}

impl Caller for JavaScript {
    /// A string holds four times as much, but that many moves would not fit an array.
    const LONGEST_REPLY: usize = 128 << 20;

    fn option_name(&self, key: &str) -> String {
        let mut words = key.split('_');
        let mut name = words.next().unwrap_or_default().to_owned();
        for mut letters in words.map(str::chars) {
            name.extend(letters.next().map(|first| first.to_ascii_uppercase()));
            name.extend(letters);
        }
        name
    }

    fn budget(&self) -> Budget {
        let found = self.found.clone();
        host::budget(move |progress| match &found {
            Some(found) => json!({ "found": found.load(Relaxed) }),
            None => json!({ "lower_bound": progress.lower_bound(), "best": progress.best() }),
        })
    }

    fn note(&self, note: &str) {
        host::tell(note);
    }

    fn found(&self, count: usize) {
        if let Some(found) = &self.found {
            found.store(count, Relaxed);
        }
    }
}
