//! The exports of `<bowling-sheet>`.

use wasm_bindgen::prelude::*;

use boundary::{Refusal, read, write};
use nights::night::WrittenNight;

#[wasm_bindgen(js_name = recapOfWritten, unchecked_return_type = "Recap")]
pub fn recap_of_written(night: &JsValue) -> Result<JsValue, Refusal> {
    Ok(write(&read::<WrittenNight>(night, "night")?.recap()?))
}
