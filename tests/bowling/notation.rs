use pins_and_paws::bowling::{Cause, Game, MAX_TEXT_LENGTH, Reading, Rules};

use crate::{code, game, game_under, no_tap, tenth};

#[test]
fn every_spelling_of_a_game_reads_the_same() {
    for text in [
        "X 7/ 9- (8)1 F2",
        "x7/9-s81f2",
        "×\u{a0}73\t9G\n⑧1\r\nF2 ",
        "|╳|7/|9–|S81|F2|",
        "\u{feff}\u{200f}X، ۷/؛ ٩−; (８)۱\u{200e},F۲",
        "10, 7, 3, 9, 0, (8), 1, F, 2",
        "10,,7,/,9,-,S8,1,F,2,,,",
        " [10 7 3 9 0 ⑧ 1 f 2] ",
        "X,,7/,90,(8)1,F2",
    ] {
        assert_eq!(game(text).to_string(), "X 7/ 9- (8)1 F2", "{text:?}");
    }
}

#[test]
fn one_reading_is_chosen_for_the_whole_text() {
    assert_eq!(["10, 7, /", "X 9", "[11]", "", "10 (8) 1"].map(Reading::of), [Reading::Balls; 5]);
    assert_eq!(["X 72", "11", "07", "X7", "? 72"].map(Reading::of), [Reading::Frames; 5]);
    assert_eq!(game("0 10").to_string(), "-/");
    assert_eq!(game("910").to_string(), "9/ -");
    assert_eq!(game("7/9-7-X").to_string(), "7/ 9- 7- X");
}

#[test]
fn the_balls_of_the_tenth_may_stand_apart() {
    for balls in ["7/3", "7/ 3", "7 / 3", "7/||3"] {
        assert_eq!(game(&tenth(balls)).to_string(), tenth("7/3"));
    }
}

#[test]
fn a_refusal_has_its_code_frame_ball_and_offset() {
    for (text, expected, place) in [
        ("43 56", "too-many-pins", (2, 2, 4)),
        ("[11]", "too-many-pins", (1, 1, 1)),
        ("/5", "spare-on-first-ball", (1, 1, 0)),
        ("FX", "strike-on-second-ball", (1, 2, 1)),
        ("X 7 81", "frame-cut-short", (2, 2, 2)),
        ("X 10 72", "ambiguous-ten", (2, 1, 2)),
        ("X 7-2", "ambiguous-frame", (2, 1, 2)),
        ("(7)/3 X", "ambiguous-frame", (1, 1, 0)),
        ("X — 5", "ambiguous-dash", (2, 1, 2)),
        ("7,,2", "empty-cell", (1, 2, 2)),
        ("10,,,2", "empty-cell", (2, 1, 4)),
        (",7,2", "empty-cell", (1, 1, 0)),
        ("7/||81", "empty-cell", (2, 1, 3)),
        ("(9)/", "impossible-split", (1, 1, 0)),
        ("(10)", "impossible-split", (1, 1, 0)),
        ("1S8", "split-on-second-ball", (1, 2, 1)),
        ("X 7? 9-", "unknown-mark", (2, 2, 3)),
        ("10, 7, 2, ?", "unknown-mark", (3, 1, 10)),
        ("10, 3.5", "unknown-mark", (2, 1, 5)),
        ("\u{200f}۷۲ 🎳", "unknown-mark", (2, 1, 4)),
        ("7]", "unknown-mark", (1, 2, 1)),
        ("[7] 2", "unknown-mark", (1, 2, 4)),
        ("S", "unknown-mark", (1, 1, 0)),
        ("[7/]", "not-one-ball", (1, 1, 1)),
        ("[07]", "not-one-ball", (1, 1, 1)),
        ("[7, 2", "unclosed-bracket", (2, 1, 0)),
        ("(81", "unclosed-bracket", (1, 1, 0)),
        ("(20)", "unclosed-bracket", (1, 1, 0)),
        (&tenth("X56"), "too-many-pins", (10, 3, 29)),
        (&tenth("X10"), "ambiguous-ten", (10, 2, 28)),
        (&tenth("54/"), "game-over", (10, 3, 29)),
        (&tenth("5410"), "game-over", (10, 3, 29)),
        (&tenth("7/,,3"), "empty-cell", (10, 3, 30)),
    ] {
        let error = Game::parse(text, Rules::default()).unwrap_err();
        let found = (error.frame.unwrap(), error.ball.unwrap(), error.offset.unwrap());
        assert_eq!((code(error).as_str(), found), (expected, place), "{text:?}");
    }
}

#[test]
fn a_refusal_names_the_stray_character_whole() {
    let error = Game::parse("X 🎳", Rules::default()).unwrap_err();
    assert_eq!(error.cause, Cause::UnknownMark { character: '🎳' });
}

#[test]
fn a_no_tap_strike_is_never_written_with_a_second_ball() {
    for text in ["9-", "9/", "X 91", "9F", &tenth("X9-")] {
        assert_eq!(
            Game::parse(text, no_tap(9)).unwrap_err().cause,
            Cause::NoTapStrike { pins: 9 },
            "{text:?}"
        );
    }
    assert_eq!(Game::parse("S81", no_tap(8)).unwrap_err().cause, Cause::NoTapStrike { pins: 8 });
    assert_eq!(Game::parse("X 82", no_tap(8)).unwrap_err().cause, Cause::NoTapStrike { pins: 8 });
    for text in ["9 81", "981", "9, 8, 1"] {
        assert_eq!(game_under(text, no_tap(9)).to_string(), "X 81");
    }
}

#[test]
fn a_typed_key_adds_one_ball_or_nothing() {
    let mut played = game("");
    for key in ["x", "۷", "/", " 10 ", "(8)"] {
        played.bowl_mark(key).unwrap();
    }
    for key in ["", "11", "1 1", "X", "?"] {
        assert!(played.bowl_mark(key).is_err(), "{key:?}");
    }
    assert_eq!(played.to_string(), "X 7/ X (8)");
}

#[test]
fn text_is_read_up_to_its_limit() {
    let at_limit = "\u{2003}".repeat(MAX_TEXT_LENGTH as usize);
    assert_eq!(game(&at_limit), game(""));
    let error = Game::parse(&(at_limit + "X"), Rules::default()).unwrap_err();
    assert_eq!(error.cause, Cause::TextTooLong { limit: 2000 });
    assert_eq!(game(&" ".repeat(2000)), game(""));
    assert_eq!(Game::parse(&" ".repeat(2001), Rules::default()).unwrap_err(), error);
}
