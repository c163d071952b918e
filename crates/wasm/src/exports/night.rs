//! What the lane needs beyond a ball: line-ups, outlooks and recaps.

use js_sys::{JsString, Number};
use wasm_bindgen::prelude::*;

use super::history::read_night;
use boundary::write_json;
use boundary::{Refusal, read};
use nights::night::{Division, Entry, Format, Night, Play, day, listed_names};
use nights::outlook;
use pins_and_paws::bowling::{Ball, Game};
use pins_and_paws::league::{HandicapTerms, handicap};

#[wasm_bindgen]
pub struct Forecast(pub(crate) outlook::Forecast);

#[wasm_bindgen]
impl Forecast {
    #[wasm_bindgen(unchecked_return_type = "Outlook")]
    pub fn outlook(&mut self, night: &JsValue, game: &Number) -> Result<JsValue, Refusal> {
        Ok(write_json(&self.0.outlook(&read_night(night)?, read(game, "game")?)?))
    }
}

/// With no `game`, that of the game to come.
#[wasm_bindgen(js_name = lineUpForm, unchecked_return_type = "LineUpForm")]
pub fn line_up_form(
    night: &JsValue,
    #[wasm_bindgen(unchecked_param_type = "number | null | undefined")] game: &JsValue,
) -> Result<JsValue, Refusal> {
    Ok(write_json(&read_night(night)?.line_up(read(game, "game")?)?))
}

#[wasm_bindgen(js_name = listedNames, unchecked_return_type = "string[]")]
pub fn names_in_list(text: &JsString) -> Result<JsValue, Refusal> {
    Ok(write_json(&listed_names(&read::<String>(text, "text")?)))
}

/// The outcome has the view of the `shown` game.
#[wasm_bindgen(js_name = setLineUp, unchecked_return_type = "Outcome")]
pub fn set_line_up(
    night: &JsValue,
    #[wasm_bindgen(unchecked_param_type = "number | null | undefined")] game: &JsValue,
    #[wasm_bindgen(unchecked_param_type = "LineUp")] line_up: &JsValue,
    shown: &Number,
) -> Result<JsValue, Refusal> {
    let night = read_night(night)?.with_line_up(read(game, "game")?, &read(line_up, "lineUp")?)?;
    Ok(write_json(&night.outcome(read(shown, "shown")?)?))
}

#[wasm_bindgen(js_name = detailsForm, unchecked_return_type = "DetailsForm")]
pub fn details_form(night: &JsValue, game: &Number) -> Result<JsValue, Refusal> {
    Ok(write_json(&read_night(night)?.details_form(read(game, "game")?)?))
}

#[wasm_bindgen(js_name = setDetails, unchecked_return_type = "Outcome")]
pub fn set_details(
    night: &JsValue,
    game: &Number,
    #[wasm_bindgen(unchecked_param_type = "DetailsForm")] form: &JsValue,
) -> Result<JsValue, Refusal> {
    let game = read(game, "game")?;
    Ok(write_json(&read_night(night)?.with_details(game, &read(form, "form")?)?.outcome(game)?))
}

#[wasm_bindgen(js_name = nightRecap, unchecked_return_type = "Recap")]
pub fn night_recap(night: &JsValue) -> Result<JsValue, Refusal> {
    Ok(write_json(&read_night(night)?.recap()))
}

#[wasm_bindgen(js_name = writeNight, unchecked_return_type = "WrittenNight")]
pub fn write_night(night: &JsValue) -> Result<JsValue, Refusal> {
    Ok(write_json(&read_night(night)?.for_sharing().written()))
}

/// One card, as a night of its own.
#[wasm_bindgen(js_name = nightOfCard, unchecked_return_type = "Outcome")]
pub fn night_of_card(
    name: &JsString,
    date: &JsString,
    rules: &JsValue,
    balls: &JsValue,
    handicap: &Number,
) -> Result<JsValue, Refusal> {
    let (rules, balls): (_, Vec<Ball>) = (read(rules, "rules")?, read(balls, "balls")?);
    let entry =
        Entry::new(Play::Balls(Game::from_balls(balls, rules)?), read(handicap, "handicap")?);
    let (name, date): (String, String) = (read(name, "name")?, read(date, "date")?);
    Ok(write_json(&Night::of_games(&name, day(Some(&date))?, "", rules, [entry])?.outcome(0)?))
}

#[wasm_bindgen(js_name = handicapFor)]
pub fn handicap_for(average: &JsValue, base: &JsValue, percent: &JsValue) -> Result<i16, Refusal> {
    let terms = HandicapTerms::new(read(base, "base")?, read(percent, "percent")?);
    Ok(handicap(read::<u16>(average, "average")?.into(), terms)?)
}

/// What an absentee scores if no score is set.
#[wasm_bindgen(js_name = absentScore)]
pub fn absent_score(
    #[wasm_bindgen(unchecked_param_type = "Format")] format: &JsValue,
    #[wasm_bindgen(unchecked_param_type = "number | null")] average: &JsValue,
) -> Result<u16, Refusal> {
    Ok(read::<Format>(format, "format")?.line_ups.absent_score(read(average, "average")?))
}

#[wasm_bindgen(js_name = usualHandicapTerms, unchecked_return_type = "HandicapTerms")]
pub fn usual_handicap_terms() -> JsValue {
    write_json(&HandicapTerms::USUAL)
}

#[wasm_bindgen(js_name = divideIntoTeams, unchecked_return_type = "Division")]
pub fn divide_into_teams(
    #[wasm_bindgen(unchecked_param_type = "Division")] division: &JsValue,
    teams: &Number,
) -> Result<JsValue, Refusal> {
    Ok(write_json(&read::<Division>(division, "division")?.into_teams(read(teams, "teams")?)))
}
