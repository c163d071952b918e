//! What leaves the device, and a night that is sent again.

use nights::night::{Night, NightDetails, Part};
use serde_json::json;

use crate::two_teams::{match_of, member, play};
use crate::{at, changed, night_of, reopened, team};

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
    night.rename("A", "Z").unwrap();
    assert_eq!(night.for_sharing(), plain.for_sharing());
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
    assert_eq!(night.updated_by(&night.for_sharing()), Some(night));
}

#[test]
fn a_night_is_recognised_after_a_substitute_has_changed_the_numbers() {
    let earlier = after_one_game();
    let mut later = with_c_in_for_a(earlier.clone());
    play(&mut later, &[100, 110, 120, 130]);
    let sent = later.for_sharing();
    for held in [earlier.for_sharing(), earlier] {
        let mut totals = held
            .updated_by(&sent)
            .unwrap()
            .games()
            .map(|game| (game.name.to_owned(), game.place.game, game.entry.scratch()))
            .collect::<Vec<_>>();
        totals.sort();
        let expected =
            later.games().map(|game| (game.name.to_owned(), game.place.game, game.entry.scratch()));
        assert_eq!(totals, expected.collect::<Vec<_>>());
    }
}

#[test]
fn a_night_is_recognised_after_a_rename_and_other_nights_are_not() {
    let mut night = after_one_game();
    let before = night.for_sharing();
    night.rename("A", "Z").unwrap();
    for sent in [before, night.for_sharing()] {
        assert_eq!(night.updated_by(&sent).as_ref(), Some(&night));
    }
    let mut others = match_of("AX", "DE", |_| {});
    play(&mut others, &[150, 160, 140, 130]);
    assert_eq!(night.updated_by(&others.for_sharing()), None);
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
