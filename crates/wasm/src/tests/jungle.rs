use crate::exports::jungle::{
    animals, apply, cheapest_kill, choose_action, even_setup, hint, last_events, must_pass,
    new_match, preview_attack, replay, winning_chances,
};
use pins_and_paws::jungle::{AnimalTable, Level, Match, Opponent, Setup};
use serde_json::{Value, json};
use wasm_bindgen::JsValue;
use wasm_bindgen_test::wasm_bindgen_test;

use super::support::{accepted, js, json, memory_pages, refused};

const ABSENT: &JsValue = &JsValue::UNDEFINED;
const KILL_THE_FOX: &str =
    "{ type: 'attack', attackers: [{ card: 0, attack: 'kill' }], target: 0 }";
const CYCLIC: &str = "(() => { const a = { type: 'attack' }; a.attackers = [a]; return a; })()";

fn battle() -> JsValue {
    accepted(new_match(&js("{ hands: [['wolf', 'turtle'], ['fox', 'cow']], first: 0 }")))
}

fn to_js(value: &Value) -> JsValue {
    js(&value.to_string())
}

#[wasm_bindgen_test]
fn a_match_is_plain_data_with_null_for_what_is_absent() {
    for setup in
        ["undefined", "null", "{}", "{ seed: undefined, first: null, rules: { teams: null } }"]
    {
        let game = json(&accepted(new_match(&js(setup))));
        assert_eq!(game.get("result"), Some(&json!(null)));
        assert_eq!(game["record"]["setup"].get("hands"), Some(&json!(null)));
        assert_eq!(json(&accepted(replay(&to_js(&game["record"])))), game);
        assert_eq!(json(&accepted(new_match(&to_js(&game["record"]["setup"])))), game);
    }
    let wolf = json!({ "species": "wolf", "energy": 700, "life": 450, "attacks": [{ "kind": "kill", "power": 700 }] });
    assert_eq!(json(&accepted(animals(ABSENT)))[6], wolf);
    assert_eq!(json(&accepted(animals(&"quick".into()))), json!(AnimalTable::Quick.animals()));
    assert_eq!(refused(animals(&"slow".into()))["code"], "invalid-input");
}

#[wasm_bindgen_test]
fn stored_records_and_deals_are_the_same_as_natively() {
    let stored: Value =
        serde_json::from_str(include_str!("../../../../tests/fixtures/jungle-match-v1.json"))
            .unwrap();
    assert_eq!(json(&accepted(replay(&to_js(&stored["record"])))), stored);
}

#[wasm_bindgen_test]
fn apply_leaves_its_argument_alone_and_trusts_only_the_record() {
    let game = battle();
    let before = json(&game);
    let next = accepted(apply(&game, &js(KILL_THE_FOX)));
    assert_eq!(json(&game), before);
    assert_eq!(json(&accepted(last_events(&next)))[0]["target"]["kills"], true);
    assert!(!accepted(must_pass(&next)));

    let mut forged = before;
    forged["players"][1]["cards"][0]["life"] = json!(9000);
    assert_eq!(json(&accepted(apply(&to_js(&forged), &js(KILL_THE_FOX)))), json(&next));
}

#[wasm_bindgen_test]
fn a_refusal_has_a_code_details_a_seat_and_a_card() {
    let team = "[{ card: 0, attack: 'kill' }, { card: 1, attack: 'bite' }]";
    let error = refused(apply(
        &battle(),
        &js(&format!("{{ type: 'attack', attackers: {team}, target: 0 }}")),
    ));
    assert_eq!(
        [&error["code"], &error["seat"], &error["card"]],
        [&json!("not-enough-energy"), &json!(0), &json!(1)]
    );
    assert_eq!(
        error["details"],
        json!({ "seat": 0, "card": 1, "species": "turtle", "share": 450, "lacks": 220 })
    );
    assert_eq!(
        json(&accepted(preview_attack(&battle(), &js(team), ABSENT)))["attackers"][1]["lacks"],
        220
    );
}

