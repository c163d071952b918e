//! Days, in the Gregorian and Solar Hijri calendars. Only what `league` exports is promised.

use std::fmt;
use std::ops::RangeInclusive;

use serde::de::{Error, Unexpected};
use serde::{Deserialize, Deserializer, Serialize, Serializer};
use time::{Date, Month, UtcDateTime};

/// The Solar Hijri years whose leap years [`Day::from_solar_hijri`] has right.
pub const SOLAR_HIJRI_YEARS: RangeInclusive<u32> = 1300..=1500;
/// The Julian day of 0001-01-01.
const FIRST_JULIAN_DAY: i32 = 1_721_426;
/// The [`Day::number`] of 30 December 1899, from which spreadsheets count.
const SPREADSHEET_EPOCH: u32 = 693_593;
/// 1 January 1901, as spreadsheets number their days. They disagree about 1900.
const SERIAL_OF_1901: u32 = 367;
/// The [`Day::number`] of 21 March 1921, on which the Solar Hijri year 1300 began.
const START_OF_1300: u32 = 701_344;

/// A day of the Gregorian calendar, written `YYYY-MM-DD`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "_typescript", derive(tsify::Tsify), tsify(type = "string"))]
pub struct Day(Date);

impl Day {
    /// The day, if the calendar has it. Years, months and days count from 1.
    pub fn new(year: u32, month: u32, day: u32) -> Option<Self> {
        let month = Month::try_from(u8::try_from(month).ok()?).ok()?;
        Self::of(Date::from_calendar_date(year.try_into().ok()?, month, day.try_into().ok()?).ok()?)
    }

    fn of(date: Date) -> Option<Self> {
        (1..=9999).contains(&date.year()).then_some(Self(date))
    }

    /// Its year.
    #[doc(hidden)]
    pub fn year(self) -> u32 {
        self.0.year().unsigned_abs()
    }

    /// How many days it comes after 0001-01-01.
    #[doc(hidden)]
    pub fn number(self) -> u32 {
        self.0.to_julian_day().abs_diff(FIRST_JULIAN_DAY)
    }

    /// The day that has this [`number`](Self::number).
    #[doc(hidden)]
    pub fn from_number(number: u32) -> Option<Self> {
        Self::of(Date::from_julian_day(FIRST_JULIAN_DAY.checked_add_unsigned(number)?).ok()?)
    }

    /// Reads exactly `YYYY-MM-DD`.
    pub fn parse(text: &str) -> Option<Self> {
        let &[y1, y2, y3, y4, b'-', m1, m2, b'-', d1, d2] = text.as_bytes() else { return None };
        let number = |digits: &[u8]| {
            digits
                .iter()
                .try_fold(0, |sum, &digit| Some(sum * 10 + char::from(digit).to_digit(10)?))
        };
        Self::new(number(&[y1, y2, y3, y4])?, number(&[m1, m2])?, number(&[d1, d2])?)
    }

    /// The day that spreadsheets give this number, from 1901 on.
    #[doc(hidden)]
    pub fn from_serial(serial: u32) -> Option<Self> {
        Self::from_number(SPREADSHEET_EPOCH.checked_add(serial)?)
            .filter(|_| serial >= SERIAL_OF_1901)
    }

    /// The day in UTC, so many `seconds` after 1970 began.
    #[doc(hidden)]
    pub fn from_unix_time(seconds: i64) -> Option<Self> {
        Self::of(UtcDateTime::from_unix_timestamp(seconds).ok()?.date())
    }

    /// The day that comes so many `days` later.
    #[doc(hidden)]
    pub fn after(self, days: u32) -> Option<Self> {
        Self::from_number(self.number().checked_add(days)?)
    }

    /// How many days lie between the two, whichever comes first.
    #[doc(hidden)]
    pub fn days_from(self, other: Self) -> u32 {
        self.number().abs_diff(other.number())
    }

    /// The day, if the Solar Hijri calendar has it within [`SOLAR_HIJRI_YEARS`].
    #[doc(hidden)]
    pub fn from_solar_hijri(year: u32, month: u32, day: u32) -> Option<Self> {
        let in_range = SOLAR_HIJRI_YEARS.contains(&year)
            && (1..=12).contains(&month)
            && (1..=30 + u32::from(month <= 6)).contains(&day);
        let number = in_range.then(|| start_of_solar_month(year, month) + day - 1)?;
        Self::from_number(number).filter(|_| number < start_of_solar_month(year + 1, 1))
    }

    /// Its Solar Hijri year, month and day, within [`SOLAR_HIJRI_YEARS`].
    #[doc(hidden)]
    pub fn to_solar_hijri(self) -> Option<(u32, u32, u32)> {
        let has_begun = |year, month| start_of_solar_month(year, month) <= self.number();
        let (first, last) = SOLAR_HIJRI_YEARS.into_inner();
        // A Solar Hijri year begins in the Gregorian year that is 621 greater.
        let latest = self.year().checked_sub(621)?;
        let year =
            (first..=latest).rfind(|&year| has_begun(year, 1)).filter(|&year| year <= last)?;
        let month = (1..=12).rfind(|&month| has_begun(year, month))?;
        Some((year, month, self.number() - start_of_solar_month(year, month) + 1))
    }
}

/// As a [`Day::number`]. Eight years in each 33 are leap years, as in the calendar that `Intl` shows.
fn start_of_solar_month(year: u32, month: u32) -> u32 {
    let days_before = |year: u32| 365 * year + (8 * year + 21) / 33;
    START_OF_1300 + days_before(year) - days_before(1300) + 30 * (month - 1) + (month - 1).min(6)
}

impl fmt::Display for Day {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let (_, month, day) = self.0.to_calendar_date();
        write!(f, "{:04}-{:02}-{day:02}", self.year(), u8::from(month))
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
