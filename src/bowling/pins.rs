use serde::de::{self, Deserialize, Deserializer, Unexpected};
use serde::ser::{Serialize, Serializer};

use super::PINS;

/// A set of pins, numbered from the head pin: 1; 2-3; 4-5-6; 7-8-9-10.
///
/// ```
/// use pins_and_paws::bowling::PinSet;
///
/// assert!(PinSet::new([7, 10]).unwrap().is_split());
/// assert!(!PinSet::new([2, 8]).unwrap().is_split());
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct PinSet(u16);

const HEAD_PIN: u8 = 1;
/// The column of each pin from left to right, starting with pin 1.
const COLUMNS: [u8; PINS as usize] = [3, 2, 4, 1, 3, 5, 0, 2, 4, 6];
/// Two pins side by side, and the pin just ahead of both.
const NEIGHBOURS: [[u8; 3]; 6] =
    [[2, 3, 1], [4, 5, 2], [5, 6, 3], [7, 8, 4], [8, 9, 5], [9, 10, 6]];

impl PinSet {
    /// A full rack.
    pub const ALL: Self = Self((1 << PINS) - 1);
    pub(super) const BEHIND_HEAD_PIN: Self = Self(Self::ALL.0 & !1);
    const EXPECTED: &str = "a list of pins from 1 to 10, with none repeated";

    /// The set of these pins, or `None` if one is repeated or is not from 1 to 10.
    pub fn new(pins: impl IntoIterator<Item = u8>) -> Option<Self> {
        pins.into_iter().try_fold(Self::default(), |set, pin| {
            (Self::ALL.contains(pin) && !set.contains(pin)).then(|| Self(set.0 | 1 << (pin - 1)))
        })
    }

    /// Whether this pin is in the set.
    pub fn contains(self, pin: u8) -> bool {
        (1..=PINS).contains(&pin) && self.0 >> (pin - 1) & 1 == 1
    }

    /// How many pins are in the set.
    pub fn count(self) -> u8 {
        self.0.count_ones() as u8
    }

    /// The pins, lowest number first.
    pub fn iter(self) -> impl Iterator<Item = u8> {
        (1..=PINS).filter(move |&pin| self.contains(pin))
    }

    /// Whether these pins, left by a rack's first ball, are a split.
    pub fn is_split(self) -> bool {
        !self.contains(HEAD_PIN) && (self.has_empty_column() || self.has_unguarded_neighbours())
    }

    fn has_empty_column(self) -> bool {
        let occupied =
            self.iter().fold(0u8, |columns, pin| columns | 1 << COLUMNS[usize::from(pin - 1)]);
        occupied.leading_zeros() + occupied.count_ones() + occupied.trailing_zeros() < u8::BITS
    }

    fn has_unguarded_neighbours(self) -> bool {
        NEIGHBOURS.iter().any(|&[left, right, ahead]| {
            self.contains(left) && self.contains(right) && !self.contains(ahead)
        })
    }
}

impl Serialize for PinSet {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(self.iter())
    }
}

impl<'de> Deserialize<'de> for PinSet {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        Vec::<u8>::deserialize(deserializer)
            .ok()
            .and_then(Self::new)
            .ok_or_else(|| de::Error::invalid_value(Unexpected::Seq, &Self::EXPECTED))
    }
}
