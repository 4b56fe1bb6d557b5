//! JavaScript bindings for a WebAssembly module, without the slow-to-build wasm-bindgen command.

use anyhow::Result;
use wasm_bindgen_cli_support::Bindgen;

/// Writes `NAME.js`, `NAME.d.ts` and `NAME_bg.wasm` into `output_directory`.
pub fn write_bindings(wasm: &str, output_directory: &str, name: &str) -> Result<()> {
    Bindgen::new()
        .input_path(wasm)
        .out_name(name)
        .web(true)?
        .typescript(true)
        // The caller always supplies the bytes, so bundlers need not find the file.
        .omit_default_module_path(true)
        .remove_producers_section(true)
        .generate(output_directory)
}
