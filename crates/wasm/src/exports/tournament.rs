//! The exports that the page's tournaments need. Stored records cross as their JSON text, and so
//! do the `lanes`, which are what `Records.laneGames` gave.

use js_sys::{JsString, Number};
use wasm_bindgen::prelude::*;

use super::season::open_night;
use boundary::season::refuse_season;
use boundary::{Refusal, read, read_large, write_json};
use formats::Json;
use tournaments::{
    LaneGames, Scored, Tournament, TournamentError, TournamentProblem, TournamentSettings,
};

#[wasm_bindgen(js_name = usualTournament, unchecked_return_type = "TournamentSettings")]
pub fn usual_tournament() -> JsValue {
    write_json(&TournamentSettings::default())
}

#[wasm_bindgen(js_name = newTournament, unchecked_return_type = "unknown")]
pub fn new_tournament(settings: &str, list: &JsString) -> Result<JsValue, Refusal> {
    let made = Tournament::new(parsed(settings)?, &read_large::<String>(list, "list")?);
    Ok(write_json(&made.map_err(refuse)?))
}

#[wasm_bindgen(js_name = viewTournament, unchecked_return_type = "TournamentView")]
pub fn view_tournament(saved: &str, lanes: &str) -> Result<JsValue, Refusal> {
    Ok(write_json(&open(saved)?.view(&lane_games(lanes)?)))
}

/// Takes a `TournamentCommand`.
#[wasm_bindgen(js_name = changeTournament, unchecked_return_type = "unknown")]
pub fn change_tournament(saved: &str, lanes: &str, command: &str) -> Result<JsValue, Refusal> {
    Ok(write_json(&open(saved)?.apply(parsed(command)?, &lane_games(lanes)?).map_err(refuse)?))
}

#[wasm_bindgen(js_name = publishTournament, unchecked_return_type = "unknown")]
pub fn publish_tournament(saved: &str, lanes: &str) -> Result<JsValue, Refusal> {
    Ok(write_json(&open(saved)?.published(&lane_games(lanes)?)))
}

#[wasm_bindgen(js_name = tournamentCsv)]
pub fn tournament_csv(saved: &str, lanes: &str) -> Result<String, Refusal> {
    Ok(open(saved)?.csv(&lane_games(lanes)?))
}

/// The id and the record of the night for a lane or a match, which is a `Scored`.
#[wasm_bindgen(js_name = tournamentNight, unchecked_return_type = "[string, NightRecord]")]
pub fn tournament_night(
    id: &str,
    saved: &str,
    lanes: &str,
    scored: &str,
) -> Result<JsValue, Refusal> {
    let scored: Scored = parsed(scored)?;
    let night = open(saved)?.night_for(scored, &lane_games(lanes)?).map_err(refuse)?;
    Ok(write_json(&(scored.night_id(id), night.record())))
}

#[wasm_bindgen(js_name = tournamentOf, unchecked_return_type = "[string, Scored] | null")]
pub fn tournament_of(night: &JsString) -> Result<JsValue, Refusal> {
    Ok(write_json(&tournaments::tournament_of(&read::<String>(night, "night")?)))
}

/// A lane's unbowled night, beginning at another `game`, from 0.
#[wasm_bindgen(js_name = nightStartingAt, unchecked_return_type = "NightRecord")]
pub fn night_starting_at(night: &str, game: &Number) -> Result<JsValue, Refusal> {
    Ok(write_json(&open_night(night)?.starting_at(read(game, "game")?)?.record()))
}

/// The `lanes` of one night that is not stored.
#[wasm_bindgen(js_name = laneGamesOf)]
pub fn lane_games_of(id: &str, night: &str) -> Result<String, Refusal> {
    Ok(serde_json::to_string(&LaneGames::of(id, &open_night(night)?)).unwrap_throw())
}

fn lane_games(text: &str) -> Result<Vec<LaneGames>, Refusal> {
    parsed(text)
}

fn parsed<T: serde::de::DeserializeOwned>(text: &str) -> Result<T, Refusal> {
    Ok(serde_json::from_str(text).map_err(|_| TournamentProblem::DamagedTournament {})?)
}

fn open(text: &str) -> Result<Tournament, Refusal> {
    let misshapen = |_| TournamentError::from(TournamentProblem::DamagedTournament {});
    tournaments::open(&Json { text, misshapen }).map_err(refuse)
}

fn refuse(error: TournamentError) -> Refusal {
    match error {
        TournamentError::Fault(error) => refuse_season(error),
        TournamentError::Problem(problem) => problem.into(),
    }
}
