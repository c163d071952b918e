use crate::exports::explain::explain;
use crate::exports::scorer::{add_ball, choices, replace_frame, score, total};
use boundary::game::read_game;
use serde_json::json;
use wasm_bindgen::JsValue;
use wasm_bindgen_test::wasm_bindgen_test;

use super::support::{accepted, js, json, memory_pages, refused};

const NO_RULES: &JsValue = &JsValue::UNDEFINED;
const CYCLIC: &str = "(() => { const ball = {}; ball.standing = ball; return [ball]; })()";

#[wasm_bindgen_test]
fn a_card_is_plain_data_with_null_for_what_is_absent() {
    let game =
        js("[{ standing: [10, 7] }, 'F', { pins: 8, split: true }, { pins: 2, split: false }]");
    let card = json(&accepted(score(&game, NO_RULES)));
    assert_eq!(
        card["balls"],
        json!([{ "standing": [7, 10] }, "F", { "pins": 8, "split": true }, 2])
    );
    assert_eq!(card["frames"][1].get("score"), Some(&json!(null)));
    assert_eq!(card["notation"], "(8)F (8)/");
}

#[wasm_bindgen_test]
fn both_writers_write_just_what_serde_json_would() {
    let longest = "[...Array(9).fill([{ standing: [7, 10] }, 2]).flat(), { pins: 8, split: true }, 2, { standing: [4, 6] }]";
    for game in [
        "''",
        "[]",
        "'X X X 72 (8)/ F9 X 7/ 9- X'",
        "'X X 7'",
        "[10, 'F', 10, { pins: 3, split: false, standing: undefined }, { standing: [] }, -0]",
        longest,
    ] {
        for rules in
            ["null", "{ scoring: 'traditional', noTap: 9 }", "{ scoring: 'current-frame' }"]
        {
            let (game, rules) = (js(game), js(rules));
            match read_game(&game, &rules) {
                Ok(read) => {
                    assert_eq!(json(&accepted(score(&game, &rules))), json!(read.scorecard()));
                    assert_eq!(json(&accepted(explain(&game, &rules))), json!(read.sums()));
                    assert_eq!(
                        json(&accepted(choices(&game, &rules))),
                        json!(read.position().choices())
                    );
                }
                refusal => assert_eq!(refused(score(&game, &rules)), refused(refusal)),
            }
        }
    }
}

#[wasm_bindgen_test]
fn a_refusal_has_a_code_details_and_a_place() {
    assert_eq!(
        refused(score(&js("'X 74'"), NO_RULES)),
        json!({
            "code": "too-many-pins", "frame": 2, "ball": 2, "offset": 3,
            "details": { "pins": 4, "pinsUp": 3, "frame": 2, "ball": 2, "offset": 3 },
            "message": "Frame 2, ball 2: 4 pins cannot fall with 3 standing. Enter 0 to 3.",
        })
    );
}

#[wasm_bindgen_test]
fn a_game_of_the_wrong_shape_is_refused_by_its_path() {
    for (game, path) in [
        ("[3.5]", "game[0]"),
        ("[1, NaN]", "game[1]"),
        ("[266]", "game[0]"),
        ("[-1]", "game[0]"),
        ("['7']", "game[0]"),
        ("[7n]", "game[0]"),
        ("[1, , 2]", "game[1]"),
        ("[[7]]", "game[0]"),
        ("[{ pins: 8 }]", "game[0]"),
        ("[{ pins: 8, split: 1 }]", "game[0].split"),
        ("[{ standing: [7, 7] }]", "game[0].standing"),
        ("[{ standing: [7], colour: 'red' }]", "game[0].colour"),
        ("[{ get standing() { throw new Error(); } }]", "game[0]"),
        ("7", "game"),
        ("null", "game"),
        ("new Uint8Array(2)", "game"),
        ("new Map()", "game"),
        (
            "(() => { const { proxy, revoke } = Proxy.revocable([], {}); revoke(); return proxy; })()",
            "game",
        ),
    ] {
        let error = refused(total(&js(game), NO_RULES));
        assert_eq!(
            (&error["code"], &error["details"]["path"]),
            (&json!("invalid-input"), &json!(path)),
            "{game}"
        );
    }
    assert_eq!(refused(total(&js(CYCLIC), NO_RULES))["code"], "invalid-input");
}

#[wasm_bindgen_test]
fn options_are_never_coerced_or_ignored() {
    let nine = js("[9]");
    for rules in [
        "{ notap: 9 }",
        "{ noTap: '9' }",
        "{ noTap: 6 }",
        "{ scoring: 'current' }",
        "[]",
        "'traditional'",
    ] {
        assert_eq!(refused(total(&nine, &js(rules)))["code"], "invalid-input", "{rules}");
    }
    assert_eq!(accepted(total(&nine, &js("{ noTap: 9, scoring: undefined }"))), 10);
    assert_eq!(accepted(total(&nine, &js("{ noTap: null, scoring: null }"))), 9);
    for frame in ["1.5", "'1'", "257", "NaN"] {
        assert_eq!(
            refused(replace_frame(&nine, &js(frame), &js("'X'"), NO_RULES))["code"],
            "invalid-input",
            "{frame}"
        );
    }
}

#[wasm_bindgen_test]
fn a_refusal_names_the_values_that_would_do() {
    let expected =
        |game, rules| refused(total(&js(game), &js(rules)))["details"]["expected"].take();
    assert_eq!(expected("[]", "{ noTap: '9' }"), "7, 8 or 9");
    assert_eq!(expected("[{ pins: 300, split: true }]", "null"), "a whole number from 0 to 10");
    for game in ["[{ standing: 7 }]", "[{ standing: ['7'] }]"] {
        assert_eq!(expected(game, "null"), "a list of pins from 1 to 10, with none repeated");
    }
    let frame = refused(replace_frame(&js("[9]"), &js("'1'"), &js("'X'"), NO_RULES));
    assert_eq!(frame["details"]["expected"], "a whole number from 1 to 10");
}

#[wasm_bindgen_test]
fn a_ball_is_added_as_data_or_as_a_mark() {
    for ball in ["3", "'/'", "'۳'", "{ standing: [] }"] {
        assert_eq!(
            json(&accepted(add_ball(&js("[7]"), &js(ball), NO_RULES)))["notation"],
            "7/",
            "{ball}"
        );
    }
}

#[wasm_bindgen_test]
fn huge_input_is_refused_before_it_is_copied() {
    let before = memory_pages();
    for game in ["new Array(1e9)", "'X'.repeat(1e8)"] {
        assert_eq!(refused(total(&js(game), NO_RULES))["code"], "input-too-large", "{game}");
    }
    assert!(memory_pages() <= before + 1);
}

#[wasm_bindgen_test]
fn a_hundred_thousand_refusals_leave_memory_as_it_was() {
    let games = ["[11]", "'X 7?'", "[3.5]", "[{ standing: [0] }]", CYCLIC].map(js);
    let refuse = |count| {
        games.iter().cycle().take(count).for_each(|game| assert!(score(game, NO_RULES).is_err()))
    };
    refuse(100);
    let before = memory_pages();
    refuse(100_000);
    assert_eq!(memory_pages(), before);
    assert_eq!(accepted(total(&js("'X 7/ 9-'"), NO_RULES)), 48);
}
