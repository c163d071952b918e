use pins_and_paws::league::season::{HandPoints, Points, Season};
use pins_and_paws::league::standings;

use super::{bowl, league, points_of};

fn pairs() -> Season {
    league(&["Owls: Ana 150, Bo 150, Flo 150", "Foxes: Cy 160, Di 160"])
}

#[test]
fn handicap_decides_and_a_tie_splits_the_point() {
    let mut season = pairs();
    season.rules.points.game = 2.into();
    // Ana has 63 and Cy 54.
    bowl(&mut season, "Ana 150 150 150", Some("Cy 158 159 161"));
    assert_eq!(points_of(&season), [[3.0, 4.0, 0.0], [4.0, 3.0, 0.0]]);
}

#[test]
fn a_game_waits_for_every_score_and_the_series_for_every_game() {
    let mut season = pairs();
    bowl(&mut season, "Ana 200 200 ?, Bo 200 200 200", Some("Cy 100 ? ?, Di 100 100 ?"));
    bowl(&mut season, "Ana 200 200 200", Some(""));
    assert_eq!(points_of(&season), [[1.0, 0.0, 0.0], [0.0, 1.0, 0.0]]);
    assert_eq!(standings(&season).unwrap().teams[1].pins, 200);
}

#[test]
fn a_bye_is_earned_against_the_line_ups_averages() {
    let mut season = pairs();
    // The target is 140 + 110, and the vacancy brings 120.
    bowl(&mut season, "Ana 130 129 131, vacancy", None);
    assert_eq!(points_of(&season)[0], [3.0, 0.0, 1.0]);
    bowl(&mut season, "Ana 130 129 130, vacancy", None);
    assert_eq!(points_of(&season)[0], [5.0, 0.0, 3.0]);
}

#[test]
fn a_forfeit_loses_all_and_its_opponent_must_earn() {
    let mut season = pairs();
    bowl(&mut season, "Ana 140 139 139", Some(""));
    season.weeks[0].matches[0].sides.1.as_mut().unwrap().forfeit = true;
    assert_eq!(points_of(&season), [[1.0, 0.0, 3.0], [0.0, 4.0, 0.0]]);
    season.weeks[0].matches[0].sides.0.forfeit = true;
    assert_eq!(points_of(&season), [[0.0, 4.0, 0.0]; 2]);
}

#[test]
fn a_substitute_takes_over_the_match_against_the_one_opposite() {
    let mut season = pairs();
    season.rules.handicap = None;
    (season.rules.points.game, season.rules.points.series) = (Points::NONE, Points::NONE);
    season.rules.points.bowler_game = Points::new(0.5).unwrap();
    season.rules.points.bowler_series = 2.into();
    let owls = "Ana 200 - -, Flo - 100 150, Bo 90 90 90";
    bowl(&mut season, owls, Some("Cy 100 150 150, Di 91 91 91"));
    assert_eq!(points_of(&season), [[2.75, 4.25, 0.0], [4.25, 2.75, 0.0]]);
}

#[test]
fn points_set_by_hand_replace_the_result_and_leave_the_pins() {
    let mut season = pairs();
    bowl(&mut season, "Ana 200 200 200", Some("Cy 100 100 100"));
    season.weeks[0].matches[0].points = Some(HandPoints::new([1.into(), 2.into()], "Protest"));
    assert_eq!(points_of(&season), [[1.0, 2.0, 1.0], [2.0, 1.0, 1.0]]);
    assert_eq!(standings(&season).unwrap().teams[1].pins, 600);
}

#[test]
fn places_go_by_points_then_pins_with_handicap_then_order() {
    let mut season = league(&["A: Ana 150", "B: Bo 150", "C: Cy", "D: Di"]);
    bowl(&mut season, "Ana 101 101 100", Some("Bo 100 100 200"));
    let names: Vec<_> =
        standings(&season).unwrap().teams.into_iter().map(|team| team.name).collect();
    assert_eq!(names, ["B", "A", "C", "D"]);
}
