//! The exports of `pins-and-paws/bowling`.

use wasm_bindgen::prelude::*;

use super::game::{GameInput, read_game};
use super::{Refusal, read, write};
use crate::bowling::{Ball, Reading};

#[wasm_bindgen(unchecked_return_type = "Scorecard")]
pub fn score(game: &JsValue, rules: &JsValue) -> Result<JsValue, Refusal> {
    Ok(write(&read_game(game, rules)?.scorecard()))
}

#[wasm_bindgen]
pub fn total(game: &JsValue, rules: &JsValue) -> Result<u16, Refusal> {
    Ok(read_game(game, rules)?.total())
}

#[wasm_bindgen(js_name = replaceFrame, unchecked_return_type = "Scorecard")]
pub fn replace_frame(
    game: &JsValue,
    frame: &JsValue,
    balls: &JsValue,
    rules: &JsValue,
) -> Result<JsValue, Refusal> {
    let (game, frame) = (read_game(game, rules)?, read(frame, "frame")?);
    let corrected = match read(balls, "balls")? {
        GameInput::Text(text) => game.replace_frame_with_text(frame, &text),
        GameInput::Balls(balls) => game.replace_frame(frame, balls),
    };
    Ok(write(&corrected?.scorecard()))
}

#[wasm_bindgen(js_name = addBall, unchecked_return_type = "Scorecard")]
pub fn add_ball(game: &JsValue, ball: &JsValue, rules: &JsValue) -> Result<JsValue, Refusal> {
    let mut game = read_game(game, rules)?;
    if ball.is_string() {
        game.bowl_mark(&read::<String>(ball, "ball")?)?;
    } else {
        game.bowl(read::<Ball>(ball, "ball")?)?;
    }
    Ok(write(&game.scorecard()))
}

#[wasm_bindgen(unchecked_return_type = "BallChoices | null")]
pub fn choices(game: &JsValue, rules: &JsValue) -> Result<JsValue, Refusal> {
    Ok(write(&read_game(game, rules)?.position().choices()))
}

#[wasm_bindgen(unchecked_return_type = "FrameSum[]")]
pub fn explain(game: &JsValue, rules: &JsValue) -> Result<JsValue, Refusal> {
    Ok(write(&read_game(game, rules)?.sums()))
}

#[wasm_bindgen(unchecked_return_type = "Reading")]
pub fn reading(text: &JsValue) -> Result<JsValue, Refusal> {
    Ok(write(&Reading::of(&read::<String>(text, "text")?)))
}
