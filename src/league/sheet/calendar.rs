//! The arithmetic of the Gregorian and Solar Hijri calendars.

use std::ops::RangeInclusive;

const GREGORIAN_YEARS: RangeInclusive<u32> = 1900..=2200;
const SOLAR_HIJRI_YEARS: RangeInclusive<u32> = 1300..=1500;
/// 21 March 1921, as spreadsheets number their days.
const SERIAL_OF_1300: u32 = 7751;
/// 1 January 1901, likewise.
const SERIAL_OF_1901: u32 = 367;

/// `YYYY-MM-DD` for a day of either calendar. The year tells which.
pub(super) fn iso_date(year: u32, month: u32, day: u32) -> Option<String> {
    if !(1..=12).contains(&month) || day == 0 {
        None
    } else if SOLAR_HIJRI_YEARS.contains(&year) {
        from_solar_hijri(year, month, day)
    } else {
        (GREGORIAN_YEARS.contains(&year) && day <= days_in(year, month))
            .then(|| format!("{year}-{month:02}-{day:02}"))
    }
}

/// `YYYY-MM-DD` for a day as spreadsheets number it.
pub(super) fn from_serial(serial: u32) -> Option<String> {
    let (mut year, mut month, mut days) = (1901, 1, serial.checked_sub(SERIAL_OF_1901)?);
    while days >= 337 + days_in(year, 2) {
        (year, days) = (year + 1, days - 337 - days_in(year, 2));
    }
    while days >= days_in(year, month) {
        (month, days) = (month + 1, days - days_in(year, month));
    }
    iso_date(year, month, days + 1)
}

pub(super) fn is_solar_hijri(year: u32) -> bool {
    SOLAR_HIJRI_YEARS.contains(&year)
}

fn days_in(year: u32, month: u32) -> u32 {
    let leap = year.is_multiple_of(4) && (!year.is_multiple_of(100) || year.is_multiple_of(400));
    match month {
        2 => 28 + u32::from(leap),
        4 | 6 | 9 | 11 => 30,
        _ => 31,
    }
}

/// Eight years in each 33 are leap years, as in the calendar that `Intl` shows.
fn from_solar_hijri(year: u32, month: u32, day: u32) -> Option<String> {
    let days_before = |year: u32| 365 * year + (8 * year + 21) / 33;
    let day_of_year = 30 * (month - 1) + (month - 1).min(6) + day - 1;
    let exists = day <= 30 + u32::from(month <= 6)
        && day_of_year < days_before(year + 1) - days_before(year);
    from_serial(SERIAL_OF_1300 + days_before(year) - days_before(1300) + day_of_year)
        .filter(|_| exists)
}
