//! Build steps, run as `cargo xtask STEP`.

mod bindings;
mod starter;
mod xz;

use anyhow::{Result, bail};

const USAGE: &str = "usage: cargo xtask bindings WASM DIRECTORY NAME
       cargo xtask starter INPUT OUTPUT KEPT_EXPORTS STUBBED_FUNCTIONS
       cargo xtask xz INPUT OUTPUT";

fn main() -> Result<()> {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    match arguments.iter().map(String::as_str).collect::<Vec<_>>()[..] {
        ["bindings", wasm, output_directory, name] => bindings::write_bindings(wasm, output_directory, name),
        ["starter", input, output, kept_exports, stubbed_functions] => {
            starter::write_starter(input, output, kept_exports, stubbed_functions)
        }
        ["xz", input, output] => xz::compress_file(input, output),
        _ => bail!(USAGE),
    }
}
