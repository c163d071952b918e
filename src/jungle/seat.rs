//! The two places at the table.

use std::fmt;

use serde::de::{Error, Unexpected};
use serde::{Deserialize, Deserializer, Serialize};

/// One of the two players, 0 or 1. Either may move first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize)]
#[cfg_attr(feature = "_typescript", derive(tsify::Tsify))]
#[serde(transparent)]
pub struct Seat(#[cfg_attr(feature = "_typescript", tsify(type = "0 | 1"))] u8);

impl Seat {
    /// Seat 0.
    pub const ZERO: Self = Self(0);
    /// Seat 1.
    pub const ONE: Self = Self(1);
    /// Both seats, in order.
    pub const BOTH: [Self; 2] = [Self::ZERO, Self::ONE];

    /// The seat across the table.
    #[must_use]
    pub fn other(self) -> Self {
        Self(1 - self.0)
    }

    /// 0 or 1, to index a pair.
    pub fn index(self) -> usize {
        usize::from(self.0)
    }
}

impl fmt::Display for Seat {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "seat {}", self.0)
    }
}

impl<'de> Deserialize<'de> for Seat {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        match u32::deserialize(deserializer)? {
            0 => Ok(Self::ZERO),
            1 => Ok(Self::ONE),
            other => Err(Error::invalid_value(Unexpected::Unsigned(other.into()), &"seat 0 or 1")),
        }
    }
}
