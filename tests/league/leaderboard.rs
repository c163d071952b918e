use pins_and_paws::league::{Placing, SeasonError, leaderboard};
use serde_json::{Value, json};

fn board(event: Value) -> Result<Vec<Placing>, SeasonError> {
    leaderboard(&serde_json::from_value(event).unwrap())
}

fn rows(event: Value) -> Value {
    let row =
        |row: Placing| json!([row.name, row.place, row.pins, row.pins_with_handicap, row.over_cut]);
    board(event).unwrap().into_iter().map(row).collect()
}

#[test]
fn ties_share_a_place_and_the_cut_is_the_last_that_goes_through() {
    let entrants = [("Ana", 180), ("Bo", 200), ("Cy", 180), ("Di", 150)]
        .map(|(name, pins)| json!({ "name": name, "games": [pins] }));
    assert_eq!(
        rows(json!({ "games": 1, "cut": 2, "entrants": entrants })),
        json!([
            ["Bo", 1, 200, 200, 20],
            ["Ana", 2, 180, 180, 0],
            ["Cy", 2, 180, 180, 0],
            ["Di", 4, 150, 150, -30]
        ])
    );
    assert_eq!(rows(json!({ "games": 1, "cut": 9, "entrants": entrants }))[0][4], 50);
    assert_eq!(rows(json!({ "games": 1, "entrants": entrants }))[0][4], Value::Null);
    assert_eq!(rows(json!({ "games": 1, "cut": 3, "entrants": [] })), json!([]));
}

#[test]
fn a_handicap_counts_for_each_game_that_is_bowled() {
    let entrants = json!([
        { "name": "Ana", "average": 180.9, "games": [150, null, 160] },
        { "name": "Bo", "average": 100, "games": [0] },
        { "name": "Cy", "average": null, "games": [200, 100, 90] },
    ]);
    assert_eq!(
        rows(
            json!({ "games": 3, "handicap": { "base": 220, "percent": 90, "max": 60 }, "entrants": entrants })
        ),
        json!([["Cy", 1, 390, 390, null], ["Ana", 2, 310, 382, null], ["Bo", 3, 0, 60, null]])
    );
}

#[test]
fn a_refusal_names_the_entrant() {
    let ana = json!({ "name": "Ana", "games": [] });
    for (entrant, code) in [
        (json!({ "name": "Bo", "games": [301] }), "invalid-score"),
        (json!({ "name": "Bo", "games": [1, 2, 3] }), "game-count"),
        (json!({ "name": "Bo", "average": 301, "games": [] }), "out-of-range"),
        (json!({ "name": " ANA", "games": [] }), "repeated-name"),
        (json!({ "name": " ", "games": [] }), "missing-name"),
    ] {
        let error = board(json!({ "games": 2, "entrants": [ana, entrant] })).unwrap_err();
        assert_eq!(
            (crate::code(error.fault), json!(error.bowler)),
            (code.into(), entrant["name"].clone())
        );
    }
    for (mut event, what) in [
        (json!({ "games": 0 }), "games"),
        (json!({ "games": 1, "cut": 0 }), "cut"),
        (json!({ "games": 1, "handicap": { "base": 220, "percent": 201 } }), "percent"),
    ] {
        event["entrants"] = json!([]);
        assert_eq!(json!(board(event).unwrap_err().fault)["details"]["what"], what);
    }
}
