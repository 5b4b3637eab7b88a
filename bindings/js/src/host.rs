//! The JavaScript of `runtime/host.js`, which passes on what a job has to say.

use std::ops::ControlFlow;

use allclear::{Budget, Progress};
use serde_json::Value;
use wasm_bindgen::prelude::wasm_bindgen;

const DEFAULT_MEMORY: usize = 512 << 20;

#[wasm_bindgen(raw_module = "../host.js")]
extern "C" {
    #[wasm_bindgen(js_name = isDue)]
    fn is_due() -> bool;
    fn report(progress: &str);
    #[wasm_bindgen(js_name = isStopped)]
    fn is_stopped() -> bool;
    #[cfg(feature = "package")]
    pub(crate) fn tell(note: &str);
    #[wasm_bindgen(js_name = recordPanic)]
    fn record_panic(message: &str);
}

/// The build sends every panic here. See `bindgen/src/panics.rs`.
#[wasm_bindgen(skip_typescript)]
#[expect(unreachable_pub, reason = "it is exported to the build")]
pub fn panicked() {
    record_panic("an internal check failed; the native program says which");
}

/// A budget that the host can stop, and that reports its progress as `describe` words it.
pub(crate) fn budget(describe: impl Fn(&Progress) -> Value + Send + Sync + 'static) -> Budget {
    allclear_app::budget().memory_limit(DEFAULT_MEMORY).on_progress(move |progress| {
        if is_due() {
            report(&describe(progress).to_string());
        }
        if is_stopped() { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
    })
}
