//! The exports of `pins-and-paws/league`, but for `readSheet`, `weeklySheet` and `leaderboard`.

use js_sys::{Array, Reflect};
use wasm_bindgen::prelude::*;

use boundary::game::{GameInput, read_rules};
use boundary::season::{read_season, refuse_season};
use boundary::{InputError, Refusal, read, write};
use pins_and_paws::bowling::{Game, Rules};
use pins_and_paws::league::{self, Tally};
use sheets::MAX_SHEET_ROWS;

#[wasm_bindgen]
pub fn handicap(average: &JsValue, terms: &JsValue) -> Result<i16, Refusal> {
    Ok(league::handicap(read(average, "average")?, read(terms, "terms")?)?)
}

#[wasm_bindgen(unchecked_return_type = "Pairing[][]")]
pub fn schedule(teams: &JsValue, weeks: &JsValue) -> Result<JsValue, Refusal> {
    let weeks = league::schedule(read(teams, "teams")?, read(weeks, "weeks")?);
    Ok(write(&weeks.map_err(refuse_season)?))
}

#[wasm_bindgen(unchecked_return_type = "Standings")]
pub fn standings(season: &JsValue) -> Result<JsValue, Refusal> {
    Ok(write(&league::standings(&read_season(season)?).map_err(refuse_season)?))
}

/// Takes the games one at a time, so that memory stays flat however many there are.
#[wasm_bindgen(unchecked_return_type = "Stats")]
pub fn stats(games: &JsValue, rules: &JsValue) -> Result<JsValue, Refusal> {
    let (rules, mut tally) = (read_rules(rules)?, Tally::default());
    for index in 0..count_games(games)? {
        let game =
            read_game_at(games, index, rules).map_err(|refusal| naming_game(refusal, index))?;
        tally.add_game(&game);
    }
    Ok(write(&tally.stats()))
}

fn count_games(games: &JsValue) -> Result<u32, InputError> {
    // A revoked proxy throws, which `Reflect` catches and `Array.isArray` would not.
    let length = Reflect::get(games, &"length".into()).ok().and_then(|length| length.as_f64());
    match length.filter(|_| Array::is_array(games)) {
        Some(length) if length <= MAX_SHEET_ROWS.into() => Ok(length as u32),
        Some(_) => Err(InputError::too_large(MAX_SHEET_ROWS).inside("games")),
        None => Err(InputError::expected(&"a list of games").inside("games")),
    }
}

fn read_game_at(games: &JsValue, index: u32, rules: Rules) -> Result<Game, Refusal> {
    let game = Reflect::get_u32(games, index).unwrap_or_default();
    Ok(read::<GameInput>(&game, &format!("games[{index}]"))?.play(rules)?)
}

/// Adds the game's place in the list, from 0, to the error's `details` and its message.
fn naming_game(refusal: Refusal, index: u32) -> Refusal {
    let error: &js_sys::Error = refusal.as_ref();
    let details = Reflect::get(error, &"details".into()).unwrap_or_default();
    if Reflect::has(&details, &"path".into()) == Ok(false) {
        error.set_message(&format!("games[{index}]: {}", String::from(error.message())));
    }
    Reflect::set(&details, &"game".into(), &index.into()).ok();
    refusal
}
