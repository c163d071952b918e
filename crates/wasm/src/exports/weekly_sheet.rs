//! A season's weekly sheet, for the package and for `<bowling-standings>`.

use wasm_bindgen::prelude::*;

use boundary::season::{read_season, refuse_season};
use boundary::{Refusal, read, write};
use pins_and_paws::league;

/// With no `week`, the sheet after the latest.
#[wasm_bindgen(js_name = weeklySheet, unchecked_return_type = "WeeklySheet")]
pub fn weekly_sheet(season: &JsValue, week: &JsValue) -> Result<JsValue, Refusal> {
    let sheet = league::weekly_sheet(&read_season(season)?, read(week, "week")?);
    Ok(write(&sheet.map_err(refuse_season)?))
}
