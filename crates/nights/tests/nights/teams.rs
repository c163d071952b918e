//! Turns, typed totals and points in a match of two teams.

use nights::night::{Night, NightError, Part, PlayState, WonOn};
use pins_and_paws::bowling::Ball;

use crate::two_teams::{between_games, format, match_of, member, play, standing, team_totals};
use crate::{MARKS, at, balls, changed, reopened};

fn who_is_up(night: &Night) -> Vec<usize> {
    let lines = night.view(0).unwrap().lines;
    (0..lines.len()).filter(|&line| lines[line].is_up).collect()
}

/// Bowls a strike for whoever is up on a team's lane, and says who that was.
fn strike(night: &mut Night, team: u8) -> usize {
    let line = night.turn(0, Some(team)).unwrap();
    night.bowl(at(line, 0), Ball::Pins(10)).unwrap();
    line
}

fn after(mut night: Night, games: &[[u16; 2]]) -> Night {
    games.iter().for_each(|totals| play(&mut night, totals));
    night
}

fn singles(won_on: WonOn, games: u8) -> Night {
    match_of("A", "B", |line_up| line_up.format = format(won_on, games))
}

#[test]
fn twelve_bowl_side_by_side_and_each_team_has_its_own_turn() {
    let mut night = match_of("ABCDEF", "GHIJKL", |_| {});
    assert_eq!(who_is_up(&night), [0, 6]);
    assert_eq!([0; 8].map(|team| strike(&mut night, team)), [0, 1, 2, 3, 4, 5, 0, 1]);
    night.bowl(at(6, 0), Ball::Pins(7)).unwrap();
    assert_eq!(who_is_up(&night), [2, 6]);
    night.bowl(at(6, 0), Ball::Pins(2)).unwrap();
    assert_eq!(who_is_up(&night), [2, 7]);

    (8..72).for_each(|_| _ = strike(&mut night, 0));
    assert_eq!((who_is_up(&night), team_totals(&night, 0)), (vec![7], vec![1800, 9]));
    let view = night.view(0).unwrap();
    assert_eq!((view.is_over, view.teams[0].has_won), (false, false));
    assert_eq!((view.teams[0].margin, view.teams[1].margin), (Some(1791), Some(-1791)));
    assert_eq!(reopened(night.record()), Ok(night));
}

#[test]
fn teams_on_one_lane_share_a_turn() {
    let mut night = match_of("AB", "CD", |line_up| line_up.format.side_by_side = false);
    assert_eq!(who_is_up(&night), [0]);
    assert_eq!([0; 5].map(|team| strike(&mut night, team)), [0, 1, 2, 3, 0]);
}

#[test]
fn a_typed_team_with_no_bowlers_has_one_total() {
    let mut night = match_of("A", "", |line_up| {
        (line_up.teams[1].typed, line_up.teams[1].handicap) = (true, 700)
    });
    night.set_balls(at(0, 0), &balls(MARKS)).unwrap();
    let view = night.view(0).unwrap();
    assert_eq!((view.is_over, view.teams[0].margin), (false, None));
    assert_eq!((view.lines[1].bowler, view.lines[1].state), (None, PlayState::Awaited));
    assert_eq!(night.bowl(at(1, 0), Ball::Pins(1)), Err(NightError::NotBowling {}));
    assert_eq!(night.set_total(at(1, 0), 3001), Err(NightError::ScoreTooHigh { limit: 3000 }));

    play(&mut night, &[850]);
    assert_eq!(team_totals(&night, 0), [167, 1550]);
    assert_eq!(standing(&night), [(0.0, false), (1.0, false)]);
    assert_eq!((night.games().count(), night.team_games().count()), (1, 1));
    night.add_game().unwrap();
    assert_eq!(night.view(1).unwrap().lines[1].state, PlayState::Awaited);
    assert_eq!(reopened(night.record()), Ok(night));
}

#[test]
fn a_typed_team_with_bowlers_has_a_total_for_each() {
    let mut night = match_of("A", "BC", |line_up| {
        (line_up.teams[1].typed, line_up.bowlers[2].handicap) = (true, 9)
    });
    assert_eq!(who_is_up(&night), [0]);
    assert_eq!(night.set_total(at(1, 0), 301), Err(NightError::ScoreTooHigh { limit: 300 }));
    play(&mut night, &[200, 90, 102]);
    assert_eq!(team_totals(&night, 0), [200, 201]);
}

#[test]
fn the_last_of_a_typed_team_can_leave_after_their_total() {
    let mut night = match_of("A", "B", |line_up| line_up.teams[1].typed = true);
    night.set_total(at(1, 0), 150).unwrap();
    let night = changed(&night, 0, |line_up| line_up.bowlers[1].part = Part::Out).unwrap();
    assert_eq!(team_totals(&night, 0), [0, 150]);
}

#[test]
fn a_game_keeps_its_typed_total_when_the_team_goes_on_to_bowl() {
    let night = after(match_of("A", "", |line_up| line_up.teams[1].typed = true), &[[150, 160]]);
    let mut night = between_games(&night, |line_up| {
        line_up.teams[1].typed = false;
        line_up.bowlers.push(member("B", 1));
    });
    night.add_game().unwrap();
    let night = changed(&night, 0, |line_up| line_up.bowlers[0].handicap = 20).unwrap();
    assert_eq!(team_totals(&night, 0), [170, 160]);
}

#[test]
fn each_game_and_the_series_is_worth_its_points() {
    let night = match_of("A", "B", |line_up| {
        (line_up.format.points, line_up.bowlers[1].handicap) = ([2, 1].map(Into::into), 10)
    });
    let night = after(night, &[[150, 139], [150, 139]]);
    assert_eq!(standing(&night), [(4.0, false), (0.0, false)]);
    assert!(!night.view(1).unwrap().is_decided);
    let night = after(night, &[[150, 143]]);
    assert_eq!(standing(&night), [(4.0, true), (3.0, false)]);
    assert!(night.view(2).unwrap().is_decided);
}

#[test]
fn a_tie_splits_the_point() {
    let night = after(singles(WonOn::Points, 3), &[[150, 150]]);
    assert_eq!(standing(&night), [(0.5, false); 2]);
    assert!(night.view(0).unwrap().teams.iter().map(|team| team.has_won).eq([true; 2]));
    assert_eq!(standing(&after(night.clone(), &[[160, 150], [150, 160]])), [(2.0, true); 2]);
    assert_eq!(standing(&after(night, &[[160, 150], [150, 161]])), [(1.5, false), (2.5, true)]);
}

#[test]
fn a_match_that_ends_early_has_its_series_point_when_it_is_finished() {
    let mut night = after(singles(WonOn::Points, 3), &[[150, 140]]);
    night.add_game().unwrap();
    night.finish();
    assert_eq!(standing(&night), [(2.0, true), (0.0, false)]);
}

#[test]
fn total_pins_can_go_to_the_team_that_won_fewer_games() {
    let night = after(singles(WonOn::Pins, 3), &[[150, 149], [150, 149], [150, 153]]);
    assert_eq!(standing(&night), [(0.0, false), (0.0, true)]);
}

#[test]
fn a_correction_moves_the_points() {
    let mut night = after(singles(WonOn::Points, 1), &[[150, 140]]);
    night.set_total(at(1, 0), 151).unwrap();
    assert_eq!(standing(&night), [(0.0, false), (2.0, true)]);
}