#[wasm_bindgen_test]
fn values_of_the_wrong_shape_are_refused() {
    let game = battle();
    for action in [
        CYCLIC,
        "undefined",
        "'pass'",
        "['pass']",
        "{ type: 'pass', card: 0 }",
        "{ type: 'restore', card: 0.5 }",
        "{ type: 'restore', card: '0' }",
        "{ type: 'restore', card: NaN }",
        "{ type: 'restore', card: -1 }",
        "{ type: 'attack', attackers: [[0, 'kill']], target: 0 }",
    ] {
        assert_eq!(refused(apply(&game, &js(action)))["code"], "invalid-input", "{action}");
    }
    for setup in [
        "7",
        "{ sead: 'a' }",
        "{ seed: 7 }",
        "{ first: 2 }",
        "{ hands: [['fox'], ['fox'], ['fox']] }",
    ] {
        assert_eq!(refused(new_match(&js(setup)))["code"], "invalid-input", "{setup}");
    }
    for options in [
        "{ level: 'expert' }",
        "{ time: 5 }",
        "{ timeMs: '5' }",
        "{ timeMs: NaN }",
        "{ timeMs: Infinity }",
    ] {
        assert_eq!(
            refused(choose_action(&game, &js(options)))["code"],
            "invalid-input",
            "{options}"
        );
    }
    for options in ["{ timeMs: -1 }", "{ timeMs: 600001 }"] {
        assert_eq!(refused(choose_action(&game, &js(options)))["code"], "bad-time", "{options}");
    }
}

#[wasm_bindgen_test]
fn a_newer_record_is_called_newer_whatever_its_shape() {
    let record = "{ version: 2, setup: { table: 'ocean' }, moves: [] }";
    assert_eq!(refused(replay(&js(record)))["code"], "newer-version");
    assert_eq!(
        refused(must_pass(&js(&format!("{{ record: {record} }}"))))["code"],
        "newer-version"
    );
    assert_eq!(refused(replay(&js(&record.replace('2', "1"))))["code"], "invalid-input");
}

#[wasm_bindgen_test]
fn the_options_reach_the_opponent() {
    let game = accepted(new_match(&js("{ seed: 'a' }")));
    let native = Match::new(&Setup::default().with_seed("a")).unwrap();
    for (options, opponent) in [
        ("undefined", Opponent::new(Level::Hard)),
        ("{ level: 'easy', seed: 'b', timeMs: null }", Opponent::new(Level::Easy).with_seed("b")),
    ] {
        let expected = serde_json::to_value(opponent.choose(&native).unwrap()).unwrap();
        assert_eq!(json(&accepted(choose_action(&game, &js(options)))), expected);
    }
    for options in ["{ timeMs: 0 }", "{ timeMs: 2.5 }"] {
        accepted(apply(&game, &accepted(choose_action(&game, &js(options)))));
    }
}

#[wasm_bindgen_test]
fn refusals_leave_the_module_working_and_its_memory_flat() {
    let game = battle();
    let bad = [
        CYCLIC,
        "{ type: 'pass' }",
        "{ type: 'restore', card: 3.5 }",
        "{ type: 'restore', card: 9 }",
    ]
    .map(js);
    let refuse = |times| {
        bad.iter().cycle().take(times).for_each(|action| assert!(apply(&game, action).is_err()))
    };
    refuse(100);
    let pages = memory_pages();
    refuse(100_000);
    assert_eq!(memory_pages(), pages);
    accepted(apply(&game, &js(KILL_THE_FOX)));
}

#[wasm_bindgen_test]
fn an_even_setup_is_the_same_as_natively() {
    let wish = Setup::default().with_seed("a").with_table(AnimalTable::Quick);
    let setup = accepted(even_setup(&js("{ seed: 'a', table: 'quick' }"), &js("null")));
    assert_eq!(json(&setup), json!(pins_and_paws::jungle::even_setup(&wish).unwrap()));
    assert_eq!(refused(even_setup(&js("{ even: true }"), &js("null")))["code"], "invalid-input");
    assert_eq!(refused(even_setup(&js("{}"), &js("'expert'")))["code"], "invalid-input");
}

#[wasm_bindgen_test]
fn the_coach_answers_in_plain_data() {
    let game = accepted(new_match(&js("{ hands: [['wolf'], ['fox', 'elephant']], first: 0 }")));
    let kill = |target| cheapest_kill(&game, &js(target));
    assert_eq!(json(&accepted(kill("0"))), json!([{ "card": 0, "attack": "kill" }]));
    assert!(accepted(kill("1")).is_null());
    assert_eq!(refused(kill("0.5"))["code"], "invalid-input");

    let duel = accepted(new_match(&js("{ hands: [['fox'], ['wolf']], first: 1 }")));
    assert_eq!(json(&accepted(hint(&duel)))["reason"], json!({ "code": "wins" }));
    assert_eq!(json(&accepted(winning_chances(&duel))), json!([0, 1]));
}
