//! Writes a WebAssembly module and its JavaScript glue into a folder.
//!
//! The `wasm-bindgen` program does the same, but must be installed in the very version that the
//! module was built with. Here one lock file sees to that.

use anyhow::bail;
use wasm_bindgen_cli_support::Bindgen;

fn main() -> anyhow::Result<()> {
    let arguments: Vec<_> = std::env::args_os().skip(1).collect();
    let [module, folder] = &arguments[..] else { bail!("usage: allclear-bindgen MODULE FOLDER") };
    Bindgen::new()
        .input_path(module)
        .web(true)?
        .out_name("allclear")
        .omit_default_module_path(true)
        .remove_producers_section(true)
        .remove_name_section(true)
        .generate(folder)
}
