//! Conversions between the engine's types and JavaScript. `Ts<T>` puts `T` in the generated declaration, so the
//! compiler checks that a binding returns what it declares.

use js_sys::{Array, Float64Array, Reflect};
use publius::Error;
use publius::report::NumberTable;
use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_wasm_bindgen::Serializer;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

pub type JsResult<T> = Result<T, JsValue>;

/// `None` becomes `null`, and a map an object.
pub fn serialize(value: &impl Serialize) -> JsResult<JsValue> {
    Ok(value.serialize(&Serializer::json_compatible())?)
}

/// An `Error` with `code` and `parameters`.
pub fn convert_error(error: Error) -> JsValue {
    let js_error = js_sys::Error::new(&error.to_string());
    let _ = Reflect::set(&js_error, &"code".into(), &error.code().into());
    if let Ok(parameters) = serialize(&error.parameters()) {
        let _ = Reflect::set(&js_error, &"parameters".into(), &parameters);
    }
    js_error.into()
}

pub fn convert_value<T: Tsify + Serialize>(value: T) -> JsResult<Ts<T>> {
    serialize(&value).map(Ts::new_unchecked)
}

pub fn convert_result<T: Tsify + Serialize>(result: Result<T, Error>) -> JsResult<Ts<T>> {
    convert_value(result.map_err(convert_error)?)
}

pub fn convert_list<T: Tsify + Serialize>(result: Result<Vec<T>, Error>) -> JsResult<Vec<Ts<T>>> {
    result.map_err(convert_error)?.into_iter().map(convert_value).collect()
}

/// The rows become typed arrays, as a table can hold tens of millions of numbers.
pub fn convert_table(result: Result<NumberTable, Error>) -> JsResult<Ts<NumberTable>> {
    let mut table = result.map_err(convert_error)?;
    let rows = Array::new();
    for row in std::mem::take(&mut table.values) {
        rows.push(&Float64Array::from(&row[..]));
    }
    let table = serialize(&table)?;
    Reflect::set(&table, &"values".into(), &rows)?;
    Ok(Ts::new_unchecked(table))
}

fn deserialize<T: Tsify + DeserializeOwned>(value: Ts<T>, create_error: fn(String) -> Error) -> JsResult<T> {
    serde_wasm_bindgen::from_value(value.into()).map_err(|cause| {
        convert_error(create_error(cause.to_string().trim_start_matches("Error: ").to_owned()))
    })
}

pub fn parse_label<T: Tsify + DeserializeOwned>(label: Ts<T>) -> JsResult<T> {
    deserialize(label, |cause| Error::MalformedLabel { cause })
}

/// Unknown keys are invisible to `serde_wasm_bindgen`, so the caller rejects them.
pub fn parse_options<T: Tsify + DeserializeOwned>(options: Ts<T>) -> JsResult<T> {
    deserialize(options, |cause| Error::MalformedOptions { cause })
}
