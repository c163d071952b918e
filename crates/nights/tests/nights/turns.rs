use nights::night::{Night, Part, PlayState};
use pins_and_paws::bowling::Ball;

use crate::{at, balls, bowler, changed, code, night_of, night_with, notation, winners};

/// Bowls each count for whoever is up, and lists who that was.
fn bowl_in_turn(night: &mut Night, counts: &[u8]) -> Vec<usize> {
    let bowl = |&pins| {
        let bowler = night.turn(0, None).unwrap();
        night.bowl(at(bowler, 0), Ball::Pins(pins)).unwrap();
        bowler
    };
    counts.iter().map(bowl).collect()
}

#[test]
fn the_turn_moves_on_after_each_frame() {
    let mut night = night_of(&["Ana", "Bo", "Cy"]);
    assert_eq!(bowl_in_turn(&mut night, &[10, 7, 3, 1, 1, 4]), [0, 1, 1, 2, 2, 0]);
}

#[test]
fn a_bowler_keeps_the_turn_through_the_fill_balls() {
    let mut night = night_with(&["XXXXXXXXX", "XXXXXXXXX"]);
    assert_eq!(bowl_in_turn(&mut night, &[10, 10, 10, 3, 4]), [0, 0, 0, 1, 1]);
    assert_eq!((night.turn(0, None), winners(&night, 0)), (None, vec![0]));
}

#[test]
fn a_late_arrival_catches_up_once_the_open_frame_is_finished() {
    let night = night_with(&["X X 7", "X X"]);
    let mut night = changed(&night, 0, |line_up| line_up.bowlers.push(bowler("Cy"))).unwrap();
    assert_eq!(bowl_in_turn(&mut night, &[1, 10, 10, 10, 10, 10]), [0, 2, 2, 1, 2, 0]);
}

#[test]
fn a_dropped_bowler_keeps_their_balls_and_loses_their_turn() {
    let night = night_with(&["X 7", "X"]);
    let mut night = changed(&night, 0, |line_up| line_up.bowlers[0].part = Part::Out).unwrap();
    assert_eq!((night.turn(0, None), notation(&night, at(0, 0))), (Some(1), "X 7".into()));
    assert_eq!(code(night.bowl(at(0, 0), Ball::Foul).unwrap_err()), "not-bowling");

    let back = changed(&night, 0, |line_up| line_up.bowlers[0].part = Part::Bowling).unwrap();
    assert_eq!(back, night_with(&["X 7", "X"]));
    night.add_game().unwrap();
    assert_eq!(night.view(1).unwrap().lines[0].state, PlayState::Out);
}

#[test]
fn a_correction_waits_for_a_whole_frame_and_leaves_the_rest() {
    let mut night = night_with(&["X X 9- 7/ 8"]);
    let draft = night.correct_frame(at(0, 0), 2, &balls("7")).unwrap().unwrap();
    assert_eq!(
        (draft.to_string(), notation(&night, at(0, 0))),
        ("X 7".into(), "X X 9- 7/ 8".into())
    );
    assert_eq!(night.correct_frame(at(0, 0), 2, &balls("72")), Ok(None));
    assert_eq!(night.correct_frame(at(0, 0), 5, &balls("6")), Ok(None));
    for (frame, text) in [(2, "X X"), (2, "X 1"), (6, "X"), (0, "X")] {
        assert!(night.correct_frame(at(0, 0), frame, &balls(text)).is_err());
    }
    assert_eq!(notation(&night, at(0, 0)), "X 72 9- 7/ 6");
}

#[test]
fn a_corrected_tenth_takes_its_fill_ball() {
    let mut night = night_with(&["XXXXXXXXX 72"]);
    assert!(night.correct_frame(at(0, 0), 10, &balls("7/")).unwrap().is_some());
    assert_eq!(night.correct_frame(at(0, 0), 10, &balls("7/ X")), Ok(None));
    assert_eq!(night.view(0).unwrap().lines[0].totals.scratch, 277);
}

#[test]
fn only_an_unbowled_game_is_taken_back() {
    let mut night = night_with(&["XXXXXXXXXXXX"]);
    night.add_game().unwrap();
    assert_eq!(night.current_game(), 1);
    night.finish();
    night.finish();
    let mut never_added = night_with(&["XXXXXXXXXXXX"]);
    never_added.finish();
    assert_eq!((night.game_count(), night.games().count()), (1, 1));
    assert_eq!(night, never_added);
}

#[test]
fn a_night_is_there_to_carry_on_from_its_first_ball_until_it_is_finished() {
    assert_eq!(crate::night_of(&["Ana", "Bo"]).resume(), None);
    assert_eq!(crate::night_with(&["X", ""]).resume().unwrap(), ["Ana", "Bo"]);
    let mut night = night_with(&[crate::MARKS, crate::MARKS]);
    night.finish();
    assert_eq!(night.resume(), None);
}
