//! Numbers that are typed into a form, an attribute or a key.

use js_sys::JsString;
use wasm_bindgen::prelude::*;

use boundary::{read, write};
use pins_and_paws::digits::whole_number;

/// The whole number that someone typed, in the digits of any script that we read.
#[wasm_bindgen(js_name = typedNumber, unchecked_return_type = "number | null")]
pub fn typed_number(text: &JsString) -> JsValue {
    write(&read::<String>(text, "text").ok().and_then(|text| whole_number(&text)))
}
