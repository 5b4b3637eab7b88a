//! The JavaScript of `runtime/host.js`, which passes on what a job has to say.

use std::ops::ControlFlow;

use allclear::Progress;
use allclear_app::Runner;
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

    pub(crate) fn tell(note: &str);
    #[wasm_bindgen(js_name = recordPanic)]
    fn record_panic(message: &str);
}

/// A panic ends in a trap that says nothing, so its message is handed over first.
#[wasm_bindgen(start)]
pub fn start() {
    std::panic::set_hook(Box::new(|panic| record_panic(&panic.to_string())));
}

/// A runner that the host can stop, and that reports its progress as `describe` words it.
pub(crate) fn runner(describe: impl Fn(&Progress) -> Value + Send + Sync + 'static) -> Runner {
    let default = Runner::default();
    let budget = default.budget.on_progress(move |progress| {
        if is_due() {
            report(&describe(progress).to_string());
        }
        if is_stopped() { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
    });
    Runner { budget, memory_limit: DEFAULT_MEMORY, ..default }
}
