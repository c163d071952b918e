use serde_json::json;
use wasm_bindgen::JsValue;
use wasm_bindgen_test::wasm_bindgen_test;
use wasm_league::{handicap, read_sheet, stats};

use crate::support::{accepted, js, json, memory_pages, refused};

const NONE: &JsValue = &JsValue::UNDEFINED;

#[wasm_bindgen_test]
fn a_sheet_is_read_from_text_or_bytes() {
    let text = r"'Name,Game\nRene\u0301e,150\nBo,X 74'";
    for file in [text.to_owned(), format!("new TextEncoder().encode('..' + {text}).subarray(2)")] {
        let sheet = json(&accepted(read_sheet(&js(&file), NONE)));
        let game = &sheet["games"][0];
        assert_eq!(
            json!([game["bowler"], game["date"], game["total"], game["balls"]]),
            json!(["Renée", null, 150, null])
        );
        let problem = &sheet["problems"][0];
        assert_eq!(
            json!([problem["line"], problem["code"], problem["skipped"]]),
            json!([3, "too-many-pins", true])
        );
        assert_eq!(problem["details"], json!({ "pins": 4, "pinsUp": 3, "frame": 2, "ball": 2 }));
    }
}

#[wasm_bindgen_test]
fn a_file_or_an_option_of_the_wrong_shape_is_refused() {
    let detached = "(() => { const b = new Uint8Array(4); structuredClone(b, { transfer: [b.buffer] }); return b; })()";
    for file in [
        "7",
        "null",
        "[65]",
        "new ArrayBuffer(4)",
        "new Uint16Array(4)",
        "{ [Symbol.toStringTag]: 'Uint8Array' }",
        detached,
    ] {
        assert_eq!(refused(read_sheet(&js(file), NONE))["code"], "invalid-input", "{file}");
    }
    for options in
        ["{ dateorder: 'dmy' }", "{ dateOrder: 'ymd' }", "{ rules: { noTap: 6 } }", "'dmy'"]
    {
        assert_eq!(
            refused(read_sheet(&js("''"), &js(options)))["code"],
            "invalid-input",
            "{options}"
        );
    }
    assert_eq!(
        refused(read_sheet(&js("''"), &js("{ encoding: 'x' }")))["code"],
        "unknown-encoding"
    );
}

#[wasm_bindgen_test]
fn a_file_past_the_limit_is_refused_before_it_is_copied() {
    let pages = memory_pages();
    for file in ["new Uint8Array(32_000_001)", "'x'.repeat(32_000_001)"] {
        assert_eq!(refused(read_sheet(&js(file), NONE))["code"], "sheet-too-large");
    }
    assert!(memory_pages() < pages + 16);
}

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
