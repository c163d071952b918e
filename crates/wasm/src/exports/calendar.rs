//! The Solar Hijri calendar, for the page's date fields.

use js_sys::JsString;
use serde::{Deserialize, Serialize};
use wasm_bindgen::prelude::*;

use boundary::{Refusal, read, write};
use pins_and_paws::calendar::Day;

#[derive(Serialize, Deserialize, tsify::Tsify)]
#[serde(deny_unknown_fields)]
struct SolarHijri {
    day: u32,
    month: u32,
    year: u32,
}

/// Null for a day outside the years that the calendar is known for.
#[wasm_bindgen(js_name = toSolarHijri, unchecked_return_type = "SolarHijri | null")]
pub fn to_solar_hijri(date: &JsString) -> JsValue {
    let parts = read::<Day>(date, "date").ok().and_then(Day::to_solar_hijri);
    write(&parts.map(|(year, month, day)| SolarHijri { day, month, year }))
}

/// As `YYYY-MM-DD`, or null if the month has no such day.
#[wasm_bindgen(js_name = fromSolarHijri, unchecked_return_type = "string | null")]
pub fn from_solar_hijri(
    #[wasm_bindgen(unchecked_param_type = "SolarHijri")] date: &JsValue,
) -> Result<JsValue, Refusal> {
    let SolarHijri { day, month, year } = read(date, "date")?;
    Ok(write(&Day::from_solar_hijri(year, month, day)))
}
