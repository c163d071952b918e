//! Settles the order of day, month and year, once for a whole file.

use super::{DateOrder, WrittenDate};
use pins_and_paws::calendar::Day;

use DateOrder::{Dmy, Mdy, SolarHijri, Ymd};

/// What a file's dates have shown of their order so far.
#[derive(Default)]
pub struct OrderEvidence {
    dates: usize,
    /// By order, how many of them it can read.
    readable: [usize; DateOrder::ALL.len()],
    day_first: bool,
    month_first: bool,
    matters: bool,
    /// The first and last day, read day first and year first.
    spans: [Option<(Day, Day)>; 2],
    is_persian: bool,
    /// Whether it is in a script whose writers put the year first.
    is_east_asian: bool,
}

impl OrderEvidence {
    pub fn add(&mut self, date: &WrittenDate) {
        if !date.needs_order {
            return;
        }
        let days = DateOrder::ALL.map(|order| date.under(Some(order)));
        let [dmy, mdy, ymd, _] = days;
        self.dates += 1;
        for (count, day) in self.readable.iter_mut().zip(days) {
            *count += usize::from(day.is_some());
        }
        self.day_first |= dmy.is_some() && mdy.is_none();
        self.month_first |= mdy.is_some() && dmy.is_none();
        self.matters |= dmy != mdy;
        for (span, day) in self.spans.iter_mut().zip([dmy, ymd]) {
            *span = day
                .map(|day| span.map_or((day, day), |(first, last)| (first.min(day), last.max(day))))
                .or(*span);
        }
    }

    pub fn note_scripts<'a>(&mut self, cells: impl Iterator<Item = &'a str>) {
        for letter in cells.flat_map(|cell| cell.chars().take(40)) {
            self.is_persian |= matches!(letter, '\u{600}'..='\u{6ff}');
            self.is_east_asian |= matches!(letter, '\u{3040}'..='\u{d7af}');
        }
    }

    pub fn reads_all(&self, order: DateOrder) -> bool {
        self.dates > 0 && self.readable[order as usize] == self.dates
    }

    /// Those that read every date, or else the two usual ones.
    pub fn orders(&self) -> Vec<DateOrder> {
        let is_usual =
            |order| matches!(order, Dmy | Mdy) && !self.reads_all(Dmy) && !self.reads_all(Mdy);
        DateOrder::ALL
            .into_iter()
            .filter(|&order| self.reads_all(order) || is_usual(order))
            .collect()
    }

    pub fn settle(&self) -> Option<DateOrder> {
        // A season's days, read the wrong way round, lie in many years.
        let years =
            |span: Option<(Day, Day)>| span.map_or(0, |(first, last)| last.year() - first.year());
        let is_season = self.dates > 2 && years(self.spans[1]) <= 1 && years(self.spans[0]) > 5;
        let is_all_that_fits =
            self.dates > 1 && self.readable[..2].iter().all(|&count| count * 2 < self.dates);
        if self.is_persian && self.reads_all(SolarHijri)
            || (self.is_east_asian || is_season || is_all_that_fits) && self.reads_all(Ymd)
        {
            return None;
        }
        match (self.day_first, self.month_first) {
            (true, false) => Some(Dmy),
            (false, true) => Some(Mdy),
            _ => (!self.matters).then_some(Dmy),
        }
    }
}
