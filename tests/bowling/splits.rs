use pins_and_paws::bowling::{Ball, Cause, Game, PinSet, Rules};

use crate::{game, no_tap, tenth};

fn leave(pins: &[u8]) -> PinSet {
    PinSet::new(pins.iter().copied()).unwrap()
}

fn standing(pins: &[u8]) -> Ball {
    Ball::Standing(leave(pins))
}

fn play(balls: &[Ball]) -> Result<String, Cause> {
    Game::from_balls(balls.iter().copied(), Rules::default())
        .map(|game| game.to_string())
        .map_err(|e| e.cause)
}

#[test]
fn of_the_1024_leaves_459_are_splits() {
    let leaves = (0..1024)
        .map(|bits| PinSet::new((1..=10).filter(|pin| bits >> (pin - 1) & 1 == 1)).unwrap());
    assert_eq!(leaves.filter(|leave| leave.is_split()).count(), 459);
}

#[test]
fn well_known_leaves_are_judged_as_bowlers_judge_them() {
    for split in
        [&[7, 10][..], &[4, 6], &[2, 7], &[3, 10], &[5, 6], &[2, 3], &[9, 10], &[4, 6, 7, 10]]
    {
        assert!(leave(split).is_split(), "{split:?}");
    }
    for other in [&[][..], &[7], &[2, 8], &[3, 9], &[1, 2, 10], &[2, 4, 5], &[6, 10], &[6, 9, 10]] {
        assert!(!leave(other).is_split(), "{other:?}");
    }
}

#[test]
fn a_pin_set_refuses_repeats_and_strangers() {
    assert_eq!([[7, 7], [0, 1], [1, 11]].map(PinSet::new), [None; 3]);
}

#[test]
fn only_a_racks_first_ball_leaves_a_split() {
    assert_eq!(play(&[standing(&[4, 7, 10]), standing(&[7, 10])]).unwrap(), "(7)1");
    assert_eq!(play(&[Ball::Foul, standing(&[7, 10])]).unwrap(), "F8");
    assert_eq!(play(&[Ball::Pins(1), Ball::Split(7)]), Err(Cause::SplitOnSecondBall {}));

    let mut fill = game(&tenth("XX"));
    fill.bowl(standing(&[7, 10])).unwrap();
    assert_eq!(fill.to_string(), tenth("XX(8)"));
    assert_eq!(Game::from_balls([standing(&[7, 10])], no_tap(8)).unwrap().to_string(), "X");
}

#[test]
fn the_next_ball_is_offered_the_pins_not_known_to_be_down() {
    let offered = |ball| {
        Game::from_balls([ball], Rules::default())
            .unwrap()
            .position()
            .choices()
            .unwrap()
            .maybe_standing
    };
    assert_eq!(offered(standing(&[7, 10])), leave(&[7, 10]));
    assert_eq!(offered(Ball::Split(8)), leave(&[2, 3, 4, 5, 6, 7, 8, 9, 10]));
    assert_eq!([Ball::Pins(7), Ball::Pins(10)].map(offered), [PinSet::ALL; 2]);
}

#[test]
fn pins_never_stand_up_again() {
    assert_eq!(play(&[standing(&[7, 10]), standing(&[4])]), Err(Cause::PinAlreadyDown { pin: 4 }));
    assert_eq!(play(&[Ball::Split(8), standing(&[1])]), Err(Cause::PinAlreadyDown { pin: 1 }));
    assert_eq!(
        play(&[Ball::Pins(9), standing(&[7, 10])]),
        Err(Cause::TooManyStanding { standing: 2, pins_up: 1 })
    );
    assert_eq!(play(&[Ball::Pins(7), standing(&[10]), standing(&[])]).unwrap(), "72 X");
}

#[test]
fn the_last_ball_takes_a_ring_only_where_it_can_leave_a_split() {
    let toggled = |game: Game| game.with_split_toggled().map(|game| game.to_string());
    assert_eq!(toggled(crate::game("X 8")).as_deref(), Some("X (8)"));
    assert_eq!(toggled(crate::game("X (8)")).as_deref(), Some("X 8"));
    for text in ["", "X", "9", "-", "F", "72", "(7)2"] {
        assert_eq!(toggled(crate::game(text)), None, "{text}");
    }
    assert_eq!(toggled(crate::game_under("8", crate::no_tap(8))), None);
    let leave = Ball::Standing(PinSet::new([7, 10]).unwrap());
    assert_eq!(toggled(Game::from_balls([leave], Rules::default()).unwrap()), None);
}

#[test]
fn a_leave_is_what_a_ball_at_a_full_rack_left() {
    let leaves_of = |balls: &str| {
        let balls: Vec<Ball> = serde_json::from_str(balls).unwrap();
        serde_json::json!(Game::from_balls(balls, Rules::default()).unwrap().leaves())
    };
    let two_frames = r#"[{"standing": [7, 10]}, {"standing": [7]}, {"standing": []}]"#;
    assert_eq!(leaves_of(two_frames), serde_json::json!([[[7, 10]], []]));
    let tenth = r#"[10, 10, 10, 10, 10, 10, 10, 10, 10, {"standing": [4]}, 1, {"standing": [5]}]"#;
    assert_eq!(leaves_of(tenth)[9], serde_json::json!([[4], [5]]));
}
