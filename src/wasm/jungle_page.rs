//! What only our own card table needs: summaries, undo and the coach.

use serde::Deserialize;
use wasm_bindgen::prelude::*;

use super::jungle::read_match;
use super::{Refusal, read, write};
use crate::jungle::{Attacker, coach};

#[wasm_bindgen(unchecked_return_type = "Situation")]
pub fn situation(
    #[wasm_bindgen(unchecked_param_type = "Match")] game: &JsValue,
) -> Result<JsValue, Refusal> {
    Ok(write(&read_match(game)?.situation()))
}

/// Every attack that may join `team`; for a card already in it, the attacks that it may use.
#[wasm_bindgen(unchecked_return_type = "Joiner[]")]
pub fn joiners(
    #[wasm_bindgen(unchecked_param_type = "Match")] game: &JsValue,
    #[wasm_bindgen(unchecked_param_type = "readonly Attacker[]")] team: &JsValue,
) -> Result<JsValue, Refusal> {
    Ok(write(&read_match(game)?.joiners(&read::<Vec<Attacker>>(team, "team")?)?))
}

/// The match before the last decision of `seat`, or of either player; null if there was none.
#[wasm_bindgen(unchecked_return_type = "Match | null")]
pub fn undo(
    #[wasm_bindgen(unchecked_param_type = "Match")] game: &JsValue,
    #[wasm_bindgen(unchecked_param_type = "Seat | null")] seat: &JsValue,
) -> Result<JsValue, Refusal> {
    Ok(write(&read_match(game)?.undo(read(seat, "seat")?)))
}

/// The ids of ten good cards for the player who is to draft. Takes some milliseconds.
#[wasm_bindgen(js_name = suggestDraft, unchecked_return_type = "number[]")]
pub fn suggest_draft(
    #[wasm_bindgen(unchecked_param_type = "Match")] game: &JsValue,
) -> Result<JsValue, Refusal> {
    Ok(write(&coach::suggest_draft(&read_match(game)?)?))
}

/// What the coach would play in a battle. Takes about half a second, so call it in a worker.
#[wasm_bindgen(unchecked_return_type = "Hint")]
pub fn hint(
    #[wasm_bindgen(unchecked_param_type = "Match")] game: &JsValue,
) -> Result<JsValue, Refusal> {
    Ok(write(&coach::hint(&read_match(game)?)?))
}

/// The team that kills `target` for the least energy; null if none can. Quick enough for a tap.
#[wasm_bindgen(js_name = cheapestKill, unchecked_return_type = "Attacker[] | null")]
pub fn cheapest_kill(
    #[wasm_bindgen(unchecked_param_type = "Match")] game: &JsValue,
    #[wasm_bindgen(unchecked_param_type = "number")] target: &JsValue,
) -> Result<JsValue, Refusal> {
    Ok(write(&coach::cheapest_kill(&read_match(game)?, read(target, "target")?)?))
}

/// Reviews the position after `index` actions, from 0 up to and including the number of actions.
/// Takes about a tenth of a second, so call it in a worker.
#[wasm_bindgen(js_name = reviewStep, unchecked_return_type = "ReviewStep")]
pub fn review_step(
    #[wasm_bindgen(unchecked_param_type = "Match")] game: &JsValue,
    #[wasm_bindgen(unchecked_param_type = "number")] index: &JsValue,
) -> Result<JsValue, Refusal> {
    Ok(write(&coach::review_step(&read_match(game)?, read(index, "index")?)?))
}

#[derive(Deserialize)]
struct Loss {
    index: usize,
    loss: f32,
}

/// The `index` of each of the few steps that lost the most, in the order of play.
#[wasm_bindgen(js_name = turningPoints, unchecked_return_type = "number[]")]
pub fn turning_points(
    #[wasm_bindgen(unchecked_param_type = "readonly ReviewStep[]")] steps: &JsValue,
) -> Result<JsValue, Refusal> {
    let steps: Vec<Loss> = read(steps, "steps")?;
    Ok(write(&coach::turning_points(steps.iter().map(|step| (step.index, step.loss)))))
}

/// The seed of the deal of a Gregorian day. Months and days count from 1.
#[wasm_bindgen(js_name = dailySeed)]
pub fn daily_seed(
    #[wasm_bindgen(unchecked_param_type = "number")] year: &JsValue,
    #[wasm_bindgen(unchecked_param_type = "number")] month: &JsValue,
    #[wasm_bindgen(unchecked_param_type = "number")] day: &JsValue,
) -> Result<String, Refusal> {
    Ok(coach::daily_seed(read(year, "year")?, read(month, "month")?, read(day, "day")?)?)
}
