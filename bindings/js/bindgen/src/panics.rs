//! Sends every panic to one function, which has no message of its own to give.
//!
//! Their messages and places in the source are a twentieth of the download. The checks still run.
//! The standard library does the same with `panic = "immediate-abort"`, which is not stable yet.

use std::collections::HashSet;

use anyhow::ensure;
use walrus::ir::{Instr, InstrSeq, Value, Visitor, dfs_in_order};
use walrus::{Function, FunctionId, Module};

/// The functions of `core` that start a panic. Their last argument is its place.
const HANDLERS: [&str; 7] = [
    "::expect_failed",
    "::len_mismatch_fail",
    "::panicking::assert_failed",
    "::panicking::panic",
    "::slice_error_fail",
    "::slice_index_fail",
    "::unwrap_failed",
];

/// Returns the addresses of the places, which nothing reads any more.
pub(crate) fn silence(module: &mut Module) -> anyhow::Result<HashSet<i32>> {
    let shared = module.exports.get_func("panicked")?;
    module.exports.remove("panicked")?;
    let is_handler = |function: &&Function| {
        let name = function.name.as_deref().unwrap_or_default();
        name.starts_with("core") && HANDLERS.iter().any(|handler| name.contains(handler))
    };
    let handlers = module.funcs.iter().filter(is_handler).map(Function::id).collect();

    let mut calls = Calls { handlers, places: HashSet::new() };
    for (id, function) in module.funcs.iter_local_mut() {
        dfs_in_order(&mut calls, function, function.entry_block());
        if calls.handlers.contains(&id) {
            let mut body = function.builder_mut().func_body();
            body.instrs_mut().clear();
            body.call(shared).unreachable();
        }
    }
    ensure!(!calls.places.is_empty(), "no function is named for a panic");
    Ok(calls.places)
}

struct Calls {
    handlers: HashSet<FunctionId>,
    places: HashSet<i32>,
}

impl Visitor<'_> for Calls {
    fn start_instr_seq(&mut self, sequence: &InstrSeq) {
        for pair in sequence.windows(2) {
            if let [(Instr::Const(place), _), (Instr::Call(call), _)] = pair
                && let Value::I32(address) = place.value
                && self.handlers.contains(&call.func)
            {
                self.places.insert(address);
            }
        }
    }
}
