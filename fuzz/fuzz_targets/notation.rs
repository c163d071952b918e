#![no_main]

use pins_and_paws::bowling::{Game, NoTap, Rules, Scoring};

libfuzzer_sys::fuzz_target!(|input: (u8, &str)| {
    let (choice, text) = input;
    let scoring = if choice & 16 == 0 { Scoring::Traditional } else { Scoring::CurrentFrame };
    let rules = Rules::default().with_scoring(scoring).with_no_tap(NoTap::new(choice & 15));

    match Game::parse(text, rules) {
        Ok(game) => {
            assert!(game.total() <= game.max() && game.max() <= 300);
            assert_eq!(Game::parse(&game.to_string(), rules).unwrap().sums(), game.sums());
        }
        Err(error) => assert!(
            error.offset.is_none_or(|offset| (offset as usize) < text.encode_utf16().count())
        ),
    }

    let mut game = Game::parse("X 7", rules).unwrap();
    if let Ok(corrected) = game.replace_frame_with_text(1, text) {
        assert_eq!(corrected.balls().last(), game.balls().last());
    }
    let added = game.bowl_mark(text).is_ok();
    assert_eq!(game.throws().len(), 2 + usize::from(added));
});
