//! What JavaScript knows and the sheet reader does not: the day and the time zone.

use js_sys::Date;

use pins_and_paws::calendar::Day;
use sheets::Host;

pub struct Device<'a> {
    pub progress: &'a mut dyn FnMut(f64),
}

impl Host for Device<'_> {
    fn progress(&mut self, share: f64) {
        (self.progress)(share);
    }

    fn utc_offset(&self, unix_seconds: f64) -> f64 {
        -Date::new(&(unix_seconds * 1000.0).into()).get_timezone_offset()
    }
}

pub fn today() -> Option<Day> {
    let now = Date::new_0();
    Day::new(now.get_full_year(), now.get_month() + 1, now.get_date())
}
