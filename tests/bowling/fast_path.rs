//! The fast path to a total, held against the full reader.

use pins_and_paws::bowling::{Game, Rules, total_of_plain_marks};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use crate::any::any_game;

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 1000, rng_seed: RngSeed::Fixed(133), failure_persistence: None, ..ProptestConfig::default()
    })]

    #[test]
    fn the_fast_path_takes_all_canonical_notation(game in any_game()) {
        if let Ok(game) = Game::from_balls(game.balls(), Rules::default()) {
            prop_assert_eq!(total_of_plain_marks(&game.to_string()), Some(game.total()));
        }
    }

    #[test]
    fn the_fast_path_agrees_with_the_reader_after_any_slip(game in any_game(), place in 0..50usize) {
        let text = game.to_string();
        let (before, after) = text.split_at(place % (text.len() + 1));
        for slip in "0123456789X/-F() ".chars().map(String::from).chain([String::new()]) {
            for rest in [after, after.get(1..).unwrap_or_default(), ""] {
                let text = format!("{before}{slip}{rest}");
                if let Some(total) = total_of_plain_marks(&text) {
                    prop_assert_eq!(Game::parse(&text, Rules::default()).map(|game| game.total()), Ok(total), "{}", text);
                }
            }
        }
    }
}
