use nights::night::{Entry, MAX_GAMES, Night, Play};
use pins_and_paws::bowling::{Ball, Game, NoTap, PinSet, Rules};
use serde_json::{Value, json, to_value};

use crate::two_teams::{standing, team_totals, who_bowls};
use crate::{at, code, night_of, notation, reopened};

fn fixture() -> Value {
    serde_json::from_str(include_str!("../../../../tests/fixtures/night-v1.json")).unwrap()
}

fn fixture_v2() -> Value {
    serde_json::from_str(include_str!("../../../../tests/fixtures/night-v2.json")).unwrap()
}

#[test]
fn version_3_is_read_and_written_unchanged() {
    let record: Value =
        serde_json::from_str(include_str!("../../../../tests/fixtures/night-v3.json")).unwrap();
    let mut night = reopened(&record).unwrap();
    assert_eq!(to_value(night.record()).unwrap(), record);
    // The Owls take the game, and Ana's card loses to Cy's. Bo earns a point against an absentee.
    assert_eq!(
        (team_totals(&night, 0), standing(&night)),
        (vec![400, 380], vec![(2.0, false), (0.5, false)])
    );
    night.add_game().unwrap();
    assert_eq!((who_bowls(&night, 1), team_totals(&night, 1)), ("SamBoCyDi".into(), vec![70, 60]));
}

#[test]
fn version_2_opens_whole() {
    let (mut night, mut migrated) = (reopened(fixture_v2()).unwrap(), fixture_v2());
    migrated["version"] = 3.into();
    assert_eq!(to_value(night.record()).unwrap(), migrated);
    assert_eq!([0, 1].map(|game| team_totals(&night, game)), [[381, 462], [200, 182]]);
    assert_eq!(standing(&night), [(2.0, false); 2]);
    assert_eq!(night.renames().collect::<Vec<_>>(), [("Anna", "Ana")]);
    night.add_game().unwrap();
    assert_eq!((who_bowls(&night, 2), team_totals(&night, 2)), ("AnaDi".into(), vec![67, 60]));
}

#[test]
fn an_impossible_record_of_version_2_is_refused_with_its_cause() {
    let (line, card) = ("/games/0/3", "/games/1/2/credits");
    for (path, value, expected) in [
        ("/games", json!([]), "game-count"),
        ("/format/games", json!(101), "game-count"),
        ("/bowlers/1/id", json!(29), "damaged-night"),
        ("/bowlers/0/formerly/0", json!("x".repeat(101)), "name-too-long"),
        ("/next/0/balls", json!("7"), "damaged-night"),
        ("/games/1/3/total", json!(301), "score-too-high"),
        ("/games/1/3", json!({ "team": 1, "part": "baker" }), "damaged-night"),
        (card, json!([1]), "damaged-night"),
        (card, json!(vec![29; 11]), "damaged-night"),
        (line, json!({ "part": "out" }), "damaged-night"),
        (line, json!({ "bowler": 1, "part": "out" }), "damaged-night"),
        (line, json!({ "bowler": 512, "part": "out" }), "damaged-night"),
        (line, json!({ "bowler": 29, "part": "late" }), "damaged-night"),
        (line, json!({ "bowler": 29, "part": "out", "total": 1 }), "damaged-night"),
        (line, json!({ "bowler": 29, "balls": "7", "credits": [29] }), "damaged-night"),
        (line, json!({ "bowler": 29, "team": 2, "part": "out" }), "no-such-game"),
    ] {
        let mut record = fixture_v2();
        *record.pointer_mut(path).unwrap() = value.clone();
        assert_eq!(reopened(record).map_err(code), Err(expected.into()), "{path}: {value}");
    }
}

#[test]
fn version_1_keeps_its_totals() {
    let night = reopened(fixture()).unwrap();
    // The one Fox leaves the second game, which their team so forfeits.
    assert_eq!([0, 1].map(|game| team_totals(&night, game)), [[357, 201], [39, 0]]);
    let rows = night.recap().groups.into_iter().flat_map(|group| group.rows);
    let series: Vec<_> =
        rows.map(|row| (row.series.totals.scratch, row.series.totals.total)).collect();
    assert_eq!(series, [(189, 246), (150, 150), (225, 225), (0, 0)]);
    assert_eq!((night.current_game(), night.turn(1, None)), (1, Some(0)));
}

