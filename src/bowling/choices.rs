use serde::Serialize;

use super::{Ball, Mark, PINS, PinSet, Position};

/// What the next ball may be. A foul is always possible too.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "_typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct BallChoices {
    /// Every legal count, from 0 up.
    pub counts: Vec<CountChoice>,
    /// Whether the ball is the first at a full rack.
    pub opens_rack: bool,
    /// The pins that it may leave standing: those not known to be down.
    #[cfg_attr(feature = "_typescript", tsify(type = "number[]"))]
    pub maybe_standing: PinSet,
}

/// A legal count for the next ball.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "_typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct CountChoice {
    /// The pins knocked down.
    pub pins: u8,
    /// The mark that the card would show.
    #[cfg_attr(feature = "_typescript", tsify(type = "string"))]
    pub mark: Mark,
    /// Whether this count can be marked as a split.
    pub can_split: bool,
}

impl Position {
    /// What the next ball may be, or `None` when the game is over.
    pub fn choices(self) -> Option<BallChoices> {
        let counts = (0..=PINS).filter_map(|pins| {
            let (_, throw) = self.bowl(Ball::Pins(pins)).ok()?;
            let can_split = self.bowl(Ball::Split(pins)).is_ok_and(|(_, throw)| throw.split);
            Some(CountChoice { pins, mark: throw.mark, can_split })
        });
        (!self.is_over()).then(|| BallChoices {
            counts: counts.collect(),
            opens_rack: self.opens_rack(),
            maybe_standing: self.maybe_standing(),
        })
    }
}
