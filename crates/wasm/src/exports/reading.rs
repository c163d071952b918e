//! How a game's text is read: as marks or as pins.

use boundary::{Refusal, read, write};
use js_sys::JsString;
use pins_and_paws::bowling::Reading;
use wasm_bindgen::prelude::*;

#[wasm_bindgen(unchecked_return_type = "Reading")]
pub fn reading(text: &JsString) -> Result<JsValue, Refusal> {
    Ok(write(&Reading::of(&read::<String>(text, "text")?)))
}
