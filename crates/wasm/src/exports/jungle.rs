//! The exports of `pins-and-paws/jungle`.

use formats::match_record::{self, RecordOf};
use serde::Deserialize;
use wasm_bindgen::prelude::*;

use boundary::{Argument, Refusal, read, write};
use pins_and_paws::jungle::{
    self, AnimalTable, Attacker, JungleError, Level, Match, Opponent, Setup,
};

/// The longest that the opponent may be asked to think: ten minutes.
const MAX_TIME_MS: u32 = 600_000;

/// How the computer should choose.
#[derive(Default, Deserialize, tsify::Tsify)]
#[serde(default, deny_unknown_fields, rename_all = "camelCase")]
pub struct ChoiceOptions {
    /// Absent: `hard`.
    level: Option<Level>,
    /// How long it may think. Absent: the level's fixed amount of work.
    time_ms: Option<f64>,
    /// Decides its random choices. Absent: the empty text.
    seed: Option<String>,
}

/// A match as a caller hands it back. All but its record is derived, so the rest is never read.
fn read_match(game: &JsValue) -> Result<Match, Refusal> {
    match_record::open(&RecordOf(&Argument::copy(game, "match")?))
}

#[wasm_bindgen(unchecked_return_type = "Animal[]")]
pub fn animals(table: &JsValue) -> Result<JsValue, Refusal> {
    let table = read::<Option<AnimalTable>>(table, "table")?.unwrap_or_default();
    table.check()?;
    Ok(write(table.animals()))
}

#[wasm_bindgen(js_name = evenSetup, unchecked_return_type = "Setup")]
pub fn even_setup(setup: &JsValue, level: &JsValue) -> Result<JsValue, Refusal> {
    let setup = read::<Option<Setup>>(setup, "setup")?.unwrap_or_default();
    Ok(write(&match read(level, "level")? {
        Some(level) => jungle::even_setup_for(&setup, level)?,
        None => jungle::even_setup(&setup)?,
    }))
}

#[wasm_bindgen(js_name = newMatch, unchecked_return_type = "Match")]
pub fn new_match(setup: &JsValue) -> Result<JsValue, Refusal> {
    let setup: Option<Setup> = read(setup, "setup")?;
    Ok(write(&Match::new(&setup.unwrap_or_default())?))
}

#[wasm_bindgen(unchecked_return_type = "Match")]
pub fn apply(game: &JsValue, action: &JsValue) -> Result<JsValue, Refusal> {
    let mut game = read_match(game)?;
    game.play(&read(action, "action")?)?;
    Ok(write(&game))
}

#[wasm_bindgen(unchecked_return_type = "Match")]
pub fn replay(record: &JsValue) -> Result<JsValue, Refusal> {
    Ok(write(&match_record::open(&Argument::copy(record, "record")?)?))
}

#[wasm_bindgen(js_name = previewAttack, unchecked_return_type = "AttackPreview")]
pub fn preview_attack(
    game: &JsValue,
    attackers: &JsValue,
    target: &JsValue,
) -> Result<JsValue, Refusal> {
    let game = read_match(game)?;
    let attackers: Vec<Attacker> = read(attackers, "attackers")?;
    Ok(write(&game.preview(&attackers, read(target, "target")?)?))
}

#[wasm_bindgen(js_name = mustPass)]
pub fn must_pass(game: &JsValue) -> Result<bool, Refusal> {
    Ok(read_match(game)?.must_pass())
}

#[wasm_bindgen(unchecked_return_type = "MatchEvent[]")]
pub fn events(game: &JsValue) -> Result<JsValue, Refusal> {
    Ok(write(read_match(game)?.events()))
}

#[wasm_bindgen(js_name = lastEvents, unchecked_return_type = "MatchEvent[]")]
pub fn last_events(game: &JsValue) -> Result<JsValue, Refusal> {
    Ok(write(read_match(game)?.last_events()))
}

#[wasm_bindgen(js_name = cheapestKill, unchecked_return_type = "Attacker[] | null")]
pub fn cheapest_kill(game: &JsValue, target: &JsValue) -> Result<JsValue, Refusal> {
    Ok(write(&read_match(game)?.cheapest_kill(read(target, "target")?)?))
}

#[wasm_bindgen(unchecked_return_type = "Hint")]
pub fn hint(game: &JsValue) -> Result<JsValue, Refusal> {
    Ok(write(&read_match(game)?.hint()?))
}

#[wasm_bindgen(js_name = suggestedActions, unchecked_return_type = "Action[]")]
pub fn suggested_actions(game: &JsValue) -> Result<JsValue, Refusal> {
    Ok(write(&read_match(game)?.suggested_actions()?))
}

#[wasm_bindgen(js_name = winningChances, unchecked_return_type = "[number, number]")]
pub fn winning_chances(game: &JsValue) -> Result<JsValue, Refusal> {
    Ok(write(&read_match(game)?.winning_chances()?))
}

#[wasm_bindgen(js_name = chooseAction, unchecked_return_type = "Action")]
pub fn choose_action(game: &JsValue, options: &JsValue) -> Result<JsValue, Refusal> {
    let clock = Clock::new();
    let start = clock.now();
    let game = read_match(game)?;
    let options = read::<Option<ChoiceOptions>>(options, "options")?.unwrap_or_default();
    let opponent = Opponent::new(options.level.unwrap_or_default())
        .with_seed(options.seed.unwrap_or_default());
    let action = match options.time_ms {
        None => opponent.choose(&game),
        Some(time) if (0.0..=f64::from(MAX_TIME_MS)).contains(&time) => {
            opponent.choose_until(&game, || clock.now() - start >= time)
        }
        Some(_) => Err(JungleError::BadTime { max: MAX_TIME_MS }),
    };
    Ok(write(&action?))
}

/// `globalThis.performance`, which windows, workers and Node all have, or else the date.
struct Clock(Option<web_sys::Performance>);

impl Clock {
    fn new() -> Self {
        let performance = js_sys::Reflect::get(&js_sys::global(), &"performance".into()).ok();
        Self(performance.filter(JsValue::is_object).map(JsValue::unchecked_into))
    }

    fn now(&self) -> f64 {
        self.0.as_ref().map_or_else(js_sys::Date::now, web_sys::Performance::now)
    }
}
