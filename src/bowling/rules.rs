use serde::de::{self, Deserializer, Unexpected};
use serde::{Deserialize, Serialize};

use super::{FRAMES, PINS};

/// How a game is scored. The default is traditional scoring, where a strike takes all ten pins.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize,
)]
#[cfg_attr(feature = "_typescript", derive(tsify::Tsify))]
#[serde(default, deny_unknown_fields, rename_all = "camelCase")]
#[non_exhaustive]
pub struct Rules {
    /// What strikes and spares are worth.
    #[serde(deserialize_with = "scoring_or_default")]
    #[cfg_attr(feature = "_typescript", tsify(type = "Scoring | null"))]
    pub scoring: Scoring,
    /// The count that passes for a strike, if it is below ten.
    #[cfg_attr(feature = "_typescript", tsify(type = "7 | 8 | 9 | null"))]
    pub no_tap: Option<NoTap>,
    /// Whether the game has five frames, of which the fifth is bowled as a tenth is.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub short: bool,
}

/// What strikes and spares are worth.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize,
)]
#[cfg_attr(feature = "_typescript", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Scoring {
    /// A strike adds the next two balls, and a spare the next one.
    #[default]
    Traditional,
    /// A strike is 30, a spare is 10 plus its own first ball, and there are no fill balls.
    CurrentFrame,
}

/// The least count with a rack's first ball that is scored as a strike.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize)]
#[serde(into = "u8")]
#[non_exhaustive]
pub enum NoTap {
    /// Seven pins or more.
    Seven = 7,
    /// Eight pins or more.
    Eight = 8,
    /// Nine pins or more.
    Nine = 9,
}

impl Rules {
    /// These rules with another kind of scoring.
    #[must_use]
    pub fn with_scoring(self, scoring: Scoring) -> Self {
        Self { scoring, ..self }
    }

    /// These rules with another no-tap count, or with none.
    #[must_use]
    pub fn with_no_tap(self, no_tap: Option<NoTap>) -> Self {
        Self { no_tap, ..self }
    }

    /// These rules for a game of five frames, or of ten.
    #[must_use]
    pub fn with_short(self, short: bool) -> Self {
        Self { short, ..self }
    }

    /// How many frames a game has.
    pub fn frames(self) -> u8 {
        if self.short { FRAMES / 2 } else { FRAMES }
    }

    /// Whether a strike or a spare in the last frame earns fill balls.
    pub fn has_fill_balls(self) -> bool {
        self.scoring == Scoring::Traditional
    }

    /// The least count with a rack's first ball that is a strike.
    pub fn strike_count(self) -> u8 {
        self.no_tap.map_or(PINS, u8::from)
    }
}

impl NoTap {
    /// The rule for a count of 7, 8 or 9.
    pub fn new(count: u8) -> Option<Self> {
        [Self::Seven, Self::Eight, Self::Nine].into_iter().find(|&rule| u8::from(rule) == count)
    }
}

impl From<NoTap> for u8 {
    fn from(rule: NoTap) -> Self {
        rule as Self
    }
}

impl<'de> Deserialize<'de> for NoTap {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let rule = u8::deserialize(deserializer).ok().and_then(Self::new);
        rule.ok_or_else(|| de::Error::invalid_value(Unexpected::Other("count"), &"7, 8 or 9"))
    }
}

fn scoring_or_default<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Scoring, D::Error> {
    Option::deserialize(deserializer).map(Option::unwrap_or_default)
}
