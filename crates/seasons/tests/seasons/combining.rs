use formats::{Json, ThreeWay};
use seasons::SavedSeason;
use serde_json::json;

use super::{after, cell, league, typed};

fn combined(
    base: Option<&SavedSeason>,
    one: &SavedSeason,
    other: &SavedSeason,
) -> Option<SavedSeason> {
    let both = SavedSeason::combine(ThreeWay { base, sides: [one, other] });
    assert_eq!(both, SavedSeason::combine(ThreeWay { base, sides: [other, one] }));
    both
}

#[test]
fn changes_to_different_things_are_both_kept() {
    let base = typed(&league(), cell(0, 0, 0), "150");
    let commands = [
        json!({ "type": [cell(0, 0, 0), "151"] }),
        json!({ "type": [cell(0, 1, 2), "a"] }),
        json!({ "substitute": [cell(2, 0, 0), "Zed"] }),
        json!({ "skipDate": 3 }),
        json!({ "rule": { "week": 0, "team": 0, "forfeits": [[], [false, true, false]], "points": null } }),
        json!({ "setRoster": { "team": 3, "name": "Voles", "rows": [{ "was": "Gus", "name": "Gus", "entering": 99 }] } }),
    ];
    for (place, one) in commands.iter().enumerate() {
        for other in &commands[..place] {
            let [left, right] = [one, other].map(|it| after(&base, it.clone()));
            assert_eq!(
                combined(Some(&base), &left, &right),
                Some(after(&left, other.clone())),
                "{one} {other}"
            );
        }
    }
}

#[test]
fn two_scores_for_one_game_conflict_and_so_does_a_score_in_a_removed_week() {
    let [one, other] = ["150", "160"].map(|text| typed(&league(), cell(0, 0, 0), text));
    assert_eq!(combined(Some(&league()), &one, &other), None);
    assert_eq!(combined(None, &one, &league()), Some(one.clone()));
    assert_eq!(
        combined(Some(&league()), &one, &after(&league(), json!({ "removeWeek": 0 }))),
        None
    );
}

#[test]
fn version_1_opens_and_a_later_one_is_refused() {
    let open = |text: &str| {
        seasons::open(&Json::<Box<dyn std::error::Error>> { text, misshapen: Box::from })
    };
    let text = include_str!("../../../../tests/fixtures/saved-season-v1.json");
    let written = serde_json::to_value(open(text).unwrap()).unwrap();
    assert_eq!(written, serde_json::from_str::<serde_json::Value>(text).unwrap());
    assert!(open(r#"{ "version": 2 }"#).unwrap_err().to_string().contains("format 2"));
    assert!(open(&text.replace("\"week\": 0", "\"week\": 5")).is_err());
}
