//! The exports of `<bowling-scorecard>`.

use boundary::game::{bowl_ball_or_mark, read_game};
use boundary::{InputError, Refusal, read, write};
use pins_and_paws::bowling::{BallChoices, PERFECT_GAME, PinSet, Scorecard};
use pins_and_paws::league::MAX_HANDICAP;
use serde::Serialize;
use wasm_bindgen::prelude::*;

/// All that a card draws.
#[derive(Serialize, tsify::Tsify)]
#[serde(rename_all = "camelCase")]
struct ScorecardView {
    card: Scorecard,
    #[tsify(type = "number[][][]")]
    leaves: Vec<Vec<PinSet>>,
    handicap: Option<u16>,
    frames: u8,
    /// Whether the last frame has room for a third ball.
    fill_balls: bool,
    choices: Option<BallChoices>,
    can_toggle_split: bool,
}

/// The card after `key`, if one is given: a ball, a mark, or `"split"` to ring the last ball.
/// A game with no balls comes to `total`, if that is given.
#[wasm_bindgen(js_name = viewCard, unchecked_return_type = "ScorecardView")]
pub fn view_card(
    #[wasm_bindgen(unchecked_param_type = "Game")] game: &JsValue,
    #[wasm_bindgen(unchecked_param_type = "Rules")] rules: &JsValue,
    #[wasm_bindgen(unchecked_param_type = "number | null")] handicap: &JsValue,
    #[wasm_bindgen(unchecked_param_type = "number | null")] total: &JsValue,
    #[wasm_bindgen(unchecked_param_type = "Ball | string | null")] key: &JsValue,
) -> Result<JsValue, Refusal> {
    let mut game = read_game(game, rules)?;
    if key.as_string().is_some_and(|key| key == "split") {
        game = game.with_split_toggled().unwrap_or(game);
    } else if !key.is_null() {
        bowl_ball_or_mark(&mut game, key)?;
    }
    let mut card = game.scorecard();
    if let Some(total) = read_pins(total, "total", PERFECT_GAME)?
        && card.balls.is_empty()
    {
        (card.total, card.max, card.complete, card.next) = (total, total, true, None);
    }
    Ok(write(&ScorecardView {
        card,
        leaves: game.leaves(),
        handicap: read_pins(handicap, "handicap", MAX_HANDICAP)?,
        frames: game.rules().frames(),
        fill_balls: game.rules().has_fill_balls(),
        choices: game.position().choices(),
        can_toggle_split: game.with_split_toggled().is_some(),
    }))
}

fn read_pins(pins: &JsValue, name: &str, most: u16) -> Result<Option<u16>, InputError> {
    read(pins, name).ok().filter(|&pins| pins <= Some(most)).ok_or_else(|| {
        InputError::expected(&format_args!("a whole number from 0 to {most}")).inside(name)
    })
}
