//! What the page's lane needs for a ball. Setting a night up is in `night.rs`.

use js_sys::{JsString, Number};
use wasm_bindgen::prelude::*;

use boundary::{Argument, Refusal, read, write};
use nights::night::{self, CommandError, Night};

fn read_night(record: &JsValue) -> Result<Night, Refusal> {
    night::open(&Argument::copy(record, "night")?)
}

/// A night with the line-up of `last`. If that cannot be opened, one for a bowler alone.
#[wasm_bindgen(js_name = newNight, unchecked_return_type = "NightRecord")]
pub fn new_night(last: &JsValue) -> JsValue {
    write(&read_night(last).map_or_else(|_| Night::alone(), Night::again).record())
}

/// A record of any version, as this release writes it. Null if it cannot be opened.
#[wasm_bindgen(js_name = openNight, unchecked_return_type = "NightRecord | null")]
pub fn open_night(record: &JsValue) -> JsValue {
    read_night(record).map_or(JsValue::NULL, |night| write(&night.record()))
}

/// With no such `game`, the one to take up again.
#[wasm_bindgen(js_name = viewNight, unchecked_return_type = "NightView")]
pub fn view_night(night: &JsValue, game: &JsValue) -> Result<JsValue, Refusal> {
    let night = read_night(night)?;
    let game = read::<usize>(game, "game").ok().filter(|&game| game < night.game_count());
    Ok(write(&night.view(game.unwrap_or_else(|| night.current_game()))?))
}

#[wasm_bindgen(js_name = applyCommand, unchecked_return_type = "Outcome")]
pub fn apply_command(
    night: &JsValue,
    game: &Number,
    #[wasm_bindgen(unchecked_param_type = "Command")] command: &JsValue,
    today: &JsString,
) -> Result<JsValue, Refusal> {
    let (game, command) = (read(game, "game")?, read(command, "command")?);
    match read_night(night)?.apply(game, command, read(today, "today")?) {
        Ok(outcome) => Ok(write(&outcome)),
        Err(CommandError::Night(error)) => Err(error.into()),
        Err(CommandError::Ball(error)) => Err(error.into()),
    }
}

#[wasm_bindgen(js_name = hasLapsed)]
pub fn has_lapsed(night: &JsValue, idle_hours: &Number) -> Result<bool, Refusal> {
    let idle_hours = read(idle_hours, "idleHours")?;
    Ok(read_night(night).is_ok_and(|night| night.has_lapsed(idle_hours)))
}
