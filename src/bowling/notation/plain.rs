//! A fast path to the total of the commonest text: plain marks, with one space between frames.
//!
//! The full reader takes three times as long. The tests hold the two against each other.

use crate::bowling::{Ball, Mark, PINS, Position, Rules};

/// The traditional total of a text such as `X 7/ (8)1 F9`, in one pass and with no game built.
///
/// `None` says only that the text needs the full reader, which gives the same total where this gives one.
pub fn total_of_plain_marks(text: &str) -> Option<u16> {
    let (mut position, mut total) = (Position::start(Rules::default()), 0);
    let mut rest = text.as_bytes();
    while !rest.is_empty() {
        let (ball, written);
        (ball, written, rest) = match rest {
            // `10` has two meanings.
            [b'1', b'0', ..] => return None,
            [digit @ b'0'..=b'9', rest @ ..] => (Ball::Pins(digit - b'0'), None, rest),
            [b'X', rest @ ..] => (Ball::Pins(PINS), Some(Mark::Strike), rest),
            [b'/', rest @ ..] => (Ball::Pins(position.pins_up()), Some(Mark::Spare), rest),
            [b'-', rest @ ..] => (Ball::Pins(0), None, rest),
            [b'F', rest @ ..] => (Ball::Foul, None, rest),
            [b'(', digit @ b'0'..=b'9', b')', rest @ ..] => (Ball::Split(digit - b'0'), None, rest),
            _ => return None,
        };
        let (next, throw) = position.bowl(ball).ok()?;
        if written.is_some_and(|mark| mark != throw.mark) {
            return None;
        }
        if next.frame() != position.frame() && !rest.is_empty() {
            rest = rest.strip_prefix(b" ")?;
        }
        (position, total) = (next, total + u16::from(throw.points));
    }
    Some(total)
}
