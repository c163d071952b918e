//! Reads the scorer's few kinds of argument as [`super::read`] would, in a third of the code.
//!
//! The tests hold the two readers against each other.

use wasm_bindgen::prelude::*;

use super::game::GameInput;
use super::{InputError, Limits, Plain, Refusal};
use crate::bowling::{Ball, NoTap, PinSet, Rules, Scoring};

type Read<T> = Result<T, InputError>;

/// Reads the argument called `name` with one of this module's functions.
pub fn read_as<T>(shape: fn(&Plain) -> Read<T>, value: &JsValue, name: &str) -> Result<T, Refusal> {
    let plain = Plain::copy(value, Limits::DEFAULT);
    Ok(plain.and_then(|plain| shape(&plain)).map_err(|error| error.inside(name))?)
}

pub fn game(plain: &Plain) -> Read<GameInput> {
    match plain {
        Plain::Text(text) => Ok(GameInput::Text(text.clone())),
        Plain::List(items) => {
            let mut balls = Vec::with_capacity(items.len());
            for (index, item) in items.iter().enumerate() {
                balls.push(ball(item).map_err(|error| error.at_index(index))?);
            }
            Ok(GameInput::Balls(balls))
        }
        _ => Err(expected(GameInput::EXPECTED)),
    }
}

pub fn ball(plain: &Plain) -> Read<Ball> {
    let ball = match plain {
        Plain::Text(text) => (text == "F").then_some(Ball::Foul),
        Plain::Object(entries) => described_ball(entries)?,
        _ => whole_number(plain).map(Ball::Pins),
    };
    ball.ok_or_else(|| expected(Ball::EXPECTED))
}

pub fn rules(plain: &Plain) -> Read<Rules> {
    let mut rules = Rules::default();
    let entries = match plain {
        Plain::Null => return Ok(rules),
        Plain::Object(entries) => entries,
        _ => return Err(expected("an object")),
    };
    for (key, value) in entries {
        let refuse = |what| Err(expected(what).at_key(key));
        match (key.as_str(), value) {
            ("scoring" | "noTap", Plain::Null) => {}
            ("scoring", Plain::Text(name)) if name == "traditional" => {}
            ("scoring", Plain::Text(name)) if name == "current-frame" => {
                rules.scoring = Scoring::CurrentFrame;
            }
            ("scoring", _) => return refuse(r#"one of "traditional", "current-frame""#),
            ("noTap", _) => match whole_number(value).and_then(NoTap::new) {
                None => return refuse("7, 8 or 9"),
                no_tap => rules.no_tap = no_tap,
            },
            _ => return refuse(r#"a known key, one of "scoring", "noTap""#),
        }
    }
    Ok(rules)
}

pub fn frame(plain: &Plain) -> Read<u8> {
    whole_number(plain).ok_or_else(|| expected("a whole number from 1 to 10"))
}

pub fn text(plain: &Plain) -> Read<String> {
    match plain {
        Plain::Text(text) => Ok(text.clone()),
        _ => Err(expected("a string")),
    }
}

fn described_ball(entries: &[(String, Plain)]) -> Read<Option<Ball>> {
    let (mut pins, mut split, mut standing) = (None, None, None);
    for (key, value) in entries {
        let refusal = |what| expected(what).at_key(key);
        match (key.as_str(), value) {
            ("pins" | "split" | "standing", Plain::Null) => {}
            ("pins", _) => {
                pins = Some(
                    whole_number(value).ok_or_else(|| refusal("a whole number from 0 to 10"))?,
                );
            }
            ("split", &Plain::Bool(flag)) => split = Some(flag),
            ("split", _) => return Err(refusal("a boolean")),
            ("standing", _) => {
                standing = Some(pin_set(value).ok_or_else(|| refusal(PinSet::EXPECTED))?)
            }
            _ => return Err(refusal(r#"a known key, one of "pins", "split", "standing""#)),
        }
    }
    Ok(Ball::described(pins, split, standing))
}

fn pin_set(plain: &Plain) -> Option<PinSet> {
    let Plain::List(pins) = plain else { return None };
    // There is no pin 0, so the set refuses whatever is not a whole number.
    PinSet::new(pins.iter().map(|pin| whole_number(pin).unwrap_or(0)))
}

fn whole_number(plain: &Plain) -> Option<u8> {
    let &Plain::Number(number) = plain else { return None };
    (f64::from(number as u8) == number).then_some(number as u8)
}

fn expected(what: &str) -> InputError {
    InputError::expected(&what)
}
