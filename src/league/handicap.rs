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
}

impl HandicapTerms {
    /// The commonest terms, 90% of 220.
    pub const USUAL: Self = Self { base: 220, percent: 90 };

    /// The terms "`percent`% of `base`".
    pub fn new(base: u16, percent: u16) -> Self {
        Self { base, percent }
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
/// average and from the result, which is never below 0.
///
/// ```
/// use pins_and_paws::league::{HandicapTerms, handicap};
///
/// assert_eq!(handicap(180.8, HandicapTerms::new(220, 90)), Ok(36));
/// ```
///
/// # Errors
/// If the average or the terms are out of range.
pub fn handicap(average: f64, terms: HandicapTerms) -> Result<u16, HandicapError> {
    if !(0.0..=f64::from(PERFECT_GAME)).contains(&average) {
        Err(HandicapError::InvalidAverage { limit: PERFECT_GAME })
    } else if terms.base > PERFECT_GAME {
        Err(HandicapError::InvalidBase { limit: PERFECT_GAME })
    } else if terms.percent > HIGHEST_PERCENT {
        Err(HandicapError::InvalidPercent { limit: HIGHEST_PERCENT })
    } else {
        Ok(terms.base.saturating_sub(average as u16) * terms.percent / 100)
    }
}
