use std::fmt;

use serde::de::{self, Deserializer, MapAccess, Unexpected, Visitor};
use serde::{Deserialize, Serialize};

use super::PinSet;

/// One ball as it was recorded. Whether it is legal depends on the pins that it meets.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize)]
#[serde(into = "BallData")]
#[non_exhaustive]
pub enum Ball {
    /// This many pins fell.
    Pins(u8),
    /// A foul, which scores nothing.
    Foul,
    /// This many pins fell and left a split whose pins are not known.
    Split(u8),
    /// These pins were left standing.
    Standing(PinSet),
}

/// What a scorecard shows for a ball.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize)]
#[serde(into = "char")]
#[non_exhaustive]
pub enum Mark {
    /// `X`
    Strike,
    /// `/`
    Spare,
    /// `-`
    Miss,
    /// `F`
    Foul,
    /// A digit from 1 to 9.
    Count(u8),
}

/// A ball that the rules have accepted, with what it did.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Throw {
    /// The ball as it was recorded.
    pub ball: Ball,
    /// Its frame, from 1.
    pub frame: u8,
    /// The pins that it counts for: ten for a no-tap strike, and none for a foul.
    pub pins: u8,
    /// What the scorecard shows.
    pub mark: Mark,
    /// Whether it was the first ball at a full rack.
    pub opens_rack: bool,
    /// Whether it left a split.
    pub split: bool,
    /// What it added to the game's total, with the bonuses that earlier frames took from it.
    pub points: u8,
}

impl Ball {
    /// The pins left standing, if they were recorded.
    pub fn standing(self) -> Option<PinSet> {
        match self {
            Self::Standing(pins) => Some(pins),
            _ => None,
        }
    }
}

impl From<Mark> for char {
    fn from(mark: Mark) -> Self {
        match mark {
            Mark::Strike => 'X',
            Mark::Spare => '/',
            Mark::Miss => '-',
            Mark::Foul => 'F',
            Mark::Count(pins) => Self::from_digit(pins.into(), 10).unwrap_or('?'),
        }
    }
}

/// The pins knocked down, a foul, a split whose pins are not known, or the pins left standing.
#[derive(Serialize)]
#[cfg_attr(feature = "_typescript", derive(tsify::Tsify), tsify(rename = "Ball"))]
#[serde(untagged)]
enum BallData {
    Pins(u8),
    Foul(#[cfg_attr(feature = "_typescript", tsify(type = "\"F\""))] char),
    Split {
        pins: u8,
        split: bool,
    },
    Standing {
        #[cfg_attr(feature = "_typescript", tsify(type = "number[]"))]
        standing: PinSet,
    },
}

impl From<Ball> for BallData {
    fn from(ball: Ball) -> Self {
        match ball {
            Ball::Pins(pins) => Self::Pins(pins),
            Ball::Foul => Self::Foul(Mark::Foul.into()),
            Ball::Split(pins) => Self::Split { pins, split: true },
            Ball::Standing(standing) => Self::Standing { standing },
        }
    }
}

// Written by hand: a derived untagged enum would buffer its input, and name no cause when it fails.
impl<'de> Deserialize<'de> for Ball {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_any(BallVisitor)
    }
}

struct BallVisitor;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct BallFields {
    #[serde(default, deserialize_with = "count")]
    pins: Option<u8>,
    split: Option<bool>,
    standing: Option<PinSet>,
}

fn count<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Option<u8>, D::Error> {
    Option::deserialize(deserializer).map_err(|_: D::Error| {
        de::Error::invalid_value(Unexpected::Other("count"), &"a whole number from 0 to 10")
    })
}

impl<'de> Visitor<'de> for BallVisitor {
    type Value = Ball;

    fn expecting(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str(
            "a whole number of pins from 0 to 10, \"F\", { pins, split } or { standing }",
        )
    }

    fn visit_u64<E: de::Error>(self, pins: u64) -> Result<Ball, E> {
        u8::try_from(pins)
            .map(Ball::Pins)
            .map_err(|_| E::invalid_value(Unexpected::Unsigned(pins), &self))
    }

    fn visit_str<E: de::Error>(self, text: &str) -> Result<Ball, E> {
        if text == "F" {
            Ok(Ball::Foul)
        } else {
            Err(E::invalid_value(Unexpected::Str(text), &self))
        }
    }

    fn visit_map<A: MapAccess<'de>>(self, map: A) -> Result<Ball, A::Error> {
        let fields = BallFields::deserialize(de::value::MapAccessDeserializer::new(map))?;
        match (fields.pins, fields.split, fields.standing) {
            (Some(pins), Some(true), None) => Ok(Ball::Split(pins)),
            (Some(pins), Some(false), None) => Ok(Ball::Pins(pins)),
            (None, None, Some(standing)) => Ok(Ball::Standing(standing)),
            _ => Err(de::Error::invalid_value(Unexpected::Map, &self)),
        }
    }
}
