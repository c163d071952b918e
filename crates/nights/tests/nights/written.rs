//! Nights as they are written into a web page.

use nights::night::{Night, NightDetails, PlayState, Recap, WrittenError, WrittenNight};
use pins_and_paws::bowling::{Ball, PinSet};
use serde_json::{Value, json};

use crate::{MARKS, at, night_with};

fn recap(night: Value) -> Result<Recap, WrittenError> {
    serde_json::from_value::<WrittenNight>(night).unwrap().recap()
}

/// A recap with names in the place of numbers, since a written night numbers its bowlers anew.
pub fn shown(recap: &Recap) -> Value {
    let mut shown = json!(recap);
    let name = |bowler: &mut Value| {
        *bowler = json!(bowler.as_u64().map(|place| &recap.names[place as usize]));
    };
    for group in shown["groups"].as_array_mut().unwrap() {
        for row in group["rows"].as_array_mut().unwrap() {
            name(&mut row["bowler"]);
            for game in
                row["games"].as_array_mut().unwrap().iter_mut().filter(|game| !game.is_null())
            {
                name(&mut game["finishedBy"]);
                game["credits"].as_array_mut().unwrap().iter_mut().for_each(name);
            }
        }
    }
    if let Some(waiting) = shown["waiting"].get_mut("bowlers").and_then(Value::as_array_mut) {
        waiting.iter_mut().for_each(name);
        waiting.sort_by_key(Value::to_string);
    }
    shown["names"].take();
    shown
}

pub fn assert_recap_survives_writing(night: &Night) {
    let written = json!(night.written());
    assert_eq!(shown(&recap(written.clone()).unwrap()), shown(&night.recap()), "{written}");
}

#[test]
fn a_match_written_by_hand_has_its_totals_and_points() {
    let recap = recap(json!({
        "points": { "game": 2, "series": 1 },
        "teams": [
            { "name": " Cats ", "bowlers": [
                { "name": "Ana", "handicap": 10, "games": [MARKS, 200] },
                { "name": "Bo", "games": [{ "absent": 140 }, { "game": 100, "handicap": 5 }] },
            ] },
            { "name": "Owls", "handicap": 7, "games": [310, 330] },
        ],
    }))
    .unwrap();
    let teams = recap.groups.iter().map(|group| group.team.as_ref().unwrap());
    let results: Vec<_> = teams
        .map(|team| {
            let games: Vec<_> =
                team.games.iter().map(|result| result.unwrap().totals.total).collect();
            (team.name.as_str(), games, team.series.totals.total, f64::from(team.overall.points))
        })
        .collect();
    assert_eq!(results, [("Cats", vec![317, 315], 632, 1.0), ("Owls", vec![317, 337], 654, 4.0)]);
    assert_eq!(recap.groups[0].rows[1].games[0].as_ref().unwrap().state, PlayState::Absent);
    assert!(recap.is_decided);
}

#[test]
fn nobody_has_won_while_games_or_balls_are_to_come() {
    let night = |unfinished: bool, game: &str| {
        let bowlers = json!([{ "games": [game] }, { "games": [100] }]);
        recap(json!({ "unfinished": unfinished, "bowlers": bowlers })).unwrap().is_decided
    };
    assert_eq!([night(false, MARKS), night(true, MARKS), night(false, "X")], [true, false, false]);
    assert!(recap(json!({})).unwrap().games.is_empty());
}

#[test]
fn a_refusal_names_the_part_at_fault() {
    let game = |game: Value| json!({ "teams": [{}, { "bowlers": [{ "games": [null, game] }] }] });
    let in_game = "night.teams[1].bowlers[0].games[1]";
    for (night, path, key) in [
        (json!({ "date": "2025-02-30" }), "night", ".date"),
        (json!({ "label": "x".repeat(101) }), "night", ".label"),
        (json!({ "wonOn": "pins", "points": { "game": 1, "series": 1 } }), "night", ".wonOn"),
        (json!({ "teams": vec![json!({}); 9] }), "night", ".teams"),
        (json!({ "bowlers": vec![json!({}); 25] }), "night", ".bowlers"),
        (json!({ "bowlers": [{ "games": vec![1; 101] }] }), "night.bowlers[0]", ".games"),
        (json!({ "bowlers": [{ "handicap": 601 }] }), "night.bowlers[0]", ".handicap"),
        (json!({ "teams": [{ "games": [3001] }] }), "night.teams[0]", ".games[0]"),
        (game(json!(301)), in_game, ""),
        (game(json!(65_636)), in_game, ""),
        (game(json!({})), in_game, ""),
        (game(json!({ "game": 100, "absent": 100 })), in_game, ""),
        (game(json!({ "game": { "game": 100 } })), in_game, ""),
        (game(json!({ "absent": 301 })), in_game, ".absent"),
        (game(json!({ "left": MARKS })), in_game, ".left"),
        (game(json!({ "game": 100, "handicap": 601 })), in_game, ".handicap"),
        (game(json!({ "game": "X", "bowledBy": [0] })), in_game, ".bowledBy"),
    ] {
        let refusal = json!(recap(night).unwrap_err());
        assert_eq!(refusal["details"]["path"], format!("{path}{key}"));
    }
}

#[test]
fn an_impossible_ball_is_refused_with_its_bowler_game_and_frame() {
    let refusal = recap(json!({ "bowlers": [{ "name": "Ana", "games": [100, "X 78"] }] }));
    let Err(WrittenError::IllegalGame { name, game, cause, .. }) = refusal else { panic!() };
    assert_eq!((name.as_str(), game, cause.frame), ("Ana", 2, Some(2)));
}

#[test]
fn a_night_is_written_briefly_with_its_leaves_and_without_its_notes() {
    let mut night = night_with(&[MARKS, "X"]);
    night.bowl(at(1, 0), Ball::Standing(PinSet::new([7, 10]).unwrap())).unwrap();
    night.set_details(&NightDetails { note: "Private".into(), ..Default::default() }).unwrap();
    let bowlers = json!([
        { "name": "Ana", "games": [MARKS] },
        { "name": "Bo", "games": [[10, { "standing": [7, 10] }]] },
    ]);
    assert_eq!(json!(night.written()), json!({ "unfinished": true, "bowlers": bowlers }));
}
