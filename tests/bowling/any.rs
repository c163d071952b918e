//! Random games.

use pins_and_paws::bowling::{Ball, Game, NoTap, PinSet, Rules, Scoring};
use proptest::prelude::*;

pub fn any_rules() -> impl Strategy<Value = Rules> {
    (prop_oneof![Just(Scoring::Traditional), Just(Scoring::CurrentFrame)], 4..10u8).prop_map(
        |(scoring, count)| Rules::default().with_scoring(scoring).with_no_tap(NoTap::new(count)),
    )
}

fn any_ball() -> impl Strategy<Value = Ball> {
    prop_oneof![
        4 => (0..=10u8).prop_map(Ball::Pins),
        2 => Just(Ball::Pins(10)),
        1 => Just(Ball::Foul),
        1 => (1..=8u8).prop_map(Ball::Split),
        2 => prop::collection::btree_set(1..=10u8, 0..5).prop_map(|pins| Ball::Standing(PinSet::new(pins).unwrap())),
    ]
}

/// Whole and partial games, made of those random balls that the rules accept.
pub fn any_game() -> impl Strategy<Value = Game> {
    (any_rules(), prop::collection::vec(any_ball(), 0..60)).prop_map(|(rules, balls)| {
        let mut game = Game::new(rules);
        for ball in balls {
            game.bowl(ball).ok();
        }
        game
    })
}
