use pins_and_paws::bowling::{Ball, Cause, FrameKind, Game, Rules};
use serde_json::json;

use crate::{current_frame, game, game_under, no_tap, running, tenth};

#[test]
fn the_worked_example_runs_to_133() {
    assert_eq!(running(&game("14 45 6/ 5/ X 01")), [5, 14, 29, 49, 60, 61].map(Some));
    let whole = game("14 45 6/ 5/ X 01 7/ 6/ X 2/6");
    assert_eq!(running(&whole), [5, 14, 29, 49, 60, 61, 77, 97, 117, 133].map(Some));
    assert_eq!((whole.total(), whole.max(), whole.is_complete()), (133, 133, true));
}

#[test]
fn fouls_score_nothing_and_splits_score_their_pins() {
    assert_eq!(game("X X X 72 (8)/ F9 X 7/ 9- XX8").total(), 180);
    assert_eq!(game("F/ 7F").total(), 24);
}

#[test]
fn a_card_has_the_documented_shape() {
    let ball =
        |pins, mark, split| json!({ "pins": pins, "mark": mark, "split": split, "standing": null });
    assert_eq!(
        serde_json::to_value(game("X (8)1 F").scorecard()).unwrap(),
        json!({
            "frames": [
                { "kind": "strike", "balls": [ball(10, "X", false)], "bonus": [8, 1], "score": 19, "running": 19 },
                { "kind": "open", "balls": [ball(8, "8", true), ball(1, "1", false)], "bonus": [], "score": 9, "running": 28 },
                { "kind": "unfinished", "balls": [ball(0, "F", false)], "bonus": [], "score": null, "running": null },
            ],
            "total": 28, "max": 258, "complete": false,
            "next": { "frame": 3, "ball": 2, "pinsUp": 10 },
            "balls": [10, { "pins": 8, "split": true }, 1, "F"],
            "notation": "X (8)1 F",
        })
    );
}

#[test]
fn a_spare_before_a_strike_takes_one_ball() {
    assert_eq!(running(&game("5/ X 6-")), [20, 36, 42].map(Some));
}

#[test]
fn a_ninth_frame_strike_takes_both_balls_from_the_tenth() {
    let card = game("-- -- -- -- -- -- -- -- X X72").scorecard();
    assert_eq!((&card.frames[8].bonus, card.frames[8].score), (&vec![10, 7], Some(27)));
    assert_eq!((&card.frames[9].bonus, card.frames[9].score), (&vec![], Some(19)));
}

#[test]
fn the_tenth_resets_the_rack_only_when_it_is_cleared() {
    let pins_up = |balls| game(&tenth(balls)).scorecard().next.map(|next| next.pins_up);
    assert_eq!(
        ["X", "XX", "X7", "7/", "7", "XF", "F/"].map(pins_up),
        [10, 10, 3, 10, 3, 10, 10].map(Some)
    );
    assert_eq!(["72", "7-", "XXX", "X7/", "X7-", "7/-", "F/7", "XF/"].map(pins_up), [None; 8]);
}

#[test]
fn a_tenth_frame_is_named_for_its_first_rack() {
    let kind = |balls| game(&tenth(balls)).scorecard().frames[9].kind;
    assert_eq!(
        ["X", "X7/", "7/X", "72", "7"].map(kind),
        [
            FrameKind::Strike,
            FrameKind::Strike,
            FrameKind::Spare,
            FrameKind::Open,
            FrameKind::Unfinished
        ]
    );
}

#[test]
fn a_refused_ball_changes_nothing() {
    let mut played = game("7");
    let error = played.bowl(Ball::Pins(4)).unwrap_err();
    assert_eq!(
        (error.cause, error.frame, error.ball),
        (Cause::TooManyPins { pins: 4, pins_up: 3 }, Some(1), Some(2))
    );
    assert_eq!(
        error.to_string(),
        "Frame 1, ball 2: 4 pins cannot fall with 3 standing. Enter 0 to 3."
    );
    assert_eq!(played, game("7"));
    assert_eq!(game(&tenth("72")).bowl(Ball::Pins(0)).unwrap_err().cause, Cause::GameOver {});
}

