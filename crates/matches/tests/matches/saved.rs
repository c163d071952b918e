//! The form in which the page stores a match.

use formats::Json;
use matches::saved::{self, SavedMatchError};
use matches::table::TableView;
use pins_and_paws::jungle::{JungleError, Level, Phase, Seat};
use serde_json::{Value, json};

fn fixture() -> Value {
    serde_json::from_str(include_str!("../../../../tests/fixtures/saved-match-v1.json")).unwrap()
}

fn edited(pointer: &str, value: Value) -> Value {
    let mut saved = fixture();
    *saved.pointer_mut(pointer).unwrap() = value;
    saved
}

/// The code of a refusal.
#[derive(Debug, PartialEq)]
pub struct Code(String);

impl From<SavedMatchError> for Code {
    fn from(error: SavedMatchError) -> Self {
        Self(json!(error)["code"].as_str().unwrap().into())
    }
}

impl From<JungleError> for Code {
    fn from(error: JungleError) -> Self {
        SavedMatchError::from(error).into()
    }
}

pub fn open(saved: Value) -> Result<TableView, Code> {
    let stored = Json { text: &saved.to_string(), misshapen: |_| Code("misshapen".into()) };
    Ok(saved::open(&stored)?.view()?)
}

fn played_to_the_end() -> Value {
    let whole: Value =
        serde_json::from_str(include_str!("../../../../tests/fixtures/jungle-match-v1.json"))
            .unwrap();
    let mut saved = edited("/record", whole["record"].clone());
    saved["daily"] = Value::Null;
    saved
}

#[test]
fn version_1_opens_and_is_written_back_as_version_2() {
    let opened = open(fixture()).unwrap();
    assert_eq!(opened.position.game.phase(), Phase::Battle);
    assert_eq!(
        opened.saved.computer.map(|computer| (computer.seat, computer.level)),
        Some((Seat::ONE, Level::Easy))
    );
    assert_eq!(json!(opened.saved), edited("/version", json!(2)));
}

#[test]
fn version_2_opens_and_is_written_back_unchanged() {
    let stored: Value =
        serde_json::from_str(include_str!("../../../../tests/fixtures/saved-match-v2.json"))
            .unwrap();
    let opened = open(stored.clone()).unwrap();
    assert_eq!((opened.holder, opened.position.game.phase()), (Seat::ZERO, Phase::Draft));
    assert!(opened.away.unwrap().letter.is_some());
    assert_eq!(json!(opened.saved), stored);
}

#[test]
fn a_match_with_a_rival_and_a_table_of_its_own_opens_unchanged() {
    let stored: Value = serde_json::from_str(include_str!(
        "../../../../tests/fixtures/saved-match-v2-journey.json"
    ))
    .unwrap();
    let opened = open(stored.clone()).unwrap();
    assert_eq!(
        (opened.winner, opened.position.animals[7].attacks[0].power),
        (Some(Seat::ZERO), 350)
    );
    assert_eq!(json!(opened.saved), stored);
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
    assert_eq!(open(saved.clone()).unwrap_err().0, "resigned-after-end");
    saved["resigned"] = Value::Null;
    let opened = open(saved).unwrap();
    assert!(opened.finished);
    assert_eq!(opened.winner, opened.position.game.result().unwrap().winner);
}

#[test]
fn an_impossible_match_is_refused_with_its_cause() {
    for (pointer, value, code) in [
        ("/version", json!(3), "newer-version"),
        ("/record/version", json!(2), "newer-version"),
        ("", json!({ "version": 3, "clock": 60 }), "newer-version"),
        ("/record", json!({ "version": 2, "moves": [] }), "newer-version"),
        ("/version", json!(0), "unknown-version"),
        ("/record/actions/1", json!({ "type": "pass" }), "illegal-record"),
        ("/names/1", json!("ش".repeat(101)), "name-too-long"),
        ("/daily", json!("2025-03-22"), "wrong-day"),
        ("/daily", json!("2025-3-21"), "misshapen"),
        ("/daily", json!("soon"), "misshapen"),
    ] {
        assert_eq!(open(edited(pointer, value)).unwrap_err().0, code, "{pointer}");
    }
    assert!(open(edited("/names/1", json!("ش".repeat(100)))).is_ok());
}

#[test]
fn a_wrong_shape_is_not_read() {
    let mut stray = fixture();
    stray["score"] = json!(1);
    let three_names = edited("/names", json!(["a", "b", "c"]));
    for saved in [stray, three_names, edited("/computer/level", json!("expert"))] {
        assert_eq!(open(saved).unwrap_err().0, "misshapen");
    }
}
