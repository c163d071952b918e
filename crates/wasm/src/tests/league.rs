use crate::exports::league::{handicap, standings, stats};
use pins_and_paws::league::names::MAX_NAME_LENGTH;
use pins_and_paws::league::season::{MAX_GAMES, MAX_LINES, MAX_TEAMS, MAX_WEEKS};
use serde_json::json;
use wasm_bindgen::JsValue;
use wasm_bindgen_test::wasm_bindgen_test;

use super::support::{accepted, js, json, refused};

const NONE: &JsValue = &JsValue::UNDEFINED;

#[wasm_bindgen_test]
fn stats_take_more_games_than_one_small_argument_may_hold() {
    let result = json(&accepted(stats(&js("Array(20_000).fill(Array(12).fill(10))"), NONE)));
    assert_eq!(
        json!([result["games"], result["average"], result["strikes"]]),
        json!([20_000, 300, { "made": 240_000, "tries": 240_000 }])
    );
    assert_eq!(json(&accepted(stats(&js("[]"), NONE)))["average"], json!(null));
}

#[wasm_bindgen_test]
fn stats_name_the_game_at_fault() {
    let error = refused(stats(&js("['X', [7, 4]]"), NONE));
    assert_eq!(
        json!([error["code"], error["details"]["game"], error["frame"]]),
        json!(["too-many-pins", 1, 1])
    );
    assert!(error["message"].as_str().unwrap().starts_with("games[1]: Frame 1"));
    assert_eq!(refused(stats(&js("[[3.5]]"), NONE))["details"]["path"], "games[0][0]");
    for games in ["'X'", "null", "{ length: 1 }", "[null]"] {
        assert_eq!(refused(stats(&js(games), NONE))["code"], "invalid-input", "{games}");
    }
    assert_eq!(refused(stats(&js("Array(1_000_001)"), NONE))["code"], "input-too-large");
}

#[wasm_bindgen_test]
fn a_handicap_drops_fractions() {
    let terms = js("{ base: 220, percent: 90 }");
    assert_eq!(accepted(handicap(&js("180.8"), &terms)), 36);
    for average in ["NaN", "'180'"] {
        assert_eq!(refused(handicap(&js(average), &terms))["code"], "invalid-input");
    }
}

#[wasm_bindgen_test]
fn a_season_at_every_limit_is_read() {
    let season = js(&format!(
        "((list, name) => ({{
            version: 1,
            rules: {{
                games: {MAX_GAMES}, handicap: null, enteringGames: 9, absentLess: 10, vacancy: 120,
                points: {{ game: 1, series: 1 }},
            }},
            teams: list({MAX_TEAMS}, (team) => ({{
                name: name(team, ''),
                bowlers: list({MAX_LINES}, (line) => ({{ name: name(team, line) }})),
            }})),
            weeks: list({MAX_WEEKS}, () => ({{
                matches: list({MAX_TEAMS} / 2, (pair) => ({{
                    sides: [2 * pair, 2 * pair + 1].map((team) => ({{
                        team,
                        lines: list({MAX_LINES}, (line) => ({{
                            bowler: name(team, line), games: Array({MAX_GAMES}).fill(150),
                        }})),
                    }})),
                }})),
            }})),
        }}))(
            (length, item) => Array.from({{ length }}, (_, place) => item(place)),
            (team, line) => `${{team}}-${{line}}`.padEnd({MAX_NAME_LENGTH}, 'x'),
        )"
    ));
    let teams = json(&accepted(standings(&season)))["teams"].take();
    assert_eq!(teams.as_array().unwrap().len(), MAX_TEAMS);
}
