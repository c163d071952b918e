//! The lane's commands, in the form that the page sends them.

use nights::night::{CommandError, Moment, Night, Outcome, PlayState};
use pins_and_paws::calendar::Day;
use serde_json::{Value, json, to_value};

use crate::{MARKS, at, code, game, night_of, night_with, notation, reopened};

fn on_day(night: &Night, game: usize, command: Value, day: u8) -> Result<Outcome, CommandError> {
    let today = Day::parse(&format!("2026-03-{day:02}")).unwrap();
    night.clone().apply(game, serde_json::from_value(command).unwrap(), today)
}

fn applied(night: &Night, game: usize, command: Value) -> (Night, Outcome) {
    let outcome = on_day(night, game, command, 1).unwrap();
    let night = reopened(&outcome.record).unwrap();
    assert_eq!(night.view(outcome.view.game).as_ref(), Ok(&outcome.view));
    (night, outcome)
}

#[test]
fn a_ball_or_a_mark_returns_the_record_with_its_view() {
    let (night, _) = applied(&Night::alone(), 0, json!({ "ball": 7 }));
    let (night, outcome) = applied(&night, 0, json!({ "action": "bowl", "mark": "/" }));
    assert_eq!((notation(&night, at(0, 0)), outcome.view.lines[0].totals.total), ("7/".into(), 10));
}

#[test]
fn an_impossible_command_is_refused_with_its_cause() {
    let night = night_with(&["7"]);
    let refusal = |game, command| match on_day(&night, game, command, 1).unwrap_err() {
        CommandError::Night(error) => code(error),
        CommandError::Ball(_) => "ball".into(),
    };
    assert_eq!(refusal(0, json!({ "ball": 4 })), "ball");
    assert_eq!(refusal(0, json!({ "mark": "X" })), "ball");
    assert_eq!(refusal(0, json!({})), "not-bowling");
    assert_eq!(refusal(0, json!({ "line": 1, "ball": 1 })), "no-such-game");
    assert_eq!(refusal(1, json!({ "ball": 1 })), "no-such-game");
    assert_eq!(refusal(0, json!({ "action": "set-total", "total": 301 })), "score-too-high");
    assert_eq!(refusal(0, json!({ "action": "set-balls", "balls": [7, 4] })), "illegal-ball");
}

#[test]
fn a_night_takes_the_date_of_its_first_ball() {
    let after = |night: &Night, command, day| {
        reopened(on_day(night, 0, command, day).unwrap().record).unwrap()
    };
    let blank = after(&Night::alone(), json!({ "action": "set-balls" }), 1);
    assert_eq!(blank.date(), None);
    let begun = after(&blank, json!({ "ball": 7 }), 2);
    assert_eq!(after(&begun, json!({ "ball": 1 }), 3).date(), Day::new(2026, 3, 2));
    assert_eq!(after(&begun.again(), json!({ "ball": 1 }), 4).date(), Day::new(2026, 3, 4));

    let mut backdated = Night::alone();
    backdated.set_date(Day::new(2025, 1, 1));
    assert_eq!(after(&backdated, json!({ "ball": 7 }), 2).date(), Day::new(2025, 1, 1));
    assert_eq!(after(&night_with(&["X"]), json!({ "ball": 7 }), 2).date(), None);
}

#[test]
fn a_correction_shows_each_ball_and_is_stored_only_when_it_is_whole() {
    let night = night_with(&["X X 9-"]);
    let draft = |command| {
        let (unchanged, outcome) = applied(&night, 0, command);
        assert_eq!(unchanged, night);
        let (correction, card) = outcome.draft.unwrap();
        (to_value(correction).unwrap(), card.scorecard)
    };
    let (begun, card) = draft(json!({ "correction": { "frame": 2, "balls": [] } }));
    assert_eq!(card, game("X").scorecard());
    let (half, card) = draft(json!({ "correction": begun, "ball": 7 }));
    assert_eq!((&half, card), (&json!({ "frame": 2, "balls": [7] }), game("X 7").scorecard()));

    assert!(on_day(&night, 0, json!({ "correction": half, "ball": 4 }), 1).is_err());
    let (night, outcome) = applied(&night, 0, json!({ "correction": half, "mark": "/" }));
    assert_eq!((notation(&night, at(0, 0)), outcome.draft), ("X 7/ 9-".into(), None));
}

#[test]
fn a_total_can_be_corrected_or_bowled_ball_by_ball() {
    let total = |night, total| applied(night, 0, json!({ "action": "set-total", "total": total }));
    let blank = night_of(&["Ana"]);
    let (night, _) = total(&blank, 150);
    assert_eq!(total(&night, 160).1.view.lines[0].totals.total, 160);
    let (_, outcome) = applied(&night, 0, json!({ "action": "set-balls", "balls": [10] }));
    assert_eq!(outcome.view.lines[0].state, PlayState::Bowling);
}

#[test]
fn the_next_game_is_added_once_and_taken_back_if_the_night_ends() {
    let next = || json!({ "action": "next-game" });
    let (night, outcome) = applied(&night_with(&[MARKS]), 0, next());
    assert_eq!((outcome.view.game, outcome.view.lines[0].series), (1, 167));
    assert_eq!(applied(&night, 0, next()).0, night);

    let (night, outcome) = applied(&night, 1, json!({ "action": "finish" }));
    let view = outcome.view;
    assert_eq!((view.game, view.games, view.is_finished, view.resume), (0, vec![0], true, None));
    assert!(view.is_between_games, "a change after Finish is no correction either");
    assert_eq!(applied(&night, 0, next()).0.resume().unwrap(), ["Ana"]);
}

#[test]
fn a_ball_has_the_best_moment_that_it_makes() {
    for (marks, moment, strikes) in [
        ("", None, 0),
        ("7/ X", None, 1),
        ("X X", Some(Moment::Double), 2),
        ("X X 9", None, 0),
        ("X 9- X X X", Some(Moment::Turkey), 3),
        ("X X X X", Some(Moment::Streak), 4),
        ("XXXXXXXXXXX", Some(Moment::Streak), 11),
        ("XXXXXXXXXXXX", Some(Moment::PerfectGame), 12),
        ("(8)/", Some(Moment::ConvertedSplit), 0),
        ("(8)1", None, 0),
        ("(8)1 8/", None, 0),
        ("9/ X X X X X X X X 9/", None, 0),
        ("9/ X X X X X X X X 9/ 7", Some(Moment::CleanGame), 0),
        ("9- X X X X X X X X 9/ 7", None, 0),
        ("X X X X X X X X X 9-", None, 0),
    ] {
        let card = night_with(&[marks]).view(0).unwrap().lines.remove(0).card.unwrap();
        assert_eq!((card.moment, card.strikes), (moment, strikes), "{marks}");
    }
}
