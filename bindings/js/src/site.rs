//! The back end of the static playground.

use allclear_app::call::Fault;
use allclear_app::playground;
use wasm_bindgen::prelude::wasm_bindgen;

use crate::{host, thrown};

/// Answers one request of the playground's page.
///
/// # Errors
///
/// If it is refused.
#[wasm_bindgen]
pub fn respond(route: &str, body: &str) -> Result<String, String> {
    let refusal = |message| thrown(&Fault { kind: "invalid", message, line: None, column: None });
    let body = serde_json::from_str(body).map_err(|error| refusal(error.to_string()))?;
    match playground::respond(route, body, &host::budget(playground::progress)) {
        Ok(reply) => Ok(reply.to_string()),
        Err(error) => Err(refusal(playground::explain(&error))),
    }
}
