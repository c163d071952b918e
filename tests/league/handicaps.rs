use pins_and_paws::league::names::{name_key, tidy_name};
use pins_and_paws::league::{HandicapTerms, handicap};

use crate::code;

#[test]
fn a_handicap_drops_fractions_and_is_never_negative() {
    for (average, base, percent, expected) in [
        (110.0, 200, 70, 63),
        (180.8, 220, 90, 36),
        (181.0, 220, 90, 35),
        (230.0, 220, 90, 0),
        (0.0, 300, 200, 600),
    ] {
        assert_eq!(handicap(average, HandicapTerms::new(base, percent)), Ok(expected));
    }
}

#[test]
fn impossible_averages_and_terms_are_refused() {
    let refusal = |average, base, percent| {
        code(handicap(average, HandicapTerms::new(base, percent)).unwrap_err())
    };
    for average in [-0.5, 300.5, f64::NAN, f64::INFINITY] {
        assert_eq!(refusal(average, 220, 90), "invalid-average");
    }
    assert_eq!(refusal(150.0, 301, 90), "invalid-base");
    assert_eq!(refusal(150.0, 220, 201), "invalid-percent");
}

#[test]
fn spellings_of_one_name_share_a_key() {
    for (one, other) in [
        ("ÉLISE  Roy", "élise roy"),
        ("كيان", "کیان"),
        ("علی\u{200c}رضا", "علی رضا"),
        ("\u{200f}سارا", "سارا"),
        ("ΝΙΚΟΣ", "Νικος"),
    ] {
        assert_eq!(name_key(one), name_key(other));
    }
    assert_ne!(name_key("Ana"), name_key("Anna"));
}

#[test]
fn a_tidy_name_keeps_its_letters_and_joiners() {
    assert_eq!(tidy_name(" Mary\t\n Ann \u{200f}"), "Mary Ann");
    assert_eq!(tidy_name("Di\u{2069}\u{202e} \u{2067}Lee"), "Di Lee");
    assert_eq!(tidy_name("علی\u{200c}رضا"), "علی\u{200c}رضا");
}
