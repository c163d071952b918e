use std::iter::Sum;
use std::ops::{Add, AddAssign};

use serde::de::{Error, Unexpected};
use serde::{Deserialize, Deserializer, Serialize, Serializer};

/// Half a point can be shared evenly among up to eight teams.
const PARTS: u64 = 1680;
const QUARTER: u64 = PARTS / 4;
const MOST: f64 = 1000.0;

/// A number of points, exact to the share that a tie gives.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "_typescript", derive(tsify::Tsify), tsify(type = "number"))]
pub struct Points(u64);

impl Points {
    /// No points.
    pub const NONE: Self = Self(0);
    /// One point.
    pub const ONE: Self = Self(PARTS);

    /// `None` unless it is a whole number of quarters, from 0 to 1,000.
    pub fn new(points: f64) -> Option<Self> {
        let quarters = points * 4.0;
        let is_exact = f64::from(quarters as u32) == quarters;
        (is_exact && points <= MOST).then_some(Self(u64::from(quarters as u32) * QUARTER))
    }

    /// The number, if it has no fraction.
    pub fn whole(self) -> Option<u32> {
        self.0.is_multiple_of(PARTS).then_some((self.0 / PARTS) as u32)
    }

    pub(super) fn is_none(&self) -> bool {
        self.0 == 0
    }

    /// Whether it is in wholes or halves.
    pub fn can_be_split(self) -> bool {
        self.0.is_multiple_of(2 * QUARTER)
    }

    pub(super) fn share(self, among: usize) -> Self {
        Self(self.0 / among as u64)
    }

    pub(super) fn times(self, count: usize) -> Self {
        Self(self.0 * count as u64)
    }

    pub(crate) fn less(self, other: Self) -> Option<Self> {
        self.0.checked_sub(other.0).map(Self)
    }
}

impl From<u8> for Points {
    fn from(points: u8) -> Self {
        Self(u64::from(points) * PARTS)
    }
}

impl From<Points> for f64 {
    fn from(points: Points) -> Self {
        points.0 as Self / PARTS as Self
    }
}

impl Add for Points {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self(self.0 + other.0)
    }
}

impl AddAssign for Points {
    fn add_assign(&mut self, other: Self) {
        self.0 += other.0;
    }
}

impl Sum for Points {
    fn sum<Parts: Iterator<Item = Self>>(parts: Parts) -> Self {
        parts.fold(Self::NONE, Add::add)
    }
}

impl Serialize for Points {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        match self.whole() {
            Some(whole) => serializer.serialize_u32(whole),
            None => serializer.serialize_f64((*self).into()),
        }
    }
}

impl<'de> Deserialize<'de> for Points {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let points = f64::deserialize(deserializer)?;
        let expected = &"points from 0 to 1000, in wholes, halves or quarters";
        Self::new(points).ok_or_else(|| Error::invalid_value(Unexpected::Float(points), expected))
    }
}
