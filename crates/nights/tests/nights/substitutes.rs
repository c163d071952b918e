//! Substitutes who come in during a game, absentees, and corrections that reach the next game.

use nights::history::{History, HistoryFilter};
use nights::night::{LineUp, LineUpBowler, Night, NightError, Part, PlayState};

use crate::two_teams::{between_games, match_of, member, standing, team_totals, who_bowls};
use crate::written::assert_recap_survives_writing;
use crate::{at, balls, changed, line_up, reopened};

fn nines(frames: usize) -> Vec<pins_and_paws::bowling::Ball> {
    balls(&"9- ".repeat(frames))
}

/// Two against two with handicaps of 50. Each has bowled so many frames of `9-`.
fn after_frames(frames: [usize; 4]) -> Night {
    let mut night = match_of("AB", "CD", |line_up| {
        line_up.bowlers.iter_mut().for_each(|bowler| bowler.handicap = 50)
    });
    for (line, frames) in frames.into_iter().enumerate() {
        night.set_balls(at(line, 0), &nines(frames)).unwrap();
    }
    night
}

fn replace(line_up: &mut LineUp, place: usize, name: &str) {
    let replaces = line_up.bowlers[place].id;
    line_up.bowlers[place].part = Part::Out;
    line_up.bowlers.insert(place + 1, LineUpBowler { handicap: 20, replaces, ..member(name, 0) });
}

fn with_s_for_b(frames: [usize; 4]) -> Night {
    changed(&after_frames(frames), 0, |line_up| replace(line_up, 1, "S")).unwrap()
}

fn bowled_out(mut night: Night) -> Night {
    for line in crate::two_teams::waiting_lines(&night, 0) {
        night.set_balls(at(line, 0), &nines(10)).unwrap();
    }
    night
}

#[test]
fn a_substitute_finishes_the_card_which_counts_once_with_the_starters_handicap() {
    let night = with_s_for_b([5; 4]);
    let view = night.view(0).unwrap();
    assert_eq!(view.lines[1].credits, [1, 1, 1, 1, 1, 2, 2, 2, 2, 2]);
    assert!(view.lines[2].is_standing_in && view.lines[1].state == PlayState::Bowling);

    let mut night = reopened(bowled_out(night).record()).unwrap();
    assert_eq!((team_totals(&night, 0), standing(&night)), (vec![280; 2], vec![(0.5, false); 2]));
    assert_recap_survives_writing(&night);
    night.add_game().unwrap();
    assert_eq!((who_bowls(&night, 1), team_totals(&night, 1)), ("ASCD".into(), vec![70, 100]));
}

#[test]
fn that_card_is_in_nobodys_average() {
    let night = bowled_out(with_s_for_b([5; 4]));
    let mut history = History::default();
    history.put("n", 0, night.clone());
    let names = ["A", "B", "S"].map(String::from);
    assert_eq!(history.averages(&names, night.rules()), [Some(90), None, None]);
    assert_eq!(history.figures(&HistoryFilter::default(), None).stats.games, 3);
}

#[test]
fn a_substitute_for_one_who_has_finished_begins_with_the_next_game() {
    let mut night = bowled_out(with_s_for_b([5, 10, 5, 5]));
    assert_eq!((who_bowls(&night, 0), team_totals(&night, 0)), ("ABCD".into(), vec![280; 2]));
    assert_eq!(night.games().filter_map(|game| game.entry.final_score()).count(), 4);
    night.add_game().unwrap();
    assert_eq!(who_bowls(&night, 1), "ASCD");
}

#[test]
fn a_substitution_survives_other_edits_and_can_be_taken_back_or_passed_on() {
    let night = with_s_for_b([5; 4]);
    assert_eq!(changed(&night, 0, |_| {}).as_ref(), Ok(&night));

    let back = changed(&night, 0, |line_up| line_up.bowlers[1].part = Part::Bowling).unwrap();
    let view = back.view(0).unwrap();
    assert_eq!((who_bowls(&back, 0), view.lines[1].credits.len()), ("ABCD".into(), 0));

    let mut night = changed(&night, 0, |line_up| replace(line_up, 2, "T")).unwrap();
    night = bowled_out(night);
    night.add_game().unwrap();
    assert_eq!((team_totals(&night, 0), who_bowls(&night, 1)), (vec![280; 2], "ATCD".into()));
}

