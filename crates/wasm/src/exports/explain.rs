//! How each frame's score comes about.

use boundary::game::read_game;
use boundary::{Refusal, write};
use wasm_bindgen::prelude::*;

#[wasm_bindgen(unchecked_return_type = "FrameSum[]")]
pub fn explain(
    #[wasm_bindgen(unchecked_param_type = "Game")] game: &JsValue,
    #[wasm_bindgen(unchecked_param_type = "Rules | undefined")] rules: &JsValue,
) -> Result<JsValue, Refusal> {
    Ok(write(&read_game(game, rules)?.sums()))
}
