//! The parsers: the modules `formats` and `sheets`.

use crate::read_interop::{parse_argument, to_js_error, to_value};
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
pub struct Parser(publius_read::Parser);

#[wasm_bindgen]
impl Parser {
    #[wasm_bindgen(constructor)]
    pub fn new(#[wasm_bindgen(unchecked_param_type = "object")] options: JsValue) -> Result<Parser, JsValue> {
        publius_read::Parser::new(&parse_argument("options", options)?).map(Parser).map_err(to_js_error)
    }
}

#[cfg(feature = "formats")]
#[wasm_bindgen]
impl Parser {
    #[wasm_bindgen(unchecked_return_type = "object")]
    pub fn parse(&mut self, request: js_sys::Object) -> Result<JsValue, JsValue> {
        to_value(&self.0.parse(&parse_argument("request", request.into())?))
    }
}

#[cfg(feature = "sheets")]
#[wasm_bindgen]
impl Parser {
    #[wasm_bindgen(js_name = parseSpreadsheet, unchecked_return_type = "object")]
    pub fn parse_spreadsheet(&mut self, request: js_sys::Object) -> Result<JsValue, JsValue> {
        to_value(&self.0.parse_spreadsheet(&parse_argument("request", request.into())?))
    }
}

#[cfg(feature = "formats")]
#[wasm_bindgen(js_name = readWordList)]
pub fn read_word_list(name: &str, bytes: &[u8]) -> Result<Vec<String>, JsValue> {
    publius_read::read_word_list(name, bytes).map_err(to_js_error)
}

#[cfg(feature = "formats")]
#[wasm_bindgen(js_name = readReplacements, unchecked_return_type = "[string, string][]")]
pub fn read_replacements(name: &str, bytes: &[u8]) -> Result<JsValue, JsValue> {
    to_value(&publius_read::read_replacements(name, bytes).map_err(to_js_error)?)
}