#[test]
fn a_card_that_was_left_gives_its_place_to_a_newcomers_own() {
    let night = changed(&after_frames([5; 4]), 0, |line_up| {
        replace(line_up, 1, "S");
        (line_up.bowlers[2].replaces, line_up.bowlers[2].handicap) = (None, 50);
    });
    let night = bowled_out(night.unwrap());
    assert_eq!(team_totals(&night, 0), [280; 2]);
    assert!(night.view(0).unwrap().lines[1].is_surplus);
}

#[test]
fn a_corrected_handicap_reaches_the_game_that_is_already_set_up() {
    let set_up = between_games(&bowled_out(after_frames([0; 4])), |line_up| {
        replace(line_up, 1, "S");
        line_up.bowlers[3].handicap = 5;
    });
    let mut added = set_up.clone();
    added.add_game().unwrap();
    for night in [set_up, added] {
        let correct = |line_up: &mut LineUp| {
            line_up
                .bowlers
                .iter_mut()
                .for_each(|bowler| bowler.handicap += 20 * i16::from(bowler.name != "S"))
        };
        let mut night = changed(&night, 0, correct).unwrap();
        if night.game_count() == 1 {
            night.add_game().unwrap();
        }
        assert_eq!(team_totals(&night, 1), [70 + 20, 5 + 70]);
    }
}

#[test]
fn an_absentee_with_no_set_score_has_their_average_less_ten() {
    let score = |average, score| {
        let night = match_of("AB", "C", |line_up| {
            let absentee = &mut line_up.bowlers[1];
            (absentee.part, absentee.average, absentee.score) = (Part::Absent, average, score);
        });
        assert_eq!(line_up(&night, 0).bowlers[1].score, score);
        team_totals(&night, 0)[0]
    };
    let scores = [(Some(150), None), (Some(4), None), (None, None), (Some(150), Some(0))];
    assert_eq!(scores.map(|(average, set)| score(average, set)), [140, 0, 120, 0]);
}

fn after_s_has_bowled() -> Night {
    let mut night = with_s_for_b([5; 4]);
    night.set_balls(at(1, 0), &nines(7)).unwrap();
    night
}

#[test]
fn a_card_that_a_substitute_has_bowled_on_never_goes_back_to_its_starter() {
    for night in [after_s_has_bowled(), bowled_out(after_s_has_bowled())] {
        assert_eq!(night.view(0).unwrap().lines[1].finished_by, Some(2));
        for part in [Part::Bowling, Part::Out] {
            let back = changed(&night, 0, |line_up| {
                (line_up.bowlers[1].part, line_up.bowlers[2].part) = (Part::Bowling, part);
            });
            assert_eq!(back, Err(NightError::CardIsShared { name: "S".into() }));
        }
        let removed = changed(&night, 0, |line_up| drop(line_up.bowlers.remove(2)));
        assert_eq!(removed, Err(NightError::AlreadyBowled { name: "S".into() }));
    }
}

#[test]
fn a_substitute_can_leave_and_come_back_or_be_replaced() {
    let set = |night: &Night, part| changed(night, 0, |line_up| line_up.bowlers[2].part = part);
    let night = after_s_has_bowled();
    let left = set(&night, Part::Out).unwrap();
    assert_eq!(left.view(0).unwrap().lines[1].state, PlayState::Left);
    assert_eq!(changed(&left, 0, |_| {}).as_ref(), Ok(&left));
    assert_eq!(set(&left, Part::Bowling).as_ref(), Ok(&night));

    let passed_on = changed(&night, 0, |line_up| replace(line_up, 2, "T")).unwrap();
    let mut finished = night;
    finished.set_balls(at(1, 0), &nines(10)).unwrap();
    let gone_after = set(&finished, Part::Out).unwrap();
    assert_eq!(changed(&gone_after, 0, |_| {}).as_ref(), Ok(&gone_after));
    for (night, next) in [(left, "ACD"), (passed_on, "ATCD"), (gone_after, "ACD")] {
        let mut night = bowled_out(night);
        assert_eq!(night.games().filter_map(|game| game.entry.final_score()).count(), 3);
        assert_recap_survives_writing(&night);
        night.add_game().unwrap();
        assert_eq!(who_bowls(&night, 1), next);
    }
}
