//! Games that stand in the sheet as they stood in an earlier one, whatever their names and dates.
//!
//! Evidence is counted in bits: an equal total is about a one-in-64 chance, and so six. A stretch
//! of equal games must outweigh the number of places where chance could have put it. From games
//! that are known, their neighbours need far less.

mod neighbours;
mod stretches;

use std::collections::HashMap;

use self::neighbours::Reach;
use super::Matcher;
use crate::history::import::held::Fit;
use crate::history::import::incoming::Series;
use crate::history::import::memory::{Grouping, Print};

const TOTAL_BITS: i32 = 6;
/// The lengths of the stretches that are looked up.
const STRETCHES: [usize; 3] = [8, 3, 1];

/// Rows or slots that follow each other.
type Chain = Vec<usize>;

/// Chains of slots, and where each slot is in them.
struct Stored {
    chains: Vec<Chain>,
    places: Vec<(usize, usize)>,
}

impl Stored {
    fn new(chains: Vec<Chain>) -> Self {
        let mut places = vec![(0, 0); chains.iter().map(Vec::len).sum()];
        for (index, chain) in chains.iter().enumerate() {
            chain.iter().enumerate().for_each(|(at, &slot)| places[slot] = (index, at));
        }
        Self { chains, places }
    }

    fn from(&self, slot: usize) -> &[usize] {
        let (chain, at) = self.places[slot];
        &self.chains[chain][at..]
    }

    fn before(&self, slot: usize) -> &[usize] {
        let (chain, at) = self.places[slot];
        &self.chains[chain][..at]
    }
}

impl Matcher<'_> {
    /// Each bowler's own order survives a new bowler and most sorting. The whole sheet's order
    /// survives a change of names.
    pub(super) fn link_in_order(&mut self, sheets: &[Chain]) {
        let (incoming, held) = (self.incoming, self.held);
        let all_rows: Chain = (0..incoming.rows.len()).collect();
        let own_rows = split(&all_rows, |row| incoming.series_of(row).written);
        let own_slots = sheets.iter().flat_map(|it| split(it, |slot| held.run_of(slot).written()));
        let own = (own_rows, Stored::new(own_slots.collect()));
        let whole = (vec![all_rows], Stored::new(sheets.to_vec()));
        self.link_stretches(&whole.0, &whole.1, STRETCHES[0]);
        for (rows, stored) in [&own, &whole] {
            STRETCHES.into_iter().for_each(|length| self.link_stretches(rows, stored, length));
            self.link_neighbours(rows, stored, Reach::EqualGames);
            self.link_starts(rows, stored);
            self.link_neighbours(rows, stored, Reach::EqualGames);
        }
        self.relink_by_series();
        for (rows, stored) in [&own, &whole] {
            self.link_neighbours(rows, stored, Reach::ChangedGames);
        }
    }

    /// One equal total does not make two series one.
    pub(super) fn unlink_coincidences(&mut self) {
        for series in &self.incoming.series {
            for (run, common) in self.links.runs_of(series, self.held) {
                let stored = &self.held.runs[run];
                let is_one = if self.held.has_other_label(stored, series) {
                    let is_equal = |&&row: &&usize| {
                        self.links
                            .slot(row)
                            .is_some_and(|it| stored.slots.contains(&it) && self.agree(row, it))
                    };
                    self.is_enough(series, run, series.rows.iter().filter(is_equal).count())
                } else {
                    self.is_same_day(series, run) || self.is_enough(series, run, common)
                };
                if !is_one {
                    self.unlink(series, run);
                }
            }
        }
    }

    /// Order alone cannot tell two equal totals apart, but the numbers in their series can.
    fn relink_by_series(&mut self) {
        let mut loosened = Vec::new();
        for series in self.incoming.series.iter().filter(|series| series.is_stated) {
            let mut runs: Vec<_> =
                self.links.runs_of(series, self.held).iter().map(|it| it.0).collect();
            runs.retain(|&run| {
                let memory = self.held.runs[run].memory.as_ref();
                memory.is_some_and(|it| it.bond == Grouping::Stated)
                    && !self.is_same_day(series, run)
            });
            runs.iter().for_each(|&run| self.unlink(series, run));
            loosened.extend((!runs.is_empty()).then_some((series, runs)));
        }
        for (series, runs) in &loosened {
            self.link_best_run(series, runs);
        }
        for (series, runs) in &loosened {
            while self.link_best_run(series, runs) {}
        }
    }

    fn is_same_day(&self, series: &Series, run: usize) -> bool {
        let run = &self.held.runs[run];
        series.date.is_some() && [run.name_fit(series), run.date_fit(series)] == [Fit::Same; 2]
    }

    fn unlink(&mut self, series: &Series, run: usize) {
        let slots = &self.held.runs[run].slots;
        for &row in &series.rows {
            if let Some(slot) = self.links.slots[row].take_if(|slot| slots.contains(slot)) {
                self.links.rows[slot] = None;
            }
        }
    }
}

/// The items of each key, in their order.
pub(super) fn split(chain: &[usize], key: impl Fn(usize) -> Print) -> Vec<Chain> {
    let (mut chains, mut places) = (Vec::<Chain>::new(), HashMap::new());
    for &item in chain {
        let place = *places.entry(key(item)).or_insert(chains.len());
        chains.resize_with(chains.len().max(place + 1), Vec::new);
        chains[place].push(item);
    }
    chains
}

fn bits(chances: usize) -> f64 {
    (chances.max(1) as f64).log2()
}
