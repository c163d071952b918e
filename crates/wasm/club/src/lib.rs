//! The exports of a club's elements. `club.min.js` holds them, so size counts.

use wasm_bindgen::prelude::*;

use boundary::{Refusal, read, write_small};
use nights::night::WrittenNight;

// The script's scorecards draw from this module too, so that it does not hold the rules twice.
pub use wasm_card::{frame_sums, view_card};

#[wasm_bindgen(js_name = recapOfWritten, unchecked_return_type = "Recap")]
pub fn recap_of_written(night: &JsValue) -> Result<JsValue, Refusal> {
    Ok(write_small(&read::<WrittenNight>(night, "night")?.recap()?))
}
