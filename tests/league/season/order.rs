//! Postponed weeks, and what is entered ahead.

use pins_and_paws::league::season::{Match, Season, Week, WeeklySheet};
use pins_and_paws::league::{standings, weekly_sheet};

use super::{league, side};

/// Four weeks in January, in each of which Ana meets Bo and Cy has a bye.
fn january() -> Season {
    let mut season = league(&["Owls: Ana", "Foxes: Bo", "Hares: Cy 100"]);
    for day in ["07", "14", "21", "28"] {
        let matches = [Match::new(side(0, ""), Some(side(1, ""))), Match::new(side(2, ""), None)];
        let mut week = Week::new(matches);
        week.date = Some(format!("2027-01-{day}"));
        season.weeks.push(week);
    }
    season
}

fn enter(season: &mut Season, week: usize, ana: u16, bo: u16) {
    let line = |name, pins| format!("{name} {pins} {pins} {pins}");
    let sides = (side(0, &line("Ana", ana)), Some(side(1, &line("Bo", bo))));
    season.weeks[week - 1].matches[0].sides = sides;
}

fn latest(season: &Season) -> WeeklySheet {
    weekly_sheet(season, None).unwrap()
}

fn with_week_2_postponed() -> Season {
    let mut season = january();
    season.weeks[1].date = Some("2027-03-11".into());
    enter(&mut season, 1, 150, 150);
    enter(&mut season, 3, 150, 151);
    season
}

#[test]
fn a_postponed_week_changes_no_result_before_its_night_and_takes_that_nights_averages() {
    let mut season = with_week_2_postponed();
    enter(&mut season, 4, 180, 160);
    let before = latest(&season);
    enter(&mut season, 2, 50, 300);
    let after = latest(&season);
    assert_eq!((before.week, after.week, &after.order[..]), (4, 2, &[1, 3, 4, 2][..]));
    assert_eq!(before.weeks[2..], after.weeks[2..]);
    assert_eq!(after.weeks[1].matches[0].sides[0].lines[0].average.unwrap().value, 160);
    assert_eq!(weekly_sheet(&season, Some(4)).unwrap(), before);
}

#[test]
fn the_next_lanes_follow_the_dates_and_a_bye_holds_up_no_week() {
    let mut season = with_week_2_postponed();
    assert_eq!(weekly_sheet(&season, Some(1)).unwrap().next_week, Some(3));
    for date in [season.weeks[1].date.clone(), Some("2027-01-14".into())] {
        season.weeks[1].date = date;
        let sheet = latest(&season);
        assert_eq!((sheet.week, sheet.next_week), (3, Some(4)));
        let awaited = sheet.awaited.last().unwrap();
        assert_eq!((awaited.week, &awaited.teams[..]), (3, &[2][..]));
    }
}

#[test]
fn a_week_with_no_date_comes_before_those_with_higher_numbers() {
    let mut season = with_week_2_postponed();
    season.weeks[2].date = None;
    assert_eq!(latest(&season).order, [1, 3, 4, 2]);
    season.weeks.iter_mut().for_each(|week| week.date = None);
    assert_eq!(latest(&season).order, [1, 2, 3, 4]);
}

#[test]
fn a_forfeit_or_an_absence_that_is_entered_ahead_is_no_bowling() {
    let mut bowled = january();
    enter(&mut bowled, 1, 150, 150);
    let changes: [fn(&mut Week); 3] = [
        |week| week.matches[0].sides.0.forfeit = true,
        |week| week.matches[0].sides.0 = side(0, "Ana a a a"),
        |week| week.matches[1].sides.0.forfeit = true,
    ];
    for change in changes {
        for weeks in [1..2, 1..4] {
            let mut season = bowled.clone();
            season.weeks[weeks].iter_mut().for_each(change);
            assert_eq!(latest(&season), latest(&bowled));
        }
    }
}

#[test]
fn a_position_round_is_paired_by_the_weeks_bowled_before_it() {
    let mut season = with_week_2_postponed();
    (season.weeks[3].position_round, season.weeks[3].matches) = (true, Vec::new());
    let leader = |season: &Season| latest(season).weeks[3].matches[0].sides[0].team;
    assert_eq!(leader(&season), 1);
    enter(&mut season, 2, 300, 0);
    assert_eq!(weekly_sheet(&season, Some(2)).unwrap().weeks[3].matches[0].sides[0].team, 1);
}

#[test]
fn a_tie_on_points_for_first_place_is_shown_as_one() {
    let tied = |season: &Season| -> Vec<_> {
        standings(season).unwrap().teams.iter().map(|team| team.is_tied_for_first).collect()
    };
    let mut season = january();
    assert_eq!(tied(&season), [false; 3]);
    season.rules.handicap = None;
    enter(&mut season, 1, 200, 100);
    assert_eq!(tied(&season), [false; 3]);
    enter(&mut season, 2, 100, 101);
    assert_eq!(tied(&season), [true, true, false]);
}

#[test]
fn one_teams_scores_for_several_coming_weeks_bring_none_of_them_on() {
    for (ahead, latest_week) in [(2..4, 1), (1..4, 2)] {
        let mut season = january();
        enter(&mut season, 1, 150, 150);
        for week in &mut season.weeks[ahead] {
            week.matches[0].sides.0 = side(0, "Ana 150 150 150");
        }
        assert_eq!(latest(&season).week, latest_week);
    }
    let mut one_team_only = january();
    for week in &mut one_team_only.weeks[..3] {
        week.matches[0].sides.0 = side(0, "Ana 150 150 150");
    }
    assert_eq!(latest(&one_team_only).week, 3);
}
