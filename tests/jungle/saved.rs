//! The form in which the page stores a match.

use pins_and_paws::jungle::saved::{OpenedMatch, SavedMatch};
use pins_and_paws::jungle::{Level, Phase, Seat};
use serde_json::{Value, json};

fn fixture() -> Value {
    serde_json::from_str(include_str!("../fixtures/saved-match-v1.json")).unwrap()
}

fn edited(pointer: &str, value: Value) -> Value {
    let mut saved = fixture();
    *saved.pointer_mut(pointer).unwrap() = value;
    saved
}

fn open(saved: Value) -> Result<OpenedMatch, Value> {
    let saved: SavedMatch = serde_json::from_value(saved).unwrap();
    saved.open().map_err(|error| json!(error)["code"].clone())
}

fn played_to_the_end() -> Value {
    let whole: Value =
        serde_json::from_str(include_str!("../fixtures/jungle-match-v1.json")).unwrap();
    let mut saved = edited("/record", whole["record"].clone());
    saved["daily"] = Value::Null;
    saved
}

#[test]
fn version_1_opens_and_is_written_back_unchanged() {
    let opened = open(fixture()).unwrap();
    assert_eq!(opened.game.phase(), Phase::Battle);
    assert_eq!(opened.saved.computer.map(|it| (it.seat, it.level)), Some((Seat::ONE, Level::Easy)));
    assert_eq!(json!(opened.saved), fixture());
}

#[test]
fn giving_up_ends_the_match_for_the_other_player() {
    let outcome = |saved| open(saved).map(|opened| (opened.finished, opened.winner)).unwrap();
    assert_eq!(outcome(fixture()), (true, Some(Seat::ONE)));
    assert_eq!(outcome(edited("/resigned", json!(1))), (true, Some(Seat::ZERO)));
    assert_eq!(outcome(edited("/resigned", Value::Null)), (false, None));
}

#[test]
fn a_match_that_was_played_out_cannot_be_given_up() {
    let mut saved = played_to_the_end();
    assert_eq!(open(saved.clone()).unwrap_err(), "resigned-after-end");
    saved["resigned"] = Value::Null;
    let opened = open(saved).unwrap();
    assert!(opened.finished);
    assert_eq!(opened.winner, opened.game.result().unwrap().winner);
}

#[test]
fn an_impossible_match_is_refused_with_its_cause() {
    for (pointer, value, code) in [
        ("/version", json!(2), "newer-version"),
        ("/record/version", json!(2), "newer-version"),
        ("/version", json!(0), "bad-record"),
        ("/record/actions/1", json!({ "type": "pass" }), "bad-record"),
        ("/names/1", json!("ش".repeat(101)), "name-too-long"),
        ("/daily", json!("2025-03-22"), "wrong-day"),
        ("/daily", json!("2025-3-21"), "wrong-day"),
        ("/daily", json!("soon"), "wrong-day"),
    ] {
        assert_eq!(open(edited(pointer, value)).unwrap_err(), code, "{pointer}");
    }
    assert!(open(edited("/names/1", json!("ش".repeat(100)))).is_ok());
}

#[test]
fn a_wrong_shape_is_not_read() {
    let mut stray = fixture();
    stray["score"] = json!(1);
    let three_names = edited("/names", json!(["a", "b", "c"]));
    for saved in [stray, three_names, edited("/computer/level", json!("expert"))] {
        assert!(serde_json::from_value::<SavedMatch>(saved).is_err());
    }
}
