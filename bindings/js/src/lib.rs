//! What the workers of the npm package and of the static playground call.
//!
//! Each export runs one job of `allclear-app` to its end, and returns JSON. A refusal is thrown as
//! a string, which is the JSON of a [`Fault`].

pub mod host;
pub mod package;
pub mod site;

use allclear_app::call::Fault;

#[cfg(all(target_arch = "wasm32", not(target_feature = "simd128")))]
compile_error!("RUSTFLAGS hides `.cargo/config.toml`, so it needs `-C target-feature=+simd128`");

fn thrown(fault: &Fault) -> String {
    serde_json::to_string(fault).expect("a fault is only strings and numbers")
}
