//! The module `detect`: tells plain text from the files that need the reader.

use wasm_bindgen::prelude::*;

#[wasm_bindgen(js_name = isPlainText)]
pub fn is_plain_text(path: &str, bytes: &[u8]) -> bool {
    publius_read::is_plain_text(path, bytes)
}
