//! The back end of the static playground.

use allclear_app::playground::{self, Response};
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
        Ok(Response::Json(reply)) => Ok(reply.to_string().into()),
        Ok(Response::File(bytes)) => Ok(bytes.into()),
        Err(error) => Err(thrown(&error, &playground::explain(&error))),
    }
}
