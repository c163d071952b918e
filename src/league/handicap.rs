use std::ops::Not;

use serde::{Deserialize, Serialize};

use crate::bowling::PERFECT_GAME;

pub(super) const HIGHEST_PERCENT: u16 = 200;
/// The largest handicap that any terms can give.
pub const MAX_HANDICAP: u16 = PERFECT_GAME * HIGHEST_PERCENT / 100;

/// A league's terms: a bowler gets `percent` of the gap between their average and `base`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "_typescript", derive(tsify::Tsify))]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct HandicapTerms {
    /// The average that gets no handicap, 300 at most.
    pub base: u16,
    /// The share of the gap that is given, 200 at most.
    pub percent: u16,
    /// No handicap is above this.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub max: Option<u16>,
    /// Whether an average above the base gives a handicap below 0.
    #[serde(default, skip_serializing_if = "Not::not")]
    pub negative: bool,
}

/// The team with the lower averages gets `percent` of the difference, in each game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "_typescript", derive(tsify::Tsify))]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct TeamHandicap {
    /// 200 at most.
    pub percent: u16,
    /// The most that a team gets in a game.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub max: Option<u16>,
}

impl TeamHandicap {
    /// For a team whose averages add up to `own`. The fraction is dropped.
    pub fn pins(self, own: u32, opponents: u32) -> u32 {
        let share = opponents.saturating_sub(own) * u32::from(self.percent) / 100;
        self.max.map_or(share, |max| share.min(max.into()))
    }
}

impl HandicapTerms {
    /// The commonest terms, 90% of 220.
    pub const USUAL: Self = Self::new(220, 90);

    /// The terms "`percent`% of `base`".
    pub const fn new(base: u16, percent: u16) -> Self {
        Self { base, percent, max: None, negative: false }
    }
}

/// Why a handicap could not be worked out.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, thiserror::Error)]
#[cfg_attr(feature = "_typescript", derive(tsify::Tsify))]
#[serde(tag = "code", content = "details", rename_all = "kebab-case")]
#[non_exhaustive]
#[allow(missing_docs, reason = "each variant's summary explains its fields")]
pub enum HandicapError {
    /// The average is not from 0 to `limit`.
    #[error("The average is out of range. Give one from 0 to {limit}.")]
    InvalidAverage { limit: u16 },
    /// The base is above `limit`.
    #[error("The base is out of range. Give one from 0 to {limit}.")]
    InvalidBase { limit: u16 },
    /// The percentage is above `limit`.
    #[error("The percentage is out of range. Give one from 0 to {limit}.")]
    InvalidPercent { limit: u16 },
}

/// The pins added to each game of a bowler with this average. Fractions are dropped, from the
/// average and from the result, which is below 0 only if the terms allow that.
///
/// ```
/// use pins_and_paws::league::{HandicapTerms, handicap};
///
/// assert_eq!(handicap(180.8, HandicapTerms::new(220, 90)), Ok(36));
/// ```
///
/// # Errors
/// If the average or the terms are out of range.
pub fn handicap(average: f64, terms: HandicapTerms) -> Result<i16, HandicapError> {
    if !(0.0..=f64::from(PERFECT_GAME)).contains(&average) {
        Err(HandicapError::InvalidAverage { limit: PERFECT_GAME })
    } else if terms.base > PERFECT_GAME {
        Err(HandicapError::InvalidBase { limit: PERFECT_GAME })
    } else if terms.percent > HIGHEST_PERCENT {
        Err(HandicapError::InvalidPercent { limit: HIGHEST_PERCENT })
    } else {
        let pins = (i32::from(terms.base) - average as i32) * i32::from(terms.percent) / 100;
        let least = if terms.negative { i32::MIN } else { 0 };
        Ok(pins.clamp(least, terms.max.unwrap_or(MAX_HANDICAP).into()) as i16)
    }
}
