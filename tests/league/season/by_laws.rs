use pins_and_paws::league::season::{AverageBasis, Fault};
use serde_json::{from_value, json};

use super::*;

fn one_week(teams: [&str; 2], left: &str, right: &str) -> Season {
    let mut season = league(&teams);
    bowl(&mut season, left, Some(right));
    season
}

/// Each side's handicap and total in the first game.
fn first_game(season: &Season) -> Vec<(i32, u32)> {
    let sides = weekly_sheet(season, Some(1)).unwrap().weeks.remove(0).matches.remove(0).sides;
    sides.iter().map(|side| (side.games[0].handicap, side.games[0].total)).collect()
}

#[test]
fn a_cap_holds_for_bowlers_and_vacancies() {
    let season = one_week(
        ["A: Ana 100, Al 200", "B: Bo 150"],
        "Ana 100 100 100, Al 200 200 200",
        "Bo 150 150 150, vacancy",
    );
    assert_eq!(first_game(&season), [(108 + 18, 426), (63 + 90, 423)]);
    let capped = under(&season, json!({ "handicap": { "base": 220, "percent": 90, "max": 70 } }));
    assert_eq!(first_game(&capped), [(70 + 18, 388), (63 + 70, 403)]);
}

#[test]
fn a_negative_handicap_drops_its_fraction_toward_zero_and_leaves_no_total_below_it() {
    let season = one_week(["A: Ana 211", "B: Bo 300"], "Ana 200 200 200", "Bo 20 250 250");
    let rules = json!({ "handicap": { "base": 200, "percent": 90, "negative": true } });
    let season = under(&season, rules);
    assert_eq!(first_game(&season), [(-9, 191), (-90, 0)]);
    let sheet = weekly_sheet(&season, None).unwrap();
    assert_eq!(sheet.bowler_highs.handicap_game[0].pins, 191);
    assert_eq!(sheet.standings.bowlers[0].handicap, Some(-9));
}

#[test]
fn an_average_falls_no_further_than_the_most_that_it_may_drop() {
    let mut season = one_week(["A: Ana 180", "B: Bo"], "Ana 150 150 150", "Bo 90 90 90");
    bowl(&mut season, "Ana a 210 210", Some("Bo 90 90 90"));
    bowl(&mut season, "Ana 100 100 100", Some("Bo 90 90 90"));
    let season = under(&season, json!({ "enteringGames": 3, "maxDrop": 10 }));
    assert_eq!(averages_of(&season), [(180, 36), (170, 45), (174, 41)]);
    let bowlers = standings(&season).unwrap().bowlers;
    let used = bowlers[0].league_average.unwrap();
    assert_eq!(
        (bowlers[0].average, used.value, used.basis),
        (Some(146), 170, AverageBasis::MaxDrop)
    );
    assert_eq!(bowlers[1].league_average.unwrap().value, 90);
}

#[test]
fn the_tie_break_says_which_pins_part_teams() {
    let season = one_week(["A: Ana 200", "B: Bo 100"], "Ana 200 200 100", "Bo 100 100 200");
    let first = |season: &Season| standings(season).unwrap().teams[0].team;
    assert_eq!(points_of(&season)[0], [2.0, 2.0, 0.0]);
    assert_eq!(first(&season), 1);
    assert_eq!(first(&under(&season, json!({ "tieBreak": "handicap-pins" }))), 1);
    assert_eq!(first(&under(&season, json!({ "tieBreak": "scratch-pins" }))), 0);
}

#[test]
fn a_handicap_set_by_hand_holds_for_its_week_and_past_the_cap() {
    let mut season = one_week(["A: Ana 150", "B: Bo 150"], "Ana 150 150 150", "Bo 150 150 150");
    bowl(&mut season, "Ana 150 150 150", Some("Bo 150 150 150"));
    season.weeks[0].matches[0].sides.0.lines[0].handicap = Some(80);
    let season = under(&season, json!({ "handicap": { "base": 220, "percent": 90, "max": 50 } }));
    assert_eq!(averages_of(&season), [(150, 80), (150, 50)]);
    assert_eq!(standings(&season).unwrap().teams[0].pins_with_handicap, 450 + 240 + 600);
}

