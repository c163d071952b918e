//! Days, in the Gregorian and Solar Hijri calendars. Only what `league` exports is promised.

use std::fmt;
use std::ops::RangeInclusive;

use serde::de::{Error, Unexpected};
use serde::{Deserialize, Deserializer, Serialize, Serializer};

/// The Solar Hijri years whose leap years [`Day::from_solar_hijri`] has right.
pub const SOLAR_HIJRI_YEARS: RangeInclusive<u32> = 1300..=1500;
/// 21 March 1921, as spreadsheets number their days.
const SERIAL_OF_1300: u32 = 7751;
/// 1 January 1901, likewise.
const SERIAL_OF_1901: u32 = 367;

/// A day of the Gregorian calendar, written `YYYY-MM-DD`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "_typescript", derive(tsify::Tsify), tsify(type = "string"))]
pub struct Day {
    year: u16,
    month: u8,
    day: u8,
}

impl Day {
    /// The day, if the calendar has it. Years, months and days count from 1.
    pub fn new(year: u32, month: u32, day: u32) -> Option<Self> {
        let exists = (1..=9999).contains(&year)
            && (1..=12).contains(&month)
            && (1..=days_in(year, month)).contains(&day);
        exists.then_some(Self { year: year as u16, month: month as u8, day: day as u8 })
    }

    /// Its year.
    #[doc(hidden)]
    pub fn year(self) -> u32 {
        self.year.into()
    }

    /// How many days it comes after 0001-01-01.
    #[doc(hidden)]
    pub fn number(self) -> u32 {
        let (year, past) = (self.year(), self.year() - 1);
        let months: u32 = (1..self.month.into()).map(|month| days_in(year, month)).sum();
        365 * past + past / 4 - past / 100 + past / 400 + months + u32::from(self.day) - 1
    }

    /// Reads exactly `YYYY-MM-DD`.
    pub fn parse(text: &str) -> Option<Self> {
        let &[y1, y2, y3, y4, b'-', m1, m2, b'-', d1, d2] = text.as_bytes() else { return None };
        let number = |digits: &[u8]| {
            digits.iter().try_fold(0, |sum, &it| Some(sum * 10 + char::from(it).to_digit(10)?))
        };
        Self::new(number(&[y1, y2, y3, y4])?, number(&[m1, m2])?, number(&[d1, d2])?)
    }

    /// The day that spreadsheets give this number, from 1901 on.
    #[doc(hidden)]
    pub fn from_serial(serial: u32) -> Option<Self> {
        let (mut year, mut month, mut days) = (1901, 1, serial.checked_sub(SERIAL_OF_1901)?);
        while days >= 337 + days_in(year, 2) {
            (year, days) = (year + 1, days - 337 - days_in(year, 2));
        }
        while days >= days_in(year, month) {
            (month, days) = (month + 1, days - days_in(year, month));
        }
        Self::new(year, month, days + 1)
    }

    /// The day that comes so many `days` later, from 1901 on.
    #[doc(hidden)]
    pub fn after(self, days: u32) -> Option<Self> {
        let first = Self::new(1901, 1, 1)?.number();
        Self::from_serial(self.number().checked_sub(first)? + SERIAL_OF_1901 + days)
    }

    /// How many days lie between the two, whichever comes first.
    #[doc(hidden)]
    pub fn days_from(self, other: Self) -> u32 {
        self.number().abs_diff(other.number())
    }

    /// Eight years in each 33 are leap years, as in the calendar that `Intl` shows.
    #[doc(hidden)]
    pub fn from_solar_hijri(year: u32, month: u32, day: u32) -> Option<Self> {
        let in_range = SOLAR_HIJRI_YEARS.contains(&year)
            && (1..=12).contains(&month)
            && (1..=30 + u32::from(month <= 6)).contains(&day);
        let day_of_year = in_range.then(|| 30 * (month - 1) + (month - 1).min(6) + day - 1)?;
        let days_before = |year: u32| 365 * year + (8 * year + 21) / 33;
        let days = days_before(year) + day_of_year;
        Self::from_serial(SERIAL_OF_1300 + days - days_before(1300))
            .filter(|_| days < days_before(year + 1))
    }
}

fn days_in(year: u32, month: u32) -> u32 {
    let leap = year.is_multiple_of(4) && (!year.is_multiple_of(100) || year.is_multiple_of(400));
    match month {
        2 => 28 + u32::from(leap),
        4 | 6 | 9 | 11 => 30,
        _ => 31,
    }
}

impl fmt::Display for Day {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{:04}-{:02}-{:02}", self.year, self.month, self.day)
    }
}

impl Serialize for Day {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}

impl<'de> Deserialize<'de> for Day {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let text = String::deserialize(deserializer)?;
        Self::parse(&text)
            .ok_or_else(|| Error::invalid_value(Unexpected::Str(&text), &"a day, as YYYY-MM-DD"))
    }
}
