//! Cases and figures from outside the project, read from `../shared`.

use std::collections::HashMap;

use pins_and_paws::bowling::{Ball, Game, Position, Rules};
use serde_json::{Value, from_value, json, to_value};

use crate::game;

fn outside_file(name: &str) -> String {
    let path = format!("{}/../shared/{name}", env!("CARGO_MANIFEST_DIR"));
    std::fs::read_to_string(&path).unwrap_or_else(|error| panic!("{path}: {error}"))
}

fn outside_json(name: &str) -> Value {
    serde_json::from_str(&outside_file(name)).unwrap()
}

fn each(list: &Value) -> &[Value] {
    let cases = list.as_array().unwrap();
    assert!(!cases.is_empty());
    cases
}

/// The game, or its error as JSON; a value of the wrong shape has an empty error.
fn play(game: &Value, rules: &Value) -> Result<Game, Value> {
    let rules = from_value::<Option<Rules>>(rules.clone()).unwrap().unwrap_or_default();
    let played = match game.as_str() {
        Some(text) => Game::parse(text, rules),
        None => {
            Game::from_balls(from_value::<Vec<Ball>>(game.clone()).map_err(|_| json!({}))?, rules)
        }
    };
    played.map_err(|error| to_value(error).unwrap())
}

fn assert_stated_fields(case: &Value, found: &Value, fields: &[&str]) {
    for &field in fields.iter().filter(|&&field| case.get(field).is_some()) {
        assert_eq!(found[field], case[field], "{field} of {case}");
    }
}

#[test]
#[ignore = "needs ../shared"]
fn notation_and_rule_cases() {
    let cases = outside_json("bowling-cases.json");
    for case in each(&cases["scored"]) {
        let played =
            play(&case["game"], &case["rules"]).unwrap_or_else(|error| panic!("{case}: {error}"));
        let mut found = to_value(played.scorecard()).unwrap();
        found["pins"] = played.throws().iter().map(|throw| throw.pins).collect();
        found["running"] = json!(crate::running(&played));
        let fields = ["pins", "running", "total", "max", "complete"];
        assert!(fields.iter().any(|field| case.get(field).is_some()), "{case} states nothing");
        assert_stated_fields(case, &found, &fields);
    }
    for case in each(&cases["refused"]) {
        let error = play(&case["game"], &case["rules"]).expect_err(&case.to_string());
        assert_stated_fields(case, &error, &["frame", "ball", "offset"]);
    }
}

#[test]
#[ignore = "needs ../shared"]
fn exercism_cases() {
    let suite = outside_json("data/exercism-bowling.json");
    for case in each(&suite["cases"]) {
        let mut balls = case["input"]["previousRolls"].clone();
        let played = play(&balls, &Value::Null).unwrap();
        if let Some(roll) = case["input"].get("roll") {
            balls.as_array_mut().unwrap().push(roll.clone());
            assert!(play(&balls, &Value::Null).is_err(), "{case}");
        } else {
            let score = played.is_complete().then(|| u64::from(played.total()));
            assert_eq!(score, case["expected"].as_u64(), "{case}");
        }
    }
}

#[test]
#[ignore = "needs ../shared"]
fn code_golf_games() {
    let games = outside_json("data/code-golf-games.json");
    for case in each(&games) {
        let played = game(case["game"].as_str().unwrap());
        assert_eq!(
            (played.is_complete(), json!(played.total())),
            (true, case["score"].clone()),
            "{case}"
        );
    }
}

fn legal_games_by_score() -> [u64; 301] {
    let mut finished = [0; 301];
    let mut unfinished = HashMap::from([((Position::start(Rules::default()), 0), 1)]);
    while !unfinished.is_empty() {
        for ((position, score), games) in std::mem::take(&mut unfinished) {
            for (next, throw) in (0..=11).filter_map(|pins| position.bowl(Ball::Pins(pins)).ok()) {
                let score = score + usize::from(throw.points);
                *(if next.is_over() {
                    &mut finished[score]
                } else {
                    unfinished.entry((next, score)).or_default()
                }) += games;
            }
        }
    }
    finished
}

#[test]
fn the_number_of_legal_games_for_each_score() {
    let counts = legal_games_by_score();
    assert_eq!(counts.iter().sum::<u64>(), 66u64.pow(9) * 241);
    assert_eq!((0..=300).max_by_key(|&score| counts[score]), Some(77));
}

#[test]
#[ignore = "needs ../shared"]
fn the_published_number_of_games_for_each_score() {
    let counts = legal_games_by_score();
    let table = outside_file("data/score-distribution.csv");
    let rows: Vec<_> =
        counts.iter().enumerate().map(|(score, games)| format!("{score},{games}")).collect();
    assert_eq!(table.lines().skip(1).collect::<Vec<_>>(), rows);
}
