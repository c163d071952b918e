use pins_and_paws::bowling::{Ball, Game, Rules};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use crate::any::{any_game, any_rules};

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 1000, rng_seed: RngSeed::Fixed(133), failure_persistence: None, ..ProptestConfig::default()
    })]

    #[test]
    fn notation_reads_back(game in any_game()) {
        let read = Game::parse(&game.to_string(), game.rules()).unwrap();
        prop_assert_eq!(read.to_string(), game.to_string());
        prop_assert_eq!(read.sums(), game.sums());
    }

    #[test]
    fn the_record_reads_back_through_json(game in any_game()) {
        let stored = serde_json::to_string(&(game.scorecard().balls, game.rules())).unwrap();
        let (balls, rules): (Vec<Ball>, Rules) = serde_json::from_str(&stored).unwrap();
        prop_assert_eq!(Game::from_balls(balls, rules).unwrap(), game);
    }

    #[test]
    fn the_total_is_the_last_running_total_once_the_rest_has_missed(game in any_game()) {
        let mut missed = game.clone();
        while missed.bowl(Ball::Pins(0)).is_ok() {}
        prop_assert_eq!(missed.scorecard().frames[9].running, Some(game.total()));
    }

    #[test]
    fn the_best_score_is_that_of_the_best_next_ball(game in any_game()) {
        let after = |pins| {
            let mut next = game.clone();
            next.bowl(Ball::Pins(pins)).ok().map(|()| next.max())
        };
        prop_assert_eq!((0..=10).filter_map(after).max().unwrap_or(game.total()), game.max());
    }

    #[test]
    fn any_text_is_read_or_refused_within_its_length(text in "[0-9XxFSG/()\\[\\]|, ۷—🎳\u{200f}-]{0,40}", rules in any_rules()) {
        match Game::parse(&text, rules) {
            Ok(game) => prop_assert!(game.total() <= game.max() && game.max() <= 300),
            Err(error) => prop_assert!((error.offset.unwrap() as usize) < text.encode_utf16().count()),
        }
    }
}
