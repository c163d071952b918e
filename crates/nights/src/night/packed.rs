//! A game's balls as one short text, with nothing lost: `10 7 3 F 9 S8 1 L7X LX`.
//!
//! A number is a count, `F` a foul, `S8` a split whose pins are not known, and `L` a leave: the
//! pins left standing, with `X` for pin 10. One text crosses from JavaScript far faster than a list.

use super::NightError;
use pins_and_paws::bowling::{Ball, Game, PINS, PinSet, Rules};

const TEN_PIN: char = 'X';

pub(super) fn pack(game: &Game) -> String {
    let digit = |number: u8| char::from_digit(number.into(), 10).unwrap_or(TEN_PIN);
    let mut text = String::new();
    for ball in game.balls() {
        if !text.is_empty() {
            text.push(' ');
        }
        match ball {
            Ball::Pins(PINS) => text.push_str("10"),
            Ball::Pins(pins) => text.push(digit(pins)),
            Ball::Foul => text.push('F'),
            Ball::Split(pins) => text.extend(['S', digit(pins)]),
            Ball::Standing(pins) => text.extend(std::iter::once('L').chain(pins.iter().map(digit))),
            _ => unreachable!("a new kind of ball needs a new version of the night"),
        }
    }
    text
}

pub(super) fn unpack(text: &str, rules: Rules) -> Result<Game, NightError> {
    let mut game = Game::new(rules);
    if !text.is_empty() {
        for token in text.as_bytes().split(|&byte| byte == b' ') {
            game.bowl(read_ball(token).ok_or(NightError::DamagedNight {})?)?;
        }
    }
    Ok(game)
}

fn read_ball(token: &[u8]) -> Option<Ball> {
    // Any other byte becomes a number that is no pin.
    let pin = |&byte: &u8| match byte {
        b'1'..=b'9' => byte - b'0',
        _ if char::from(byte) == TEN_PIN => PINS,
        _ => 0,
    };
    match token {
        b"10" => Some(Ball::Pins(PINS)),
        b"F" => Some(Ball::Foul),
        [digit @ b'0'..=b'9'] => Some(Ball::Pins(digit - b'0')),
        [b'S', digit @ b'0'..=b'9'] => Some(Ball::Split(digit - b'0')),
        [b'L', pins @ ..] => PinSet::new(pins.iter().map(pin)).map(Ball::Standing),
        _ => None,
    }
}