#[test]
fn no_tap_counts_only_on_a_racks_first_ball() {
    let played = Game::from_balls([9, 0, 9, 8, 1].map(Ball::Pins), no_tap(9)).unwrap();
    assert_eq!((played.to_string().as_str(), played.total()), ("X -9 81", 37));
    assert_eq!(played.balls().next(), Some(Ball::Pins(9)));
    assert_eq!(Game::from_balls([7; 12].map(Ball::Pins), no_tap(7)).unwrap().total(), 300);
    assert_eq!(game_under("F9", no_tap(9)).total(), 9);
}

#[test]
fn current_frame_scoring_settles_each_frame_at_once() {
    let played = game_under("X 7/ 9- F/", current_frame());
    assert_eq!(running(&played), [30, 47, 56, 66].map(Some));
    assert!(played.scorecard().frames.iter().all(|frame| frame.bonus.is_empty()));
    assert!(game_under(&tenth("X"), current_frame()).is_complete());
    assert!(game_under(&tenth("7/"), current_frame()).is_complete());
    assert_eq!(game_under("7", current_frame()).max(), 287);
}

#[test]
fn sums_name_the_balls_that_a_frame_adds_or_waits_for() {
    let sums = game("9- X X 7").sums();
    let added = |frame: usize| {
        sums[frame].added.iter().map(|b| (b.frame, b.ball, b.pins)).collect::<Vec<_>>()
    };
    assert_eq!(
        (sums[1].base, added(1), sums[1].before),
        (10, vec![(3, 1, 10), (4, 1, 7)], Some(9))
    );
    assert_eq!(sums.iter().map(|sum| sum.waiting_for).collect::<Vec<_>>(), [0, 0, 1, 1]);
    assert_eq!((sums[3].base, sums[3].before), (7, None));

    let last = game(&tenth("X7/")).sums().remove(9);
    assert_eq!(
        last.added.iter().map(|b| (b.frame, b.ball, b.pins)).collect::<Vec<_>>(),
        [(10, 2, 7), (10, 3, 3)]
    );
}

#[test]
fn choices_offer_just_the_legal_counts() {
    let offered = |text: &str, rules| {
        let counts = game_under(text, rules).position().choices().unwrap().counts;
        let marks: String = counts.iter().map(|count| char::from(count.mark)).collect();
        (marks, counts.iter().filter(|count| count.can_split).count())
    };
    assert_eq!(offered("", Rules::default()), ("-123456789X".into(), 8));
    assert_eq!(offered("7", Rules::default()), ("-12/".into(), 0));
    assert_eq!(offered("F", Rules::default()), ("-123456789/".into(), 0));
    assert_eq!(offered("", no_tap(8)), ("-1234567XXX".into(), 7));
    assert_eq!(game(&tenth("--")).position().choices(), None);
}

#[test]
fn a_ball_is_read_from_each_of_its_json_forms() {
    let read = |ball| serde_json::from_value::<Ball>(ball).map_err(|error| error.to_string());
    assert_eq!(read(json!({ "pins": 8, "split": true })), Ok(Ball::Split(8)));
    assert_eq!(read(json!({ "pins": 8, "split": false })), Ok(Ball::Pins(8)));
    assert_eq!(read(json!("F")), Ok(Ball::Foul));
    assert!(read(json!({ "pins": 8 })).unwrap_err().contains("{ pins, split } or { standing }"));
}

#[test]
fn a_short_game_ends_with_a_fifth_frame_that_is_bowled_as_a_tenth() {
    let short = Rules::default().with_short(true);
    let ends =
        |text, rules| Game::parse(text, rules).map(|game| (game.total(), game.is_complete())).ok();
    assert_eq!(ends("X X X X X X X", short), Some((150, true)));
    assert_eq!(ends("9- 9- 9- 9- 7/ 3", short), Some((49, true)));
    assert_eq!(ends("9- 9- 9- 9- 7/", short), Some((46, false)));
    assert_eq!(ends("9- 9- 9- 9- 72 3", short), None);
    assert_eq!(ends("X X X X X", current_frame().with_short(true)), Some((150, true)));
    assert_eq!(Game::new(short).max(), 150);
}
