//! The exports of `pins-and-paws/bowling`, which every embedded scorecard loads, so size counts.

use wasm_bindgen::prelude::*;

use super::Refusal;
use super::card::write_card;
use super::game::GameInput;
use super::small_reader::{self as shape, read_as};
use super::small_writer::write_small;
use crate::bowling::{Game, Reading, total_of_plain_marks};

// A fraction of the size of the standard allocator.
#[cfg(target_arch = "wasm32")]
#[global_allocator]
static ALLOCATOR: rlsf::SmallGlobalTlsf = rlsf::SmallGlobalTlsf::new();

fn read_game(game: &JsValue, rules: &JsValue) -> Result<Game, Refusal> {
    Ok(read_as(shape::game, game, "game")?.play(read_as(shape::rules, rules, "rules")?)?)
}

#[wasm_bindgen(unchecked_return_type = "Scorecard")]
pub fn score(game: &JsValue, rules: &JsValue) -> Result<JsValue, Refusal> {
    Ok(write_card(&read_game(game, rules)?))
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
    let (game, frame) = (read_game(game, rules)?, read_as(shape::frame, frame, "frame")?);
    let corrected = match read_as(shape::game, balls, "balls")? {
        GameInput::Text(text) => game.replace_frame_with_text(frame, &text),
        GameInput::Balls(balls) => game.replace_frame(frame, balls),
    };
    Ok(write_card(&corrected?))
}

#[wasm_bindgen(js_name = addBall, unchecked_return_type = "Scorecard")]
pub fn add_ball(game: &JsValue, ball: &JsValue, rules: &JsValue) -> Result<JsValue, Refusal> {
    let mut game = read_game(game, rules)?;
    if ball.is_string() {
        game.bowl_mark(&read_as(shape::text, ball, "ball")?)?;
    } else {
        game.bowl(read_as(shape::ball, ball, "ball")?)?;
    }
    Ok(write_card(&game))
}

#[wasm_bindgen(unchecked_return_type = "BallChoices | null")]
pub fn choices(game: &JsValue, rules: &JsValue) -> Result<JsValue, Refusal> {
    Ok(write_small(&read_game(game, rules)?.position().choices()))
}

#[wasm_bindgen(unchecked_return_type = "FrameSum[]")]
pub fn explain(game: &JsValue, rules: &JsValue) -> Result<JsValue, Refusal> {
    Ok(write_small(&read_game(game, rules)?.sums()))
}

#[wasm_bindgen(unchecked_return_type = "Reading")]
pub fn reading(text: &JsValue) -> Result<JsValue, Refusal> {
    Ok(write_small(&Reading::of(&read_as(shape::text, text, "text")?)))
}
