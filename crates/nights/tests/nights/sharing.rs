//! What leaves the device.

use nights::night::{Night, NightDetails, Part};
use serde_json::{Value, json};

use crate::two_teams::{match_of, member, play};
use crate::{at, changed, night_of, renamed, reopened, team};

/// A and B have beaten D and E, while C sat out.
fn after_one_game() -> Night {
    let mut night = match_of("ABC", "DE", |line_up| {
        (line_up.bowlers[2].part, line_up.bowlers[2].handicap) = (Part::Out, 40);
    });
    play(&mut night, &[150, 160, 140, 130]);
    night
}

fn with_c_in_for_a(mut night: Night) -> Night {
    night.add_game().unwrap();
    changed(&night, 1, |line_up| {
        (line_up.bowlers[0].part, line_up.bowlers[2].part) = (Part::Out, Part::Bowling);
    })
    .unwrap()
}

/// Its record, with each bowler's place for their id.
fn without_ids(night: &Night) -> Value {
    let mut record = json!(night.record());
    let mut ids = Vec::new();
    for bowler in record["bowlers"].as_array_mut().unwrap() {
        ids.push(bowler["id"].take());
    }
    for game in record["games"].as_array_mut().unwrap() {
        for line in game.as_array_mut().unwrap() {
            line["bowler"] = ids.iter().position(|id| *id == line["bowler"]).into();
        }
    }
    record
}

#[test]
fn a_shared_night_keeps_its_bowlers_ids() {
    let night = after_one_game();
    let mut shown = json!(night.record())["bowlers"].take();
    assert_eq!(shown.as_array_mut().unwrap().remove(2)["name"], "C");
    assert_eq!(json!(night.for_sharing().record())["bowlers"], shown);
}

#[test]
fn what_the_recap_does_not_show_changes_nothing_in_a_shared_night() {
    let mut plain = match_of("ZB", "DE", |_| {});
    play(&mut plain, &[150, 160, 140, 130]);

    let mut night = changed(&with_c_in_for_a(after_one_game()), 1, |line_up| {
        line_up.bowlers[1].handicap = 55;
    })
    .unwrap();
    let [centre, lanes, oil, note] = ["Star", "7-8", "House", "Dry"].map(String::from);
    night.set_details(&NightDetails { centre, lanes, oil, note }).unwrap();
    night.set_ball(at(0, 0), "Zen").unwrap();
    let [shared, plain] = [renamed(&night, "A", "Z"), plain].map(|night| night.for_sharing());
    assert_eq!(without_ids(&shared), without_ids(&plain));
}

#[test]
fn a_team_that_forfeits_is_named_as_in_the_recap_and_its_bowlers_are_not() {
    let mut night = after_one_game();
    night.add_game().unwrap();
    let night = changed(&night, 1, |line_up| {
        line_up.teams.push(team("Moles"));
        line_up.bowlers.push(member("F", 2));
    });
    let night = night.unwrap();
    let shared = night.for_sharing();
    for shown in [json!(night.recap()), json!(shared.record())] {
        assert!(shown.to_string().contains("Moles"));
    }
    assert!(shared.names().all(|name| name != "F"));
}

#[test]
fn a_bowler_with_no_name_keeps_their_number() {
    let mut night =
        changed(&night_of(&["Ana", ""]), 0, |line_up| line_up.bowlers[0].part = Part::Out).unwrap();
    night.set_total(at(1, 0), 150).unwrap();
    assert_eq!(night.for_sharing().names().collect::<Vec<_>>(), ["", ""]);
}

#[test]
fn stored_text_loses_what_would_reorder_the_text_after_it() {
    let stored = include_str!("../../../../tests/fixtures/night-v2.json");
    let open = |text: &str| reopened(serde_json::from_str::<serde_json::Value>(text).unwrap());
    let marked = ["league", "Star", "7-8", "House", "Dry", "Owls", "Ana", "Anna", "Zen"]
        .iter()
        .fold(stored.to_owned(), |text, word| {
            text.replace(word, &format!("{word}\u{2069}\u{202e}"))
        });
    assert_eq!(open(&marked).unwrap(), open(stored).unwrap());
}
