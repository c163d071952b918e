use serde_json::json;
use tournaments::Tournament;

use crate::{Desk, code, settings};

#[test]
fn an_uneven_board_goes_by_pins_a_game_until_the_games_are_missed() {
    let mut desk = Desk::new(json!({ "games": 2, "cut": 2 }), "Ana\nBo\nCy\nDi");
    desk.score("Ana", "150 150");
    desk.score("Bo", "200");
    desk.score("Cy", "140 141");
    assert_eq!(desk.board(), "1.Bo+50 2.Ana+0 | 3.Cy-19 -.Di");
    assert!(!desk.view().board.is_even && desk.view().winners.is_empty());

    desk.run(json!({ "missTheRest": {} }));
    assert_eq!(desk.board(), "1.Ana+19 2.Cy+0 | 3.Bo-81 4.Di-281");
    assert!(desk.view().board.is_even);
    assert_eq!(desk.names(&desk.view().winners), "Ana");
}

#[test]
fn a_missed_game_has_no_handicap() {
    let mut desk =
        Desk::new(json!({ "games": 2, "handicap": { "base": 220, "percent": 90 } }), "Ana 120\nBo");
    desk.score("Ana", "100 -");
    desk.score("Bo", "۹۵ 95");
    assert_eq!(desk.board(), "1=Ana 1=Bo");
    assert_eq!(desk.names(&desk.view().winners), "Ana Bo");
}

#[test]
fn a_tie_across_the_cut_waits_for_its_roll_off() {
    let mut desk = Desk::qualified(json!({ "cut": 3, "final": "stepladder" }), 5);
    ["S3", "S4"].into_iter().for_each(|name| desk.score(name, "240"));
    assert_eq!(desk.board(), "1.S1+10 2=S2+0 2=S3+0 2=S4+0 | 5.S5-30");
    assert!(desk.view().draw.unwrap().seeds.is_empty());
    assert_eq!(desk.refusal(desk.cell("S2", Some("S3"), 0, "200")), "not-in-tournament");

    desk.run(json!({ "rollOff": [desk.id("S4")] }));
    assert!(desk.view().draw.unwrap().seeds.is_empty());
    desk.run(json!({ "rollOff": [desk.id("S4"), desk.id("S2")] }));
    assert_eq!(desk.board(), "1.S1+10 2.S4+0 3.S2+0 | 4.S3+0 5.S5-30");
    assert_eq!(desk.names(&desk.view().draw.unwrap().seeds), "S1 S4 S2");

    // Someone who was not in the roll-off joins the tie.
    desk.score("S5", "240");
    assert!(desk.view().tie.unwrap().winners.is_empty());
}

#[test]
fn one_who_withdraws_gives_their_place_to_the_next() {
    let mut desk = Desk::qualified(json!({ "cut": 2, "final": "bracket" }), 4);
    desk.run(json!({ "withdraw": [desk.id("S1"), true] }));
    assert_eq!(desk.board(), "1.S2+10 2.S3+0 | 3.S4-10 -.S1");
    assert_eq!(desk.names(&desk.view().draw.unwrap().seeds), "S2 S3");
}

#[test]
fn a_smaller_team_is_not_placed_by_its_total() {
    let mut desk =
        Desk::new(json!({ "games": 1 }), "Name,Team,Division\nAna,Owls,A\nBo,owls,B\nCy,Foxes,B");
    [("Ana", "150"), ("Bo", "100"), ("Cy", "130")]
        .into_iter()
        .for_each(|(name, pins)| desk.score(name, pins));
    let view = desk.view();
    assert_eq!(view.winning_teams, ["Foxes"]);
    let teams = view.teams.unwrap();
    let rows: Vec<_> =
        teams.rows.iter().map(|row| (row.name.as_str(), row.total, row.average)).collect();
    assert_eq!((teams.is_even, rows), (false, vec![("Foxes", 130, 130.0), ("Owls", 250, 125.0)]));
    let (name, division) = &view.divisions[1];
    assert_eq!(
        (name.as_str(), division.rows[0].name.as_str(), division.rows[0].place),
        ("B", "Cy", Some(1))
    );
}

#[test]
fn bad_input_is_refused_by_its_cause() {
    let many = |count: usize| (0..count).map(|number| format!("B{number}\n")).collect::<String>();
    for (changed, list, expected) in [
        (json!({}), "Ana", "out-of-range"),
        (json!({}), &many(201), "out-of-range"),
        (json!({}), "Ana\nana", "repeated-name"),
        (json!({}), "Ana 301\nBo", "out-of-range"),
        (json!({}), "Ana\nBo, 150, 160", "unread-entrant"),
        (json!({ "lanes": 1 }), &many(25), "lane-is-full"),
        (json!({ "lanes": 0 }), "Ana\nBo", "out-of-range"),
        (json!({ "date": "2025-02-30" }), "Ana\nBo", "invalid-date"),
    ] {
        assert_eq!(
            code(Tournament::new(settings(&changed), list).unwrap_err()),
            expected,
            "{list}"
        );
    }
    let mut desk = Desk::new(json!({}), &many(200));
    desk.score("B0", "100 100 100");
    for text in ["301", "1e2", "12.5", "s100"] {
        assert_eq!(desk.refusal(desk.cell("B1", None, 0, text)), "not-pins", "{text}");
    }
    assert_eq!(desk.refusal(desk.cell("B1", None, 3, "100")), "not-in-tournament");
    assert_eq!(desk.refusal(json!({ "remove": desk.id("B0") })), "entrant-has-bowled");
    assert_eq!(
        desk.refusal(json!({ "settings": settings(&json!({ "games": 2 })) })),
        "game-has-scores"
    );
    assert_eq!(
        desk.refusal(json!({ "enter": { "name": "Late", "team": "", "division": "" } })),
        "out-of-range"
    );
}
