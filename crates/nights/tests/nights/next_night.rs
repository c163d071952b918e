//! When a night is over, and what the next one takes from it.

use nights::night::{Format, Night, Part, PlayState};

use crate::two_teams::{between_games, match_of, member, play, who_bowls};
use crate::{MARKS, changed, line_up, night_with, renamed, reopened};

#[test]
fn a_new_night_has_the_last_ones_bowlers_under_the_same_ids() {
    let mut night = match_of("AB", "CD", |line_up| {
        (line_up.date, line_up.bowlers[3].part) = (Some("2026-03-05".into()), Part::Absent);
    });
    play(&mut night, &[100, 100, 100]);
    let mut night = between_games(&night, |line_up| {
        (line_up.bowlers[0].name, line_up.bowlers[0].handicap) = ("Z".into(), 12);
        line_up.bowlers[1].part = Part::Out;
        line_up.bowlers.push(member("S", 0));
    });
    play(&mut night, &[100, 100, 100]);
    night.finish();

    let again = reopened(night.clone().again().record()).unwrap();
    assert_eq!(again.line_up(None).unwrap().ids, night.line_up(None).unwrap().ids);
    assert_eq!((again.date(), again.game_count(), again.is_empty()), (None, 1, true));
    assert_eq!((who_bowls(&again, 0), again.view(0).unwrap().is_finished), ("ZBCD".into(), false));
    let line_up = line_up(&again, 0);
    assert_eq!((line_up.bowlers[0].handicap, line_up.format), (12, Format::LEAGUE));
}

#[test]
fn with_no_teams_everyone_bowls_again() {
    let night =
        changed(&night_with(&[MARKS, ""]), 0, |line_up| line_up.bowlers[1].part = Part::Out);
    assert_eq!(who_bowls(&night.unwrap().again(), 0), "AnaBo");
}

#[test]
fn a_team_that_came_to_be_typed_as_one_total_begins_the_next_night_so() {
    let mut night = match_of("A", "B", |_| {});
    play(&mut night, &[100, 100]);
    let night = between_games(&night, |line_up| {
        (line_up.bowlers[1].part, line_up.teams[1].typed) = (Part::Out, true)
    });
    let states: Vec<_> =
        night.again().view(0).unwrap().lines.iter().map(|line| line.state).collect();
    assert_eq!(states, [PlayState::Bowling, PlayState::Out, PlayState::Awaited]);
}

#[test]
fn teams_that_broke_up_are_not_remembered() {
    let mut night = match_of("A", "B", |_| {});
    play(&mut night, &[100, 100]);
    let night = between_games(&night, |line_up| {
        line_up.teams.clear();
        line_up.bowlers.iter_mut().for_each(|bowler| bowler.team = None);
    });
    let mut again = night.again();
    play(&mut again, &[100, 100]);
    assert_eq!(again.resume().unwrap(), ["A", "B"]);
}

#[test]
fn a_rename_in_the_history_reaches_the_remembered_line_up() {
    let night = night_with(&[MARKS]);
    let bowler = line_up(&renamed(&night, "Ana", "Anna").again(), 0).bowlers.remove(0);
    assert_eq!((bowler.name.as_str(), bowler.id), ("Anna", line_up(&night, 0).bowlers[0].id));
}

#[test]
fn a_night_lapses_after_a_long_break_but_never_in_mid_game() {
    let lapses = |night: &Night| [7, 8].map(|hours| night.has_lapsed(hours));
    let mut night = night_with(&[MARKS, MARKS]);
    assert_eq!(lapses(&night), [false, true]);
    night.add_game().unwrap();
    assert_eq!(lapses(&night), [false, true]);
    assert_eq!(lapses(&night_with(&[MARKS, ""])), [false, false]);
}
