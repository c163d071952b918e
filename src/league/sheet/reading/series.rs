//! Numbers the series, as games join them.

use std::collections::HashMap;
use std::rc::Rc;

/// A bowler, and a date with what the file calls the series.
type Key = (Option<Rc<String>>, String);

#[derive(Default)]
pub(super) struct Series {
    pub count: u32,
    /// Each one's number, and its games as bits.
    open: HashMap<Key, (u32, u128)>,
}

impl Series {
    /// A game whose place is taken begins another series.
    pub fn join(&mut self, key: Key, number: Option<u8>) -> u32 {
        let place = number.map_or(0, |number| 1 << number);
        let (series, taken) = self.open.entry(key).or_default();
        if *series == 0 || *taken & place != 0 {
            self.count += 1;
            (*series, *taken) = (self.count, 0);
        }
        *taken |= place;
        *series
    }
}
