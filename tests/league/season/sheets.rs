use pins_and_paws::league::season::{High, TeamStanding};
use pins_and_paws::league::{standings, weekly_sheet};

use super::{FIXTURE, fixture, points_of};

#[test]
fn version_1_is_written_as_it_was_read() {
    let file: serde_json::Value = serde_json::from_str(FIXTURE).unwrap();
    assert_eq!(serde_json::to_value(fixture()).unwrap(), file);
}

/// With handicap, week 1 has Owls 430 390 400 against Foxes 380 400 450, of which Ana has 210 200
/// 190 against 190 200 240, and Ali 220, an absence and 210 against 190 200 210. Hares earn the first
/// game, the third and the series as a team; Ed the third game and the series; and the vacancy nothing.
#[test]
fn the_fixture_comes_to_what_was_worked_by_hand() {
    let mut season = fixture();
    assert_eq!(points_of(&season), [[9.5, 8.5, 0.0], [14.5, 3.5, 6.0], [6.5, 12.0, 5.5]]);
    season.weeks.truncate(1);
    assert_eq!(points_of(&season), [[3.5, 8.5, 0.0], [8.5, 3.5, 0.0], [6.5, 0.0, 5.5]]);
}

#[test]
fn each_half_has_its_own_standings_and_pairs_its_position_round() {
    let sheet = weekly_sheet(&fixture(), None).unwrap();
    let order =
        |teams: &[TeamStanding]| teams.iter().map(|standing| standing.team).collect::<Vec<_>>();
    let halves = sheet.standings.halves.iter();
    let halves: Vec<_> =
        halves.map(|half| (half.first_week, half.last_week, order(&half.teams))).collect();
    assert_eq!(halves, [(1, 1, vec![1, 2, 0]), (2, 3, vec![0, 1, 2])]);

    let teams = sheet.weeks[2]
        .matches
        .iter()
        .map(|outcome| (outcome.lane, outcome.sides[0].team, outcome.sides.len()));
    assert_eq!(teams.collect::<Vec<_>>(), [(7, 0, 2), (9, 2, 1)]);
    assert_eq!(weekly_sheet(&fixture(), Some(1)).unwrap().weeks[2].matches, []);
}

#[test]
fn an_earlier_sheet_knows_nothing_of_later_weeks() {
    let (sheet, mut season) = (weekly_sheet(&fixture(), Some(1)).unwrap(), fixture());
    assert!(weekly_sheet(&season, Some(4)).is_err());
    season.weeks.truncate(1);
    let then = standings(&season).unwrap();
    assert_eq!((sheet.standings.teams, sheet.standings.bowlers), (then.teams, then.bowlers));
    assert_eq!((sheet.weeks[1].has_begun, sheet.weeks[1].matches.len()), (false, 2));
}

#[test]
fn high_scores_list_each_holder_once_and_no_absentee() {
    let sheet = weekly_sheet(&fixture(), None).unwrap();
    let list =
        |highs: &[High]| highs.iter().map(|high| (high.holder, high.pins)).collect::<Vec<_>>();
    assert_eq!(list(&sheet.bowler_highs.game), [(1, 200), (2, 200), (0, 160)]);
    assert_eq!(list(&sheet.bowler_highs.series), [(2, 510), (0, 450), (4, 409)]);
    assert_eq!(list(&sheet.team_highs.handicap_series), [(1, 1230), (0, 1220), (2, 1189)]);
}
