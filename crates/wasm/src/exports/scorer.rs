//! The exports of `pins-and-paws/bowling`.

use boundary::game::{GameInput, bowl_ball_or_mark, read_game};
use boundary::{InputError, Refusal, read, write};
use pins_and_paws::bowling::total_of_plain_marks;
use wasm_bindgen::prelude::*;

#[wasm_bindgen(unchecked_return_type = "Scorecard")]
pub fn score(game: &JsValue, rules: &JsValue) -> Result<JsValue, Refusal> {
    Ok(write(&read_game(game, rules)?.scorecard()))
}

#[wasm_bindgen]
pub fn total(game: &JsValue, rules: &JsValue) -> Result<u16, Refusal> {
    Ok(read_game(game, rules)?.total())
}

/// `total` for the commonest call, with one crossing of the boundary. The caller makes sure that it
/// passes a short text, and calls `total` if the answer is -1.
#[wasm_bindgen(js_name = quickTotal)]
pub fn quick_total(text: &str) -> i32 {
    total_of_plain_marks(text).map_or(-1, i32::from)
}

#[wasm_bindgen(js_name = replaceFrame, unchecked_return_type = "Scorecard")]
pub fn replace_frame(
    game: &JsValue,
    frame: &JsValue,
    balls: &JsValue,
    rules: &JsValue,
) -> Result<JsValue, Refusal> {
    let not_a_frame = |_| InputError::expected(&"a whole number from 1 to 10").inside("frame");
    let (game, frame) = (read_game(game, rules)?, read(frame, "frame").map_err(not_a_frame)?);
    let corrected = match read(balls, "balls")? {
        GameInput::Text(text) => game.replace_frame_with_text(frame, &text),
        GameInput::Balls(balls) => game.replace_frame(frame, balls),
    };
    Ok(write(&corrected?.scorecard()))
}

#[wasm_bindgen(js_name = addBall, unchecked_return_type = "Scorecard")]
pub fn add_ball(game: &JsValue, ball: &JsValue, rules: &JsValue) -> Result<JsValue, Refusal> {
    let mut game = read_game(game, rules)?;
    bowl_ball_or_mark(&mut game, ball)?;
    Ok(write(&game.scorecard()))
}

#[wasm_bindgen(unchecked_return_type = "BallChoices | null")]
pub fn choices(game: &JsValue, rules: &JsValue) -> Result<JsValue, Refusal> {
    Ok(write(&read_game(game, rules)?.position().choices()))
}
