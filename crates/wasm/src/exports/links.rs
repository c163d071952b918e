//! The page's links.

use wasm_bindgen::prelude::*;

use boundary::{Refusal, write};
use records::{Link, MAX_MESSAGE_LENGTH};

#[wasm_bindgen(js_name = writeLink)]
pub fn write_link(json: &str) -> Result<String, Refusal> {
    Ok(Link::from_json(json.as_bytes())?.write()?)
}

#[wasm_bindgen(js_name = readLink, unchecked_return_type = "Link")]
pub fn read_link(text: &js_sys::JsString) -> Result<JsValue, Refusal> {
    // One character past the limit is enough to be refused.
    let text = String::from(text.slice(0, MAX_MESSAGE_LENGTH as u32 + 1));
    Ok(write(&Link::open(&text)?))
}
