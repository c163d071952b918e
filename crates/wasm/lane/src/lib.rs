//! The exports that the page's lane needs for a ball. Setting a night up is in the history's module.

mod unworded;

use wasm_bindgen::prelude::*;

use self::unworded::{Unworded, read_night};
use boundary::{Refusal, read, write};
use nights::night::{CommandError, Night};
use pins_and_paws::bowling::Reading;

// The page's scorecards draw from this module too, so that it does not load the rules twice.
pub use wasm_card::{frame_sums, view_card};

/// A night with the line-up of `last`. If that cannot be opened, one for a bowler alone.
#[wasm_bindgen(js_name = newNight, unchecked_return_type = "NightRecord")]
pub fn new_night(last: &JsValue) -> JsValue {
    write(&read_night(last).map_or_else(|_| Night::alone(), Night::again).record())
}

/// With no such `game`, the one to take up again.
#[wasm_bindgen(js_name = viewNight, unchecked_return_type = "NightView")]
pub fn view_night(night: &JsValue, game: &JsValue) -> Result<JsValue, Refusal> {
    let night = read_night(night)?;
    let game = read::<usize>(game, "game").ok().filter(|&game| game < night.game_count());
    Ok(write(&night.view(game.unwrap_or_else(|| night.current_game())).map_err(Unworded)?))
}

#[wasm_bindgen(js_name = applyCommand, unchecked_return_type = "Outcome")]
pub fn apply_command(
    night: &JsValue,
    game: usize,
    #[wasm_bindgen(unchecked_param_type = "Command")] command: &JsValue,
    #[wasm_bindgen(unchecked_param_type = "string")] today: &JsValue,
) -> Result<JsValue, Refusal> {
    match read_night(night)?.apply(game, read(command, "command")?, read(today, "today")?) {
        Ok(outcome) => Ok(write(&outcome)),
        Err(CommandError::Night(error)) => Err(Unworded(error).into()),
        Err(CommandError::Ball(error)) => Err(error.into()),
    }
}

#[wasm_bindgen(js_name = hasLapsed)]
pub fn has_lapsed(night: &JsValue, idle_hours: u32) -> bool {
    read_night(night).is_ok_and(|night| night.has_lapsed(idle_hours))
}

#[wasm_bindgen(unchecked_return_type = "Reading")]
pub fn reading(text: &JsValue) -> Result<JsValue, Refusal> {
    Ok(write(&Reading::of(&read::<String>(text, "text")?)))
}
