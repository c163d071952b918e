//! The export of `leaderboard`.

use wasm_bindgen::prelude::*;

use boundary::season::refuse_season;
use boundary::{Refusal, read_large, write};
use pins_and_paws::league;

#[wasm_bindgen(unchecked_return_type = "Placing[]")]
pub fn leaderboard(event: &JsValue) -> Result<JsValue, Refusal> {
    Ok(write(&league::leaderboard(&read_large(event, "event")?).map_err(refuse_season)?))
}
