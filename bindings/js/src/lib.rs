//! What the workers of the npm package and of the static playground call.
//!
//! Each function runs one job of `allclear-app` to its end, and returns JSON. A refusal is thrown
//! as a string, which is the JSON of a [`Fault`].

mod caller;
mod host;

use allclear_app::call::{self, Fault};
use allclear_app::{Input, playground};
use caller::JavaScript;
use wasm_bindgen::prelude::wasm_bindgen;

#[cfg(all(target_arch = "wasm32", not(target_feature = "simd128")))]
compile_error!("RUSTFLAGS hides `.cargo/config.toml`, so it needs `-C target-feature=+simd128`");

/// Runs the package's function of this name. `puzzle` is text, or else the JSON of a value.
///
/// # Errors
///
/// If the job is refused.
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

/// Answers one request of the playground's page.
///
/// # Errors
///
/// If the request is refused.
#[wasm_bindgen]
pub fn respond(route: &str, body: &str) -> Result<String, String> {
    let refusal = |message| thrown(&Fault { kind: "invalid", message, line: None, column: None });
    let body = serde_json::from_str(body).map_err(|error| refusal(error.to_string()))?;
    match playground::respond(route, body, &host::budget(playground::progress)) {
        Ok(reply) => Ok(reply.to_string()),
        Err(error) => Err(refusal(playground::explain(&error))),
    }
}

fn thrown(fault: &Fault) -> String {
    serde_json::to_string(fault).expect("a fault is only strings and numbers")
}
