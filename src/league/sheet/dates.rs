//! Reads dates, and settles the order of day and month for a whole file.

use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};

use super::cell;
use crate::calendar::{Day, SOLAR_HIJRI_YEARS};

const MONTHS: [&str; 12] = [
    "january",
    "february",
    "march",
    "april",
    "may",
    "june",
    "july",
    "august",
    "september",
    "october",
    "november",
    "december",
];
const SOLAR_HIJRI_MONTHS: [&str; 12] = [
    "فروردین",
    "اردیبهشت",
    "خرداد",
    "تیر",
    "مرداد",
    "شهریور",
    "مهر",
    "آبان",
    "آذر",
    "دی",
    "بهمن",
    "اسفند",
];
const WEEKDAYS: [&str; 7] =
    ["monday", "tuesday", "wednesday", "thursday", "friday", "saturday", "sunday"];
const SMALL_WORDS: [&str; 14] =
    ["st", "nd", "rd", "th", "of", "at", "t", "یک", "دو", "سه", "چهار", "پنج", "جمعه", "ماه"];
const LONGEST_DATE: usize = 100;
const GREGORIAN_YEARS: RangeInclusive<u32> = 1900..=2200;

/// Which comes first in a date such as `01/02/2024`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "_typescript", derive(tsify::Tsify))]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum DateOrder {
    /// Day, month, year.
    Dmy,
    /// Month, day, year.
    Mdy,
    /// A year of two digits, month, day.
    Ymd,
    /// The same in the Solar Hijri calendar, where `03/05/22` is in 1403.
    #[serde(rename = "solar-hijri")]
    SolarHijri,
}

/// A date as it was written, with its meaning under each order. At least one of the two exists.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct WrittenDate {
    day_first: Option<Day>,
    month_first: Option<Day>,
    /// Whether it ends with its year, and names no month.
    pub needs_order: bool,
}

impl WrittenDate {
    /// Reads a cell of a date column, where a bare number is a date too.
    pub fn in_column(text: &str) -> Option<Self> {
        let day = text.split_once(['.', ',']).filter(|(day, _)| day.len() == 5);
        match cell::whole_number(day.map_or(text, |(day, _)| day)) {
            Some(serial @ 20_000..80_000) => Self::certain(Day::from_serial(serial)),
            Some(n) => Self::certain(day_of(n / 10_000, n / 100 % 100, n % 100)),
            None => Self::read(text),
        }
    }

    pub fn read(text: &str) -> Option<Self> {
        if !(6..=LONGEST_DATE).contains(&text.len()) {
            return None;
        }
        let text: String = cell::fold(text).collect();
        let (date, after_time) = without_time(&text);
        let (mut numbers, mut month) = (Vec::new(), None);
        for word in cell::words(date) {
            if let Ok(number) = word.parse::<u32>() {
                numbers.push((number, word.len()));
            } else if month.is_none() && month_named(&word).is_some() {
                month = month_named(&word);
            } else if !is_filler(&word) {
                return None;
            }
        }
        if month.is_some() && numbers.len() == 1 {
            // As in `Fri Oct 22 08:26:55 2021`.
            numbers.push((after_time.rsplit(' ').next()?.parse().ok()?, 4));
        }
        match (month, numbers.as_slice()) {
            (Some((month, solar)), &[(year, 4), (day, 1..=2)] | &[(day, 1..=2), (year, 2 | 4)]) => {
                let year = full_year(year);
                let date = day_of(year, month, day);
                Self::certain(date.filter(|_| solar == SOLAR_HIJRI_YEARS.contains(&year)))
            }
            (None, &[(year, 4), (month, 1..=2), (day, 1..=2)]) => {
                Self::certain(day_of(year, month, day))
            }
            (None, &[(first, 1..=2), (second, 1..=2), (year, 2 | 4)]) => {
                let day_first = day_of(full_year(year), second, first);
                let month_first = day_of(full_year(year), first, second);
                (day_first.is_some() || month_first.is_some()).then_some(Self {
                    day_first,
                    month_first,
                    needs_order: true,
                })
            }
            _ => None,
        }
    }

    fn certain(date: Option<Day>) -> Option<Self> {
        date.is_some().then_some(Self { day_first: date, month_first: date, needs_order: false })
    }

    pub fn under(&self, order: DateOrder) -> Option<Day> {
        match order {
            DateOrder::Dmy => self.day_first,
            DateOrder::Mdy => self.month_first,
            _ => None,
        }
    }
}

/// What a file's dates have shown of their order so far.
#[derive(Default)]
pub(super) struct OrderEvidence {
    day_first: bool,
    month_first: bool,
    matters: bool,
}

impl OrderEvidence {
    pub fn add(&mut self, date: &WrittenDate) {
        self.day_first |= date.month_first.is_none();
        self.month_first |= date.day_first.is_none();
        self.matters |= date.day_first != date.month_first;
    }

    pub fn settle(&self) -> Option<DateOrder> {
        match (self.day_first, self.month_first) {
            (true, false) => Some(DateOrder::Dmy),
            (false, true) => Some(DateOrder::Mdy),
            _ => (!self.matters).then_some(DateOrder::Dmy),
        }
    }
}

/// A day of either calendar that can be read in only one way.
pub fn read_day(text: &str) -> Option<Day> {
    WrittenDate::read(text).filter(|date| !date.needs_order)?.day_first
}

/// A day of either calendar. The year tells which.
fn day_of(year: u32, month: u32, day: u32) -> Option<Day> {
    if GREGORIAN_YEARS.contains(&year) {
        Day::new(year, month, day)
    } else {
        Day::from_solar_hijri(year, month, day)
    }
}

/// The month's number, and whether it is a Solar Hijri month.
pub(super) fn month_named(word: &str) -> Option<(u32, bool)> {
    let english = MONTHS.iter().position(|month| word.len() >= 3 && month.starts_with(word));
    let solar = || SOLAR_HIJRI_MONTHS.iter().position(|month| *month == word);
    Some((english.or_else(solar)? as u32 + 1, english.is_none()))
}

pub(super) fn starts_with_month(text: &str) -> bool {
    cell::words(text).first().is_some_and(|word| month_named(word).is_some())
}

fn is_filler(word: &str) -> bool {
    SMALL_WORDS.contains(&word)
        || word.ends_with("شنبه")
        || word.len() >= 3 && WEEKDAYS.iter().any(|day| day.starts_with(word))
}

/// The text before a time of day, and the text from its first colon on.
fn without_time(text: &str) -> (&str, &str) {
    match text.split_once(':') {
        Some((before, after)) if after.starts_with(|c: char| c.is_ascii_digit()) => {
            (before.trim_end_matches(|c: char| c.is_ascii_digit()), after)
        }
        _ => (text, ""),
    }
}

fn full_year(year: u32) -> u32 {
    match year {
        0..70 => 2000 + year,
        70..100 => 1900 + year,
        _ => year,
    }
}
