//! Hands a game's scorecard to JavaScript as one list of numbers, which `card.js` unpacks.
//!
//! Building the card's hundred or so fields through serde would cross the boundary for each.

use std::fmt::{self, Write};

use wasm_bindgen::prelude::*;

use crate::bowling::{Ball, FrameKind, FrameSum, Game, PinSet, Throw};

/// Stands for `null`, and ends a list.
const ABSENT: u16 = u16::MAX;
/// The longest card takes fewer than 270.
const MOST_NUMBERS: usize = 320;

#[wasm_bindgen(module = "/src/wasm/card.js")]
extern "C" {
    #[wasm_bindgen(js_name = unpackCard)]
    fn unpack_card(numbers: &[u16]) -> JsValue;
}

/// The same value as `write(&game.scorecard())`.
pub fn write_card(game: &Game) -> JsValue {
    let mut packed = Packed { numbers: [0; MOST_NUMBERS], length: 0 };
    for (throws, sum) in game.frames().zip(&game.sums()) {
        packed.frame(throws, sum);
    }
    packed.put([ABSENT, game.total(), game.max(), game.is_complete().into()]);
    match game.next_ball() {
        Some(next) => packed.put([1, next.frame.into(), next.ball.into(), next.pins_up.into()]),
        None => packed.put([0]),
    }
    for ball in game.balls() {
        packed.put(match ball {
            Ball::Pins(pins) => [0, pins.into()],
            Ball::Foul => [1, 0],
            Ball::Split(pins) => [2, pins.into()],
            Ball::Standing(pins) => [3, pins.bits()],
        });
    }
    packed.put([ABSENT]);
    write!(packed, "{game}").ok();
    packed.put([ABSENT]);
    unpack_card(&packed.numbers)
}

struct Packed {
    numbers: [u16; MOST_NUMBERS],
    length: usize,
}

impl Packed {
    #[inline(always)]
    fn put<const N: usize>(&mut self, numbers: [u16; N]) {
        self.numbers[self.length..self.length + N].copy_from_slice(&numbers);
        self.length += N;
    }

    fn frame(&mut self, throws: &[Throw], sum: &FrameSum) {
        self.put([match sum.kind {
            FrameKind::Strike => 0,
            FrameKind::Spare => 1,
            FrameKind::Open => 2,
            FrameKind::Unfinished => 3,
        }]);
        for throw in throws {
            let standing = throw.ball.standing().map_or(ABSENT, PinSet::bits);
            self.put([
                throw.pins.into(),
                char::from(throw.mark) as u16,
                throw.split.into(),
                standing,
            ]);
        }
        self.put([ABSENT]);
        for pins in sum.borrowed_by(throws[0].frame) {
            self.put([pins.into()]);
        }
        self.put([ABSENT, sum.score.map_or(ABSENT, u16::from), sum.running.unwrap_or(ABSENT)]);
    }
}

impl Write for Packed {
    fn write_str(&mut self, notation: &str) -> fmt::Result {
        notation.bytes().for_each(|ascii| self.put([ascii.into()]));
        Ok(())
    }
}
