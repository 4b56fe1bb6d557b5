//! Snowball's stemmers, which the engine asks for only when it counts stems.

use rust_stemmers::Stemmer;
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
pub fn stem(
    #[wasm_bindgen(unchecked_param_type = "string")] algorithm: JsValue,
    word: &str,
) -> Result<String, JsValue> {
    Ok(Stemmer::create(serde_wasm_bindgen::from_value(algorithm)?).stem(word).into())
}
