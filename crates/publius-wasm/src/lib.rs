//! WebAssembly bindings, and nothing else.

#[cfg(feature = "engine")]
mod convert;
#[cfg(feature = "detect")]
mod detect;
#[cfg(feature = "engine")]
mod engine;
#[cfg(any(feature = "formats", feature = "sheets"))]
mod parser;
#[cfg(feature = "read")]
mod read;
#[cfg(any(feature = "read", feature = "formats", feature = "sheets"))]
mod read_interop;
#[cfg(feature = "stems")]
mod stems;

#[wasm_bindgen::prelude::wasm_bindgen(start)]
fn install_panic_hook() {
    console_error_panic_hook::set_once();
}
