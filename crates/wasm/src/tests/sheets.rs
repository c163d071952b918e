use crate::exports::sheets::read_sheet;
use serde_json::json;
use wasm_bindgen::JsValue;
use wasm_bindgen_test::wasm_bindgen_test;

use super::support::{accepted, js, json, memory_pages, refused};

const NONE: &JsValue = &JsValue::UNDEFINED;

#[wasm_bindgen_test]
fn a_sheet_is_read_from_text_or_bytes() {
    let text = r"'Name,Game\nRene\u0301e,150\nBo,X 74'";
    for file in [text.to_owned(), format!("new TextEncoder().encode('..' + {text}).subarray(2)")] {
        let sheet = json(&accepted(read_sheet(&js(&file), NONE)));
        let game = &sheet["games"][0];
        assert_eq!(
            json!([game["line"], game["total"], game["bowler"], game["date"]]),
            json!([2, 150, "Renée", null])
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
fn accents_are_joined_wherever_they_fall() {
    let file = r"'Name,Score\n' + 'Nguye\u0302\u0303n,150\n'.repeat(1000)";
    let sheet = json(&accepted(read_sheet(&js(file), NONE)));
    let games = sheet["games"].as_array().unwrap();
    assert_eq!(games.iter().filter(|game| game["bowler"] == "Nguy\u{1ec5}n").count(), 1000);
}

#[wasm_bindgen_test]
fn today_is_the_devices_unless_it_is_given() {
    let file = js(r"`Name,Date,Score\nAna,${new Date().getFullYear() + 1}-06-01,150`");
    let problems = |options| json(&accepted(read_sheet(&file, options)))["problems"].clone();
    assert_eq!(problems(NONE)[0]["code"], "future-date");
    let far_ahead = js("{ today: '2999-01-01' }");
    assert_eq!(problems(&far_ahead), json!([]));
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
        ["{ dateorder: 'dmy' }", "{ dateOrder: 'ydm' }", "{ rules: { noTap: 6 } }", "'dmy'"]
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