#[test]
fn version_1_opens_whole() {
    let night = reopened(fixture()).unwrap();
    assert_eq!(notation(&night, at(0, 0)), "X X X 72 (8)/ F9 X 7/ 9- XX(8)");
    let finals: Vec<_> = night.games().map(|game| game.entry.final_score()).collect();
    assert_eq!(finals, [Some(180), None, None, Some(201), None, None]);
    let ana =
        |balls, handicap| json!({ "bowler": 0, "team": 0, "handicap": handicap, "balls": balls });
    let migrated = json!({
        "version": 3, "date": "2024-02-29", "label": "Thursday league", "finished": false,
        "rules": { "scoring": "traditional", "noTap": null },
        "teams": [{ "name": "Owls", "typed": false }, { "name": "Foxes", "typed": false }],
        "bowlers": [
            { "id": 0, "name": "Ana" }, { "id": 1, "name": "علی" },
            { "id": 2, "name": "Cy" }, { "id": 3, "name": "" },
        ],
        "games": [
            [
                ana("10 L 10 7 2 S8 2 F 9 10 7 3 LX LX 10 10 L7X", 27),
                { "bowler": 1, "team": 0, "absent": 150 },
                { "bowler": 2, "team": 1, "total": 201 },
                { "bowler": 3, "part": "out" },
            ],
            [
                ana("9", 30),
                { "bowler": 1, "team": 0, "balls": "" },
                { "bowler": 2, "team": 1, "dropped": "10 3 4" },
                { "bowler": 3, "balls": "0 0" },
            ],
        ],
    });
    assert_eq!(to_value(night.record()).unwrap(), migrated);
    assert_eq!(reopened(migrated), Ok(night));
}

#[test]
fn every_leave_survives_the_record() {
    for bits in 0..1024 {
        let leave = PinSet::new((1..=10).filter(|pin| bits >> (pin - 1) & 1 == 1)).unwrap();
        let mut night = night_of(&["Ana"]);
        night.bowl(at(0, 0), Ball::Standing(leave)).unwrap();
        assert_eq!(reopened(night.record()).unwrap(), night);
    }
}

#[test]
fn an_impossible_record_is_refused_with_its_cause() {
    let game = "/bowlers/0/games/1";
    for (path, value, expected) in [
        ("/version", json!(4), "newer-version"),
        ("", json!({ "version": 4, "lanes": [] }), "newer-version"),
        ("/version", json!(0), "damaged-night"),
        ("/date", json!("2023-02-29"), "invalid-night-date"),
        ("/date", json!("2024-2-9"), "invalid-night-date"),
        ("/date", json!("1900-02-29"), "invalid-night-date"),
        ("/date", json!("2024-04-31"), "invalid-night-date"),
        ("/label", json!("x".repeat(101)), "name-too-long"),
        ("/bowlers", json!([]), "bowler-count"),
        ("/bowlers/0/team", json!(2), "no-such-game"),
        ("/bowlers/1/games", json!([null]), "damaged-night"),
        (game, json!({ "balls": "7 4" }), "illegal-ball"),
        (game, json!({ "balls": "7  1" }), "damaged-night"),
        (game, json!({ "balls": "L77" }), "damaged-night"),
        (game, json!({ "balls": "L:" }), "damaged-night"),
        (game, json!({ "balls": "7", "total": 7 }), "damaged-night"),
        (game, json!({}), "damaged-night"),
        (game, json!({ "part": "out" }), "damaged-night"),
        (game, json!({ "total": 1, "team": 1 }), "damaged-night"),
        (game, json!({ "total": 301 }), "score-too-high"),
        (game, json!({ "total": 1, "handicap": 601 }), "handicap-too-high"),
    ] {
        let mut record = fixture();
        *record.pointer_mut(path).unwrap() = value;
        assert_eq!(code(reopened(record).unwrap_err()), expected, "{path}");
    }
}

#[test]
fn a_night_is_built_only_from_games_that_fit_it() {
    let build = |games| Night::of_games("Ana", None, "", Rules::default(), games).map_err(code);
    let total = Entry::new(Play::Total(100), 0);
    assert_eq!(build(vec![total.clone(); MAX_GAMES]).unwrap().games().count(), MAX_GAMES);
    assert_eq!(build(vec![total; MAX_GAMES + 1]).unwrap_err(), "game-count");
    let no_tap = Game::new(Rules::default().with_no_tap(NoTap::new(9)));
    assert_eq!(build(vec![Entry::new(Play::Balls(no_tap), 0)]).unwrap_err(), "rules-do-not-fit");
}

#[test]
fn the_history_can_rename_retotal_and_remove() {
    let mut night = crate::renamed(&reopened(fixture()).unwrap(), "علی", "Ali");
    night.set_total(at(0, 1), 99).unwrap();
    assert_eq!(night.games().nth(1).unwrap().entry, &Entry::new(Play::Total(99), 30));

    night.remove_game(at(3, 1)).unwrap();
    let mut names: Vec<_> = night.games().map(|game| game.name).collect();
    names.dedup();
    assert_eq!(names, ["Ana", "Ali", "Cy"]);
    for bowler in 0..3 {
        night.remove_game(at(bowler, 0)).unwrap();
    }
    assert_eq!(night.view(1).unwrap().games, [1]);
    while let Some(place) = { night.games().next().map(|game| game.place) } {
        night.remove_game(place).unwrap();
    }
    assert!(reopened(night.record()).unwrap().is_empty());
}
