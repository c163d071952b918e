//! A season on its way in, and its refusal on the way out.

use js_sys::Reflect;
use wasm_bindgen::prelude::*;

use super::{Argument, Limits, Refusal, write};
use pins_and_paws::league::{Season, SeasonError};

pub fn read_season(season: &JsValue) -> Result<Season, Refusal> {
    formats::season_file::open(&Argument::within(Limits::FILE, season, "season")?, refuse_season)
}

/// The week, the team and the bowler join the fault's own `details`.
pub fn refuse_season(error: SeasonError) -> Refusal {
    let fields = write(&error.fault);
    let details = Reflect::get(&fields, &"details".into()).unwrap_or_default();
    let (team, bowler) = (write(&error.team), write(&error.bowler));
    for (key, value) in [("week", write(&error.week)), ("team", team), ("bowler", bowler)] {
        Reflect::set(&details, &key.into(), &value).ok();
    }
    Refusal::new(&error.to_string(), &fields)
}
