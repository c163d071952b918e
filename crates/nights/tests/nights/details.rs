//! A night's centre, lanes, oil pattern and note, and a game's ball.

use nights::history::History;
use nights::night::{Night, NightDetails, NightError};

use crate::history::filter;
use crate::{MARKS, at, changed, night_with, reopened};

fn details([centre, lanes, oil, note]: [&str; 4]) -> NightDetails {
    NightDetails { centre: centre.into(), lanes: lanes.into(), oil: oil.into(), note: note.into() }
}

fn described() -> Night {
    let mut night = night_with(&[MARKS, MARKS]);
    night.set_details(&details([" Star  Lanes", "7-8", "Shark", "Dry.\nMoved left."])).unwrap();
    night.set_ball(at(1, 0), "Phaze ").unwrap();
    night
}

fn balls_used(night: &Night) -> Vec<&str> {
    night.games().map(|game| game.entry.ball.as_str()).collect()
}

#[test]
fn they_are_tidied_and_stored_and_take_no_room_when_empty() {
    let night = reopened(described().record()).unwrap();
    assert_eq!(night.details(), &details(["Star Lanes", "7-8", "Shark", "Dry. Moved left."]));
    assert_eq!(balls_used(&night), ["", "Phaze"]);

    let plain = serde_json::to_string(&night_with(&[MARKS]).record()).unwrap();
    for key in ["centre", "lanes", "oil", "note", "ball"] {
        assert!(!plain.contains(&format!("\"{key}\"")), "{plain}");
    }
}

#[test]
fn what_is_too_long_is_refused_when_set_and_when_opened() {
    let (mut night, long) = (described(), "é".repeat(1001));
    let too_long = |limit| Err(NightError::NameTooLong { limit });
    assert_eq!(night.set_details(&details(["", "", &long[..202], ""])), too_long(100));
    assert_eq!(night.set_details(&details(["", "", "", &long])), too_long(1000));
    assert_eq!(night.set_ball(at(0, 0), &long[..202]), too_long(100));
    assert_eq!(night, described());

    let places = ["/centre", "/lanes", "/oil", "/note", "/games/0/1/ball"];
    for (place, limit) in places.into_iter().zip([100, 100, 100, 1000, 100]) {
        let mut record = serde_json::to_value(night.record()).unwrap();
        *record.pointer_mut(place).unwrap() = "é".repeat(limit).into();
        assert!(reopened(&record).is_ok(), "{place}");
        *record.pointer_mut(place).unwrap() = "é".repeat(limit + 1).into();
        assert_eq!(reopened(&record).map(drop), too_long(limit), "{place}");
    }
}

#[test]
fn a_correction_or_another_line_up_keeps_them() {
    let mut night = changed(&described(), 0, |line_up| line_up.bowlers.reverse()).unwrap();
    night.set_total(at(0, 0), 170).unwrap();
    assert_eq!((night.details(), balls_used(&night)), (described().details(), vec!["Phaze", ""]));
}

#[test]
fn a_deleted_game_takes_its_ball_and_a_copy_of_the_details() {
    let mut night = described();
    let alone = night.only(at(1, 0)).unwrap();
    assert_eq!((alone.details(), balls_used(&alone)), (night.details(), vec!["Phaze"]));
    night.remove_game(at(1, 0)).unwrap();
    assert_eq!(night.set_ball(at(1, 0), "Zen"), Err(NightError::NotBowling {}));
    night.set_total(at(1, 0), 100).unwrap();
    assert_eq!(balls_used(&night), ["", ""]);
}

#[test]
fn the_next_night_keeps_only_the_centre() {
    let mut night = described().again();
    night.set_total(at(1, 0), 100).unwrap();
    assert_eq!(night.details(), &details(["Star Lanes", "", "", ""]));
    assert_eq!(balls_used(&night), [""]);
}

#[test]
fn at_the_lane_a_ball_is_named_before_it_is_thrown() {
    let absent =
        |line_up: &mut nights::night::LineUp| line_up.bowlers[1].part = nights::night::Part::Absent;
    let night = changed(&night_with(&["", ""]), 0, absent).unwrap();
    let mut form = night.details_form(0).unwrap();
    assert_eq!(form.balls, [Some(String::new()), None]);
    (form.details.oil, form.balls[0]) = ("Shark".into(), Some("Zen".into()));
    let night =
        changed(&night.with_details(0, &form).unwrap(), 0, |line_up| line_up.label = "Cup".into());
    assert_eq!(night.unwrap().details_form(0), Ok(form));
}

fn history() -> History {
    let mut history = History::default();
    history.put("a", 0, described());
    history.put("b", 1, night_with(&[MARKS]));
    history
}

#[test]
fn each_is_offered_and_narrows_the_history() {
    let (mut history, games) =
        (history(), |history: &History, json| history.list(&filter(json), 9).finished_games);
    let all = history.catalogue();
    assert_eq!(
        [all.centres, all.lanes, all.oils, all.balls],
        [["Star Lanes"], ["7-8"], ["Shark"], ["Phaze"]]
    );
    assert!(all.has_notes);
    for (json, count) in [
        (r#"{"centre":"star lanes"}"#, 2),
        (r#"{"centre":"Star"}"#, 0),
        (r#"{"lanes":"7-8","oil":"SHARK"}"#, 2),
        (r#"{"oil":"7-8"}"#, 0),
        (r#"{"ball":"phaze"}"#, 1),
        (r#"{"ball":"Phaze","bowler":"Ana"}"#, 0),
        (r#"{"note":"LEFT dry"}"#, 2),
        (r#"{"note":"dry right"}"#, 0),
        (r#"{"note":" "}"#, 3),
    ] {
        assert_eq!(games(&history, json), count, "{json}");
    }
    let mut night = night_with(&[MARKS]);
    night.set_ball(at(0, 0), "PHAZE").unwrap();
    history.put("b", 1, night);
    assert_eq!(
        (games(&history, r#"{"ball":"phaze"}"#), history.catalogue().balls),
        (2, vec!["PHAZE".into()])
    );
}

#[test]
fn each_is_exported() {
    let sheet = history().export(&filter(r#"{"bowler":"Bo"}"#));
    assert!(sheet.ends_with(",Star Lanes,'7-8,Shark,Phaze,Dry. Moved left.\r\n"), "{sheet}");
}
