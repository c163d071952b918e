//! Who wins a night in which not everything goes to plan.

use nights::night::{Night, Part, PlayState, Waiting, WonOn};
use pins_and_paws::league::season::Points;

use crate::two_teams::{between_games, format, match_of, member, play, standing};
use crate::written::assert_recap_survives_writing;
use crate::{at, balls, changed, line_up, night_of, team, winners};

fn after(mut night: Night, games: &[&[u16]]) -> Night {
    games.iter().for_each(|totals| play(&mut night, totals));
    night
}

#[test]
fn a_game_for_fun_changes_no_point_of_a_decided_match() {
    for (won_on, games, baker) in [
        (WonOn::Points, 3, false),
        (WonOn::Pins, 3, true),
        (WonOn::Games, 3, true),
        (WonOn::Games, 5, false),
    ] {
        let night = match_of("A", "B", |line_up| {
            (line_up.format, line_up.baker) = (format(won_on, games), baker)
        });
        let mut night = after(night, &[&[150, 160], &[170, 150], &[170, 150]]);
        while !night.recap().is_decided {
            play(&mut night, &[170, 150]);
        }
        let (decided, last) = (standing(&night), night.game_count());
        assert!(decided[0].1);
        night.add_game().unwrap();
        assert_eq!(standing(&night), decided);
        let night = after(night, &[&[0, 300], &[0, 300], &[0, 300]]);
        assert_eq!((standing(&night), night.recap().first_extra), (decided, Some(last)));
        let view = night.view(last).unwrap();
        assert!(view.is_extra && view.teams[1].has_won);
        assert_recap_survives_writing(&night);
    }
}

#[test]
fn one_who_leaves_wins_neither_the_game_nor_the_night() {
    let mut night = night_of(&["Ana", "Ben"]);
    night.set_balls(at(0, 0), &balls("XXXXXXX")).unwrap();
    night.set_total(at(1, 0), 90).unwrap();
    let mut night = changed(&night, 0, |line_up| line_up.bowlers[0].part = Part::Out).unwrap();
    night.finish();
    let rows = night.recap().groups.remove(0).rows;
    assert_eq!(
        (winners(&night, 0), rows[0].bowler, rows[0].series.has_won, rows[1].series.has_won),
        (vec![1], Some(1), true, false)
    );
}

#[test]
fn a_team_that_sits_a_game_out_gives_its_point_to_the_other() {
    let night = after(match_of("A", "B", |_| {}), &[&[100, 200]]);
    let night =
        after(between_games(&night, |line_up| line_up.bowlers[1].part = Part::Out), &[&[100]]);
    assert_eq!(standing(&night), [(1.0, false); 2]);
    assert!(night.view(1).unwrap().teams[1].forfeits);
    assert_recap_survives_writing(&night);
}

#[test]
fn against_too_few_bowlers_a_team_with_averages_must_earn_its_points() {
    let night = match_of("A", "BCD", |line_up| {
        line_up.bowlers[0].average = Some(150);
        line_up.bowlers[2..].iter_mut().for_each(|bowler| bowler.part = Part::Absent);
    });
    let night = after(night, &[&[140, 300], &[139, 300], &[150, 300]]);
    assert_eq!(standing(&night), [(3.0, true), (0.0, false)]);
    assert_eq!(night.view(1).unwrap().teams[0].target, Some(140));
    assert_recap_survives_writing(&night);
}

#[test]
fn a_match_with_no_result_names_whom_it_waits_for() {
    let mut night = match_of("A", "B", |_| {});
    night.set_total(at(0, 0), 150).unwrap();
    night.add_game().unwrap();
    let night = after(night, &[&[150, 140], &[150, 140]]);
    let waiting = Some(Waiting { game: 0, bowlers: vec![1] });
    assert_eq!((night.view(2).unwrap().waiting, night.recap().waiting), (waiting.clone(), waiting));
    assert!(night.view(1).unwrap().is_under_way);
    let night = changed(&night, 0, |line_up| line_up.bowlers[1].part = Part::Out).unwrap();
    assert_eq!(standing(&night), [(4.0, true), (0.0, false)]);
}

#[test]
fn a_team_that_was_saved_empty_bowls_ball_by_ball_once_it_has_bowlers() {
    for was_typed in [false, true] {
        let night = match_of("A", "", |line_up| line_up.teams[1].typed = was_typed);
        assert_eq!(night.view(0).unwrap().lines[1].state, PlayState::Awaited);
        assert!(!line_up(&night, 0).teams[1].typed);
        let night = changed(&night, 0, |line_up| line_up.bowlers.push(member("B", 1))).unwrap();
        assert_eq!(night.view(0).unwrap().lines[1].state, PlayState::Bowling);
    }
}

#[test]
fn the_lane_has_half_points_and_individual_points() {
    let half = Points::new(0.5).unwrap();
    let night = match_of("AB", "CD", |line_up| {
        (line_up.format.points, line_up.format.bowler_points) = ([half; 2], [half, Points::ONE]);
        line_up.format.games = 1;
    });
    let night = after(night, &[&[200, 100, 150, 100]]);
    assert_eq!(standing(&night), [(3.25, true), (0.75, false)]);
    let lines = night.view(0).unwrap().lines;
    assert!(lines.iter().map(|line| f64::from(line.points)).eq([1.5, 0.75, 0.0, 0.75]));
    assert_recap_survives_writing(&night);
}

#[test]
fn a_team_that_has_sat_every_game_out_has_its_forfeit_in_the_recap() {
    let night = after(match_of("A", "B", |line_up| line_up.bowlers[1].part = Part::Out), &[&[100]]);
    let foxes = night.recap().groups.remove(1).team.unwrap();
    assert!(foxes.games[0].unwrap().is_forfeited && !foxes.is_guest);
    assert_recap_survives_writing(&night);
}

#[test]
fn a_team_that_comes_after_the_match_has_no_part_in_it() {
    let night = after(match_of("A", "B", |_| {}), &[&[200, 100][..]; 3]);
    let mut night = between_games(&night, |line_up| {
        line_up.teams.push(team("Moles"));
        line_up.bowlers.push(member("C", 2));
    });
    night.add_game().unwrap();
    assert_eq!(night.recap().groups.len(), 2);
    let night = after(night, &[&[100, 100, 300]]);
    let moles = night.recap().groups.remove(2).team.unwrap();
    assert_eq!((moles.is_guest, &moles.games[..3]), (true, &[None; 3][..]));
    assert!(moles.games[3].unwrap().has_won && !moles.series.is_forfeited);
    assert_recap_survives_writing(&night);
}
