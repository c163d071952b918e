use pins_and_paws::bowling::{Ball, Game, NoTap, PinSet, Rules, Scoring, total_of_plain_marks};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

fn any_rules() -> impl Strategy<Value = Rules> {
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
fn any_game() -> impl Strategy<Value = Game> {
    (any_rules(), prop::collection::vec(any_ball(), 0..60)).prop_map(|(rules, balls)| {
        let mut game = Game::new(rules);
        for ball in balls {
            game.bowl(ball).ok();
        }
        game
    })
}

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
    fn the_short_cut_takes_all_canonical_notation(game in any_game()) {
        if let Ok(game) = Game::from_balls(game.balls(), Rules::default()) {
            prop_assert_eq!(total_of_plain_marks(&game.to_string()), Some(game.total()));
        }
    }

    #[test]
    fn the_short_cut_agrees_with_the_reader_after_any_slip(game in any_game(), place in 0..50usize) {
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
