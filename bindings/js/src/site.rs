//! The back end of the static playground.

use allclear_app::{Reply, playground};
use serde_json::json;
use wasm_bindgen::prelude::{JsValue, wasm_bindgen};

use crate::{host, thrown};

/// Answers one request of the playground's page, with a string of JSON or the bytes of a picture.
///
/// # Errors
///
/// If it is refused.
#[wasm_bindgen]
pub fn respond(address: &str, body: &[u8]) -> Result<JsValue, String> {
    match playground::respond(address, body, &host::runner(playground::progress)) {
        Ok(Reply::Picture(bytes)) => Ok(bytes.into()),
        Ok(reply) => Ok(json!(reply).to_string().into()),
        Err(error) => Err(thrown(&error, &playground::explain(&error))),
    }
}
