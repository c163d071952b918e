//! The exports of the page's card table: one call for each thing that a player does.

use boundary::{Argument, Refusal, read, write};
use formats::match_record;
use matches::options::MatchOptions;
use matches::plan::Chosen;
use matches::position::{Position, match_after};
use matches::table::Table;
use matches::{coach, saved};
use pins_and_paws::jungle::Match;
use wasm_bindgen::prelude::*;

fn read_table(saved: &JsValue) -> Result<Table, Refusal> {
    saved::open(&Argument::copy(saved, "match")?)
}

fn read_record(record: &JsValue) -> Result<Match, Refusal> {
    match_record::open(&Argument::copy(record, "record")?)
}

#[wasm_bindgen(start)]
fn start_table() {
    boundary::report_panics();
}

#[wasm_bindgen(js_name = matchOptions, unchecked_return_type = "MatchOptions")]
pub fn match_options() -> JsValue {
    write(&MatchOptions::default())
}

#[wasm_bindgen(js_name = startMatch, unchecked_return_type = "TableView")]
pub fn start_match(
    #[wasm_bindgen(unchecked_param_type = "Deal")] deal: &JsValue,
    #[wasm_bindgen(unchecked_param_type = "MatchDetails")] details: &JsValue,
) -> Result<JsValue, Refusal> {
    Ok(write(&Table::start(read(deal, "deal")?, read(details, "details")?)?.view()?))
}

#[wasm_bindgen(js_name = openMatch, unchecked_return_type = "TableView")]
pub fn open_match(
    #[wasm_bindgen(unchecked_param_type = "unknown")] saved: &JsValue,
) -> Result<JsValue, Refusal> {
    Ok(write(&read_table(saved)?.view()?))
}

#[wasm_bindgen(js_name = changeMatch, unchecked_return_type = "TableView")]
pub fn change_match(
    #[wasm_bindgen(unchecked_param_type = "SavedMatch")] saved: &JsValue,
    #[wasm_bindgen(unchecked_param_type = "Command")] command: &JsValue,
) -> Result<JsValue, Refusal> {
    Ok(write(&read_table(saved)?.after(read(command, "command")?)?.view()?))
}

/// Null if the tap asked for a kill that no team can make.
#[wasm_bindgen(js_name = planAttack, unchecked_return_type = "AttackPreview | null")]
pub fn plan_attack(
    #[wasm_bindgen(unchecked_param_type = "MatchRecord")] record: &JsValue,
    #[wasm_bindgen(unchecked_param_type = "Chosen")] chosen: &JsValue,
    #[wasm_bindgen(unchecked_param_type = "Tap")] tap: &JsValue,
) -> Result<JsValue, Refusal> {
    Ok(write(&read::<Chosen>(chosen, "chosen")?.after(read(tap, "tap")?, &read_record(record)?)?))
}

#[wasm_bindgen(js_name = positionAfter, unchecked_return_type = "Position")]
pub fn position_after(
    #[wasm_bindgen(unchecked_param_type = "MatchRecord")] record: &JsValue,
    #[wasm_bindgen(unchecked_param_type = "number")] actions: &JsValue,
) -> Result<JsValue, Refusal> {
    Ok(write(&Position::of(match_after(&read_record(record)?, read(actions, "actions")?)?)?))
}

/// The ids of ten good cards for the player who is to draft. Takes some milliseconds.
#[wasm_bindgen(js_name = suggestDraft, unchecked_return_type = "number[]")]
pub fn suggest_draft(
    #[wasm_bindgen(unchecked_param_type = "MatchRecord")] record: &JsValue,
) -> Result<JsValue, Refusal> {
    Ok(write(&coach::suggest_draft(&read_record(record)?)?))
}

/// Takes up to a second, so call it in a worker.
#[wasm_bindgen(js_name = computerAction, unchecked_return_type = "Action")]
pub fn computer_action(
    #[wasm_bindgen(unchecked_param_type = "SavedMatch")] saved: &JsValue,
) -> Result<JsValue, Refusal> {
    Ok(write(&read_table(saved)?.computer_action()?))
}

/// What the coach would play in a battle. Takes about half a second, so call it in a worker.
#[wasm_bindgen(unchecked_return_type = "ShownHint")]
pub fn hint(
    #[wasm_bindgen(unchecked_param_type = "MatchRecord")] record: &JsValue,
) -> Result<JsValue, Refusal> {
    Ok(write(&coach::show_hint(&read_record(record)?)?))
}

/// Reviews the position after `index` actions. Takes a tenth of a second, so call it in a worker.
#[wasm_bindgen(js_name = reviewStep, unchecked_return_type = "ReviewStep")]
pub fn review_step(
    #[wasm_bindgen(unchecked_param_type = "MatchRecord")] record: &JsValue,
    #[wasm_bindgen(unchecked_param_type = "number")] index: &JsValue,
) -> Result<JsValue, Refusal> {
    Ok(write(&coach::review_step(&read_record(record)?, read(index, "index")?)?))
}

/// The places in `losses` of the few steps that lost the most, in the order of play.
#[wasm_bindgen(js_name = turningPoints, unchecked_return_type = "number[]")]
pub fn turning_points(
    #[wasm_bindgen(unchecked_param_type = "readonly number[]")] losses: &JsValue,
) -> Result<JsValue, Refusal> {
    Ok(write(&coach::turning_points(read::<Vec<f32>>(losses, "losses")?.into_iter().enumerate())))
}
