//! The exports of `<bowling-sheet>`.

use wasm_bindgen::prelude::*;

use boundary::{Refusal, read_large, write};
use nights::night::WrittenNight;

#[wasm_bindgen(js_name = recapOfWritten, unchecked_return_type = "Recap")]
pub fn recap_of_written(night: &JsValue) -> Result<JsValue, Refusal> {
    Ok(write(&read_large::<WrittenNight>(night, "night")?.recap()?))
}
