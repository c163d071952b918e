//! Reads dates, and finds them in a line.

pub mod order;

use std::borrow::Cow;
use std::ops::{Range, RangeInclusive};

use serde::{Deserialize, Serialize};

use crate::grid::{Cell, Kind};
use crate::headings::is_among;
use crate::text;
use pins_and_paws::calendar::{Day, SOLAR_HIJRI_YEARS};

/// Each month in the commonest languages of the Latin script. Its first three letters or more do.
const MONTHS: [&str; 12] = [
    "january januar januari janvier enero gennaio janeiro",
    "february februar februari février febrero febbraio fevereiro",
    "march märz mrz mars marzo março maart marts",
    "april avril abril aprile",
    "may mai maj mayo maggio maio mei",
    "june juni juin junio giugno junho",
    "july juli juillet julio luglio julho",
    "august augusti augustus août agosto",
    "september septembre septiembre settembre setembro",
    "october oktober octobre octubre ottobre outubro",
    "november novembre noviembre novembro",
    "december dezember décembre diciembre dicembre dezembro",
];
/// These count only as whole words. `listopada` is missing: it is October or November, by country.
const MORE_MONTHS: [&str; 12] = [
    "января янв stycznia ocak tammikuuta ledna",
    "февраля фев февр lutego şubat helmikuuta února",
    "марта мар marca maaliskuuta března",
    "апреля апр kwietnia nisan huhtikuuta dubna",
    "мая май maja mayıs toukokuuta května",
    "июня июн czerwca haziran kesäkuuta června",
    "июля июл lipca temmuz heinäkuuta července",
    "августа авг sierpnia ağustos elokuuta srpna",
    "сентября сен сент września eylül syyskuuta září",
    "октября окт października ekim lokakuuta října",
    "ноября ноя нояб kasım marraskuuta listopadu",
    "декабря дек grudnia aralık joulukuuta prosince",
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
const WEEKDAYS: &str = "monday tuesday wednesday thursday friday saturday sunday montag dienstag mittwoch \
    donnerstag freitag samstag sonntag lundi mardi mercredi jeudi vendredi samedi dimanche lunes \
    martes miércoles jueves viernes sábado domingo";
const SMALL_WORDS: &str = "st nd rd th of at t de del er г года r 年 月 日 火 水 木 金 土 년 월 일 화 수 목 금 토 \
    یک دو سه چهار پنج جمعه ماه";
/// The most words in a date, as in `15 de febrero de 2024`.
const MOST_DATE_WORDS: usize = 5;
const LONGEST_SEARCHED: usize = 400;
const LONGEST_DATE: usize = 100;
const GREGORIAN_YEARS: RangeInclusive<u32> = 1900..=2200;
/// Thailand counts its years from 543 BC.
const THAI_YEARS: RangeInclusive<u32> = 2500..=2700;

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

impl DateOrder {
    pub(crate) const ALL: [Self; 4] = [Self::Dmy, Self::Mdy, Self::Ymd, Self::SolarHijri];
}

/// A date as it was written, with its meaning under each order. At least one of them exists.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct WrittenDate {
    days: [Option<Day>; DateOrder::ALL.len()],
    /// Whether it names no month, and does not begin with a whole year.
    pub needs_order: bool,
}

impl WrittenDate {
    /// Reads a cell of a date column, where a bare number is a date too.
    pub fn in_column(text: &str) -> Option<Self> {
        let day = text.split_once(['.', ',']).filter(|(day, _)| day.len() == 5);
        match text::whole_number(day.map_or(text, |(day, _)| day)) {
            Some(serial @ 20_000..80_000) => Self::certain(Day::from_serial(serial)),
            Some(n) => Self::certain(day_of(n / 10_000, n / 100 % 100, n % 100)),
            None => Self::read(text).or_else(|| {
                // A weekday in any language may stand beside it.
                let place = find(text)?;
                let rest = [&text[..place.start], &text[place.end..]].concat();
                Self::read(&text[place]).filter(|_| !rest.contains(char::is_numeric))
            }),
        }
    }

