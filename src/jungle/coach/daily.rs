//! The deal of the day.

use crate::jungle::JungleError;

/// The seed that everyone shares on a day of the Gregorian calendar. Months and days count from 1.
pub fn daily_seed(year: u32, month: u32, day: u32) -> Result<String, JungleError> {
    let leap = year.is_multiple_of(4) && (!year.is_multiple_of(100) || year.is_multiple_of(400));
    let days = match month {
        2 => 28 + u32::from(leap),
        4 | 6 | 9 | 11 => 30,
        1..=12 => 31,
        _ => 0,
    };
    if year > 9999 || !(1..=days).contains(&day) {
        return Err(JungleError::BadDate { year, month, day });
    }
    Ok(format!("daily-{year:04}-{month:02}-{day:02}"))
}
