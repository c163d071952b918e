use crate::exports::table::{
    change_match, open_match, plan_attack, review_step, start_match, turning_points,
};
use js_sys::Reflect;
use serde_json::json;
use wasm_bindgen::JsValue;
use wasm_bindgen_test::wasm_bindgen_test;

use super::support::{accepted, js, json, refused};

fn field(object: &JsValue, key: &str) -> JsValue {
    Reflect::get(object, &key.into()).unwrap()
}

fn saved_battle() -> JsValue {
    let deal =
        "{ from: 'setup', setup: { hands: [['wolf', 'turtle'], ['fox', 'cow']], first: 0 } }";
    field(&accepted(start_match(&js(deal), &js("{}"))), "saved")
}

#[wasm_bindgen_test]
fn a_command_gives_what_to_store_and_what_opening_that_shows() {
    let kill = "{ do: 'play', action: { type: 'attack', attackers: [{ card: 0, attack: 'kill' }], target: 0 } }";
    let view = accepted(change_match(&saved_battle(), &js(kill)));
    assert_eq!(json(&view)["position"]["latest"][0]["target"]["kills"], true);
    assert_eq!(json(&accepted(open_match(&field(&view, "saved")))), json(&view));
}

#[wasm_bindgen_test]
fn a_refused_action_keeps_the_code_and_details_of_the_rules() {
    let error = refused(change_match(
        &saved_battle(),
        &js("{ do: 'play', action: { type: 'restore', card: 1 } }"),
    ));
    assert_eq!(
        json!([error["code"], error["details"]["species"]]),
        json!(["energy-full", "turtle"])
    );
}

#[wasm_bindgen_test]
fn the_coach_speaks_plain_data() {
    let record = field(&saved_battle(), "record");
    let tap = js("{ on: 'target-with-team', card: 0 }");
    let plan = json(&accepted(plan_attack(&record, &js("{ team: [], target: null }"), &tap)));
    assert_eq!(
        (&plan["attackers"][0]["attack"], &plan["target"]["kills"]),
        (&json!("kill"), &json!(true))
    );
    assert_eq!(json(&accepted(review_step(&record, &0.into()))).get("better"), Some(&json!(null)));
    assert_eq!(json(&accepted(turning_points(&js("[0, 0.5]")))), json!([1]));
}
