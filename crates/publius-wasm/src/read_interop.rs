//! Conversions that the readers' modules share. An error in the input is thrown as an `Error` with a `code`
//! and `parameters`.

use js_sys::Reflect;
use publius_read::{Error, ReadErrorKind};
use serde::{Serialize, de::DeserializeOwned};
use serde_wasm_bindgen::{Serializer, from_value};
use wasm_bindgen::prelude::*;

pub fn to_value(value: &impl Serialize) -> Result<JsValue, JsValue> {
    Ok(value.serialize(&Serializer::new().serialize_maps_as_objects(true))?)
}

pub fn to_js_error(error: Error) -> JsValue {
    let js_error = js_sys::Error::new(&error.to_string());
    let _ = Reflect::set(&js_error, &"code".into(), &error.code().into());
    let _ = Reflect::set(&js_error, &"parameters".into(), &to_value(&error.parameters()).unwrap_or_default());
    js_error.into()
}

pub fn parse_argument<T: DeserializeOwned>(name: &str, value: JsValue) -> Result<T, JsValue> {
    from_value(value).map_err(|cause| {
        to_js_error(ReadErrorKind::InvalidArgument { cause: cause.to_string() }.into_error(name))
    })
}
