//! Results, as plain data: objects, arrays and `null`, never a `Map`, a `BigInt` or `undefined`.

use js_sys::{Array, JSON};
use serde::Serialize;
use serde_wasm_bindgen::Serializer;
use wasm_bindgen::prelude::*;

pub fn write<T: Serialize + ?Sized>(value: &T) -> JsValue {
    const PLAIN: Serializer = Serializer::json_compatible();
    value.serialize(&PLAIN).expect_throw("results hold only plain data")
}

/// Like [`write`], by way of JSON text, which is faster for a result with many fields.
pub fn write_json(value: &impl Serialize) -> JsValue {
    let text = serde_json::to_string(value).expect_throw("results hold only plain data");
    JSON::parse(&text).expect_throw("serde_json writes JSON")
}

/// Like [`write_json`], and never holds more than a few of the items, or of their JSON.
pub fn write_json_list(mut items: impl ExactSizeIterator<Item: Serialize>) -> Array {
    const CHUNK: usize = 500;
    let chunks = Array::new();
    while items.len() > 0 {
        chunks.push(&write_json(&items.by_ref().take(CHUNK).collect::<Vec<_>>()));
    }
    chunks.flat(1)
}