#[test]
fn the_team_with_the_lower_averages_gets_a_share_of_the_difference() {
    let teams = ["A: Ana 150, Al 160", "B: Bo 180, Bea 187"];
    let season =
        one_week(teams, "Ana 150 150 150, Al 160 160 160", "Bo 170 170 170, Bea 180 180 180");
    let terms = |terms| under(&season, json!({ "handicap": null, "teamHandicap": terms }));
    assert_eq!(first_game(&terms(json!({ "percent": 80 }))), [(45, 355), (0, 350)]);
    assert_eq!(points_of(&terms(json!({ "percent": 80 })))[0], [4.0, 0.0, 0.0]);
    assert_eq!(first_game(&terms(json!({ "percent": 80, "max": 30 }))), [(30, 340), (0, 350)]);

    let mut forfeited = terms(json!({ "percent": 80 }));
    forfeited.weeks[0].matches[0].sides.1.as_mut().unwrap().forfeit = true;
    assert_eq!(first_game(&forfeited)[0], (0, 310));
}

#[test]
fn an_absentee_may_score_a_share_of_their_average() {
    let season =
        one_week(["A: Ana 155, Al", "B: Bo 150"], "Ana a a a, Al 100 100 100", "Bo 150 150 150");
    let season = under(&season, json!({ "handicap": null, "absentPercent": 90 }));
    assert_eq!(first_game(&season)[0], (0, 139 + 100));
}

#[test]
fn petersen_points_come_from_the_whole_series_and_are_nobodys_loss() {
    let season = one_week(["A: Ana 220", "B: Bo 210"], "Ana 200 200 199", "Bo 150 150 ?");
    let mut season =
        under(&season, json!({ "points": { "game": 1, "series": 1, "pinsForPoint": 50 } }));
    assert_eq!(points_of(&season), [[2.0 + 11.0, 0.0, 0.0], [0.0, 2.0, 0.0]]);
    season.weeks[0].matches[0].sides.1 = Some(side(1, "Bo 150 150 123"));
    assert_eq!(points_of(&season), [[4.0 + 11.0, 0.0, 0.0], [9.0, 4.0, 0.0]]);
    season.weeks[0].matches[0].points = from_value(json!({ "won": [2, 2] })).unwrap();
    assert_eq!(points_of(&season), [[13.0, 2.0, 0.0], [11.0, 2.0, 0.0]]);
}

#[test]
fn what_was_carried_in_counts_in_the_first_half_and_in_averages() {
    let mut season = one_week(["A: Ana 120", "B: Bo 150"], "Ana 100 100 100", "Bo 200 200 200");
    bowl(&mut season, "Ana 100 100 100", Some("Bo 200 200 200"));
    season.weeks[1].starts_half = true;
    let carried =
        json!({ "won": 10.5, "lost": 1.5, "games": 9, "pins": 1440, "pinsWithHandicap": 2000 });
    season.teams[0].carried = from_value(carried).unwrap();
    season.teams[0].bowlers[0].carried = from_value(json!({ "games": 9, "pins": 1440 })).unwrap();
    assert_eq!(averages_of(&season), [(160, 54), (145, 67)]);
    assert_eq!(averages_of(&under(&season, json!({ "rollingGames": 6 })))[1].0, 130);

    let table = standings(&season).unwrap();
    let (team, bowler) = (&table.teams[0], &table.bowlers[0]);
    assert_eq!((f64::from(team.won), team.games, team.pins), (10.5, 15, 2040));
    assert_eq!((bowler.games, bowler.pins, bowler.average), (15, 2040, Some(136)));
    let leaders: Vec<_> = table.halves.iter().map(|half| half.teams[0].team).collect();
    assert_eq!(leaders, [0, 1]);
}

#[test]
fn a_by_law_out_of_range_is_named() {
    let season = one_week(["A: Ana", "B: Bo"], "Ana 1 2 3", "Bo 1 2 3");
    let what = |season: &Season| match standings(season).unwrap_err().fault {
        Fault::OutOfRange { what, .. } => what,
        other => panic!("{other}"),
    };
    for (rules, name) in [
        (json!({ "maxDrop": 301 }), "maxDrop"),
        (json!({ "absentPercent": 101 }), "absentPercent"),
        (json!({ "handicap": { "base": 200, "percent": 90, "max": 601 } }), "max"),
        (json!({ "teamHandicap": { "percent": 201 } }), "percent"),
        (json!({ "points": { "game": 1, "series": 1, "pinsForPoint": 0 } }), "pinsForPoint"),
    ] {
        assert_eq!(what(&under(&season, rules)), name);
    }
    let mut wrong = season.clone();
    wrong.weeks[0].matches[0].sides.0.lines[0].handicap = Some(601);
    assert_eq!(standings(&wrong).unwrap_err().fault, Fault::InvalidHandicap { limit: 600 });
    let mut wrong = season;
    wrong.teams[0].bowlers[0].carried = from_value(json!({ "games": 2, "pins": 601 })).unwrap();
    assert_eq!(what(&wrong), "carriedPins");
}