    pub fn read(text: &str) -> Option<Self> {
        if !(6..=LONGEST_DATE).contains(&text.len())
            || !text.contains(char::is_numeric)
            || text.contains('X')
        {
            return None;
        }
        if let Some(day) = Day::parse(text).filter(|day| GREGORIAN_YEARS.contains(&day.year())) {
            return Self::certain(Some(day));
        }
        let text: String = text::fold(text).collect();
        let (date, after_time) = without_time(&text);
        let (mut numbers, mut month) = (Vec::new(), None);
        for word in text::words(date) {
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
            (None, &[(first, 1..=2), (second, 1..=2), (last, digits @ (1 | 2 | 4))]) => {
                let solar_year = if first < 50 { 1400 + first } else { 1300 + first };
                let days = [
                    day_of(full_year(last), second, first).filter(|_| digits > 1),
                    day_of(full_year(last), first, second).filter(|_| digits > 1),
                    day_of(full_year(first), second, last).filter(|_| numbers[0].1 == 2),
                    day_of(solar_year, second, last).filter(|_| numbers[0].1 == 2),
                ];
                days.iter().any(Option::is_some).then_some(Self { days, needs_order: true })
            }
            _ => None,
        }
    }

    fn certain(date: Option<Day>) -> Option<Self> {
        date.is_some().then_some(Self { days: [date; DateOrder::ALL.len()], needs_order: false })
    }

    pub fn under(&self, order: Option<DateOrder>) -> Option<Day> {
        self.days[if self.needs_order { order? as usize } else { 0 }]
    }
}

/// Where the first date lies in a line of prose.
pub fn find(line: &str) -> Option<Range<usize>> {
    let line = text::start_of(line, LONGEST_SEARCHED);
    line.chars().filter(|c| c.is_numeric()).nth(2)?;
    let words = line.split(|c: char| c.is_whitespace() || ",;:：=()[]<>|\"*（）".contains(c));
    let words: Vec<&str> = words.filter(|word| !word.is_empty()).collect();
    (0..words.len()).find_map(|first| {
        let start = text::place_in(line, words[first]).start;
        let alone = words[first]
            .trim_start_matches(|c: char| !c.is_numeric())
            .split('T')
            .next()?
            .trim_end_matches('.');
        let is_joined = alone.matches(['-', '/', '.', '年', '月', '년', '월']).count() == 2
            && (alone.len() == words[first].len()
                || !words[first].starts_with(|c: char| c.is_ascii())
                || alone.len() >= 8);
        if is_joined && WrittenDate::read(alone).is_some() {
            return Some(text::place_in(line, alone));
        }
        let may_begin =
            words[first].starts_with(char::is_numeric) || starts_with_month(words[first]);
        let later =
            words.iter().skip(first + 1).take(if may_begin { MOST_DATE_WORDS - 1 } else { 0 });
        later.map(|word| start..text::place_in(line, word).end).find(|span| {
            let text = &line[span.clone()];
            // Three bare numbers are more likely scores, and so is a year of two digits.
            let has_year =
                text.split(|c: char| !c.is_numeric()).any(|digits| digits.chars().count() == 4);
            has_year
                && text.contains(|c: char| c.is_alphabetic() || c == '.')
                && WrittenDate::read(text).is_some()
        })
    })
}

/// The same, or else where a day and a year stand around a month of a language that is not known.
pub fn find_likely(line: &str) -> Option<Range<usize>> {
    let by_shape = || {
        let words = line.split([' ', ',', ':', '(', ')']).filter(|word| !word.is_empty());
        let words: Vec<&str> = words.take(4 * MOST_DATE_WORDS).collect();
        let number = |word: &str| text::whole_number(word.trim_end_matches('.'));
        let is_day = |word| number(word).is_some_and(|day| (1..=31).contains(&day));
        let is_year = |word| number(word).is_some_and(|year| day_of(year, 1, 1).is_some());
        let is_word =
            |word: &str| word.starts_with(char::is_alphabetic) && !word.contains(char::is_numeric);
        let found = words.windows(3).find(|three| {
            is_word(three[1])
                && (is_day(three[0]) && is_year(three[2]) || is_year(three[0]) && is_day(three[2]))
        })?;
        Some(text::place_in(line, found[0]).start..text::place_in(line, found[2]).end)
    };
    find(line).or_else(by_shape)
}

