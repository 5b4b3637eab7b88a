//! What the workers of the npm package and of the static playground call.
//!
//! Each export runs one job of `allclear-app` to its end, and returns JSON. A refusal is thrown as
//! a string, which is the JSON of the fields of a `PuzzleError`.

pub mod host;
pub mod package;
pub mod site;

use allclear::PuzzleError;

#[cfg(all(target_arch = "wasm32", not(target_feature = "simd128")))]
compile_error!("RUSTFLAGS hides `.cargo/config.toml`, so it needs `-C target-feature=+simd128`");

/// `message` is the error as the product words it.
fn thrown(error: &PuzzleError, message: &str) -> String {
    let (kind, (line, column)) = (error.kind().name(), error.line_and_column().unzip());
    serde_json::json!({ "kind": kind, "message": message, "line": line, "column": column })
        .to_string()
}
