use pins_and_paws::league::season::{Fault, HandPoints, Points, Season};
use pins_and_paws::league::{standings, weekly_sheet};

use super::{FIXTURE, bowl, fixture, league};

#[test]
fn a_wrong_line_is_refused_with_its_week_team_and_bowler() {
    let cases = [
        ("Zed 1 2 3", "Zed", Fault::UnknownBowler {}),
        ("ANA 1 2 3", "ANA", Fault::BowlerTwice { other: "Owls".into() }),
        ("Bo 1 2 3, Bo 1 2 3", "Bo", Fault::BowlerTwice { other: "Foxes".into() }),
        ("Bo 1 301 3", "Bo", Fault::InvalidScore { game: 2, score: 301 }),
        ("Bo 1 2", "Bo", Fault::GameCount { found: 2, expected: 3 }),
        ("Bo 1 2 3 4", "Bo", Fault::GameCount { found: 4, expected: 3 }),
    ];
    for (lines, bowler, fault) in cases {
        let mut season = league(&["Owls: Ana", "Foxes: Bo"]);
        bowl(&mut season, "", Some(""));
        bowl(&mut season, "Ana 300 0 0", Some(lines));
        let error = standings(&season).unwrap_err();
        assert_eq!(error.fault, fault);
        assert!(error.to_string().starts_with(&format!("Week 2, Foxes, {bowler}: ")), "{error}");
        assert_eq!(weekly_sheet(&season, Some(1)), Err(error));
    }
}

#[test]
fn a_wrong_league_is_refused() {
    type Change = fn(&mut Season);
    let cases: [(Change, &str); 12] = [
        (|season| season.version = 2, "The season is in format 2"),
        (|season| season.version = 0, "There is no season format 0"),
        (|season| season.rules.games = 0, "\"games\" is out of range"),
        (|season| season.rules.points.game = Points::new(0.25).unwrap(), "Give the rules' points"),
        (|season| season.teams[1].name = "owls".into(), "owls: This name is listed twice"),
        (|season| season.substitutes[0].name = "علي".into(), "علي: This name is listed twice"),
        (|season| season.substitutes[0].name = " ".into(), " : A team or a bowler has no name"),
        (|season| season.teams[0].bowlers[0].entering = Some(301), "Owls, Ana: \"entering\""),
        (|season| season.weeks[1].date = Some("2026-02-30".into()), "Week 2: The date"),
        (|season| season.weeks[0].matches[1].sides.0.team = 3, "Week 1: There is no team 3"),
        (
            |season| season.weeks[0].matches[1].sides.0.team = 0,
            "Week 1, Owls: The team bowls twice",
        ),
        (
            |season| {
                season.weeks[0].matches[0].points = Some(HandPoints::new([7.into(), 6.into()], ""))
            },
            "Week 1, Owls: More points",
        ),
    ];
    for (change, start) in cases {
        let mut season = fixture();
        change(&mut season);
        let message = standings(&season).unwrap_err().to_string();
        assert!(message.starts_with(start), "{message}");
    }
}

#[test]
fn a_value_of_the_wrong_shape_is_never_coerced() {
    let changes = [
        ("[160,", "[160.5,"),
        ("[160,", "[-1,"),
        ("[160,", "[65696,"),
        ("[160,", "[\"160\","),
        ("\"game\": 2", "\"game\": 0.1"),
        ("\"forfeit\"", "\"forfiet\""),
        ("\"bowler\": null,", ""),
    ];
    for (from, to) in changes {
        assert!(serde_json::from_str::<Season>(&FIXTURE.replace(from, to)).is_err(), "{to}");
    }
}