/// A date, with or without its year, as may head a night's column.
pub fn is_day_heading(text: &str) -> bool {
    if !text.contains(char::is_numeric) {
        return false;
    }
    let words = text::words(text::start_of(text, LONGEST_DATE));
    let is_day = |word: &String| word.parse().is_ok_and(|day: u32| (1..=31).contains(&day));
    let is_month = |word: &String| month_named(word).is_some();
    find(text).is_some()
        || matches!(words.as_slice(), [one, other] if is_day(one) && is_day(other) && text.contains('/') || is_day(one) && is_month(other) || is_month(one) && is_day(other))
}

/// Whether a cell is a date that cannot be read: one with no year, or of a language that is not known.
pub fn is_date_like(cell: &str) -> bool {
    cell.len() > 3 && !cell.contains(" / ") && is_day_heading(cell) && cell.len() <= 10
        || find_likely(cell) == Some(0..cell.len())
}

/// A cell's lanes. A spreadsheet saves `3-4` as a date, and only a pair of lanes can be read back.
pub fn lanes(cell: Cell<'_>) -> Option<Cow<'_, str>> {
    let words = text::words(text::start_of(cell.text, LONGEST_DATE));
    let is_date = cell.kind == Kind::Date
        || WrittenDate::read(cell.text).is_some()
        || is_day_heading(cell.text) && cell.text.contains(char::is_alphabetic);
    if !is_date {
        return Some(cell.text.into());
    }
    let number = |word: &String| word.parse().ok().or_else(|| Some(month_named(word)?.0));
    let mut numbers = words.iter().filter_map(number).filter(|&number: &u32| number <= 31);
    let (one, other) = (numbers.next()?, numbers.next()?);
    (one.abs_diff(other) == 1).then(|| format!("{}-{}", one.min(other), one.max(other)).into())
}

pub fn is_weekday(text: &str) -> bool {
    let word: String = text::fold(text).take(12).collect();
    word.ends_with("شنبه")
        || word.len() >= 3 && WEEKDAYS.split(' ').take(7).any(|day| day[..3] == word)
        || WEEKDAYS.split(' ').any(|day| day == word)
}

/// A day of either calendar. Without an order, it must have only one reading.
pub fn read_day(text: &str, order: Option<DateOrder>) -> Option<Day> {
    WrittenDate::read(text)?.under(order)
}

/// The year tells the calendar.
fn day_of(year: u32, month: u32, day: u32) -> Option<Day> {
    if GREGORIAN_YEARS.contains(&year) {
        Day::new(year, month, day)
    } else if THAI_YEARS.contains(&year) {
        Day::new(year - 543, month, day)
    } else {
        Day::from_solar_hijri(year, month, day)
    }
}

/// The month's number, and whether it is a Solar Hijri month.
pub fn month_named(word: &str) -> Option<(u32, bool)> {
    if word.len() < 3 || word == "jui" || !word.starts_with(char::is_alphabetic) {
        return None;
    }
    let latin = MONTHS.iter().position(|names| names.split(' ').any(|name| name.starts_with(word)));
    let latin = latin.or_else(|| MORE_MONTHS.iter().position(|names| is_among(names, word)));
    let solar = || SOLAR_HIJRI_MONTHS.iter().position(|month| *month == word);
    Some((latin.or_else(solar)? as u32 + 1, latin.is_none()))
}

pub fn starts_with_month(text: &str) -> bool {
    text.len() > 2 && text::words(text).first().is_some_and(|word| month_named(word).is_some())
}

fn is_filler(word: &str) -> bool {
    is_among(SMALL_WORDS, word)
        || word.ends_with("شنبه")
        || word.len() >= 2 && WEEKDAYS.split(' ').any(|day| day.starts_with(word))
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
