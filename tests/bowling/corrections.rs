use pins_and_paws::bowling::{Ball, Cause, Game, PinSet, Rules};

use crate::{game, tenth};

fn replaced(text: &str, frame: u8, balls: &str) -> Result<String, Cause> {
    game(text)
        .replace_frame_with_text(frame, balls)
        .map(|game| game.to_string())
        .map_err(|error| error.cause)
}

#[test]
fn the_other_frames_stay_as_they_were() {
    assert_eq!(replaced("72 8/ 9", 1, "X").unwrap(), "X 8/ 9");
    assert_eq!(replaced("X X 9", 2, "3, 4").unwrap(), "X 34 9");
    assert_eq!(replaced("X 7", 2, "8/").unwrap(), "X 8/");
    assert_eq!(replaced("X", 2, "8/").unwrap(), "X 8/");
}

#[test]
fn later_leaves_survive() {
    let leave = Ball::Standing(PinSet::new([7, 10]).unwrap());
    let played = Game::from_balls([Ball::Pins(10), leave], Rules::default()).unwrap();
    let corrected = played.replace_frame(1, [Ball::Pins(3), Ball::Foul]).unwrap();
    assert_eq!(corrected.balls().collect::<Vec<_>>(), [Ball::Pins(3), Ball::Foul, leave]);
}

#[test]
fn the_tenth_gains_and_loses_its_fill_balls() {
    assert_eq!(replaced(&tenth("XXX"), 10, "72").unwrap(), tenth("72"));
    assert_eq!(replaced(&tenth("72"), 10, "7/3").unwrap(), tenth("7/3"));
    assert_eq!(replaced(&tenth("72"), 10, "7/"), Err(Cause::NotOneFrame {}));
}

#[test]
fn anything_but_one_whole_frame_that_was_reached_is_refused() {
    for balls in ["", "7", "X 7", "X X"] {
        assert_eq!(replaced("72 8/ 9-", 2, balls), Err(Cause::NotOneFrame {}), "{balls:?}");
    }
    for frame in [0, 3, 11] {
        assert_eq!(replaced("X 7", frame, "X"), Err(Cause::NoSuchFrame { last: 2 }));
    }
    let error = game("72 8/").replace_frame_with_text(2, "74").unwrap_err();
    assert_eq!((error.frame, error.ball, error.offset), (Some(2), Some(2), Some(1)));
    assert!(
        game("X").replace_frame(1, []).unwrap_err().to_string().starts_with("Frame 1: These balls")
    );
}
