//! The exports of a club's elements. `club.min.js` holds them, so size counts.

use wasm_bindgen::prelude::*;

use boundary::season::{read_season, refuse_season};
use boundary::{Refusal, read, write_small};
use nights::night::WrittenNight;
use pins_and_paws::league;

// The script's scorecards draw from this module too, so that it does not hold the rules twice.
pub use wasm_card::{frame_sums, view_card};

#[wasm_bindgen(js_name = recapOfWritten, unchecked_return_type = "Recap")]
pub fn recap_of_written(night: &JsValue) -> Result<JsValue, Refusal> {
    Ok(write_small(&read::<WrittenNight>(night, "night")?.recap()?))
}

/// With no `week`, the sheet after the latest.
#[wasm_bindgen(js_name = weeklySheet, unchecked_return_type = "WeeklySheet")]
pub fn weekly_sheet(season: &JsValue, week: &JsValue) -> Result<JsValue, Refusal> {
    let sheet = league::weekly_sheet(&read_season(season)?, read(week, "week")?);
    Ok(write_small(&sheet.map_err(refuse_season)?))
}
