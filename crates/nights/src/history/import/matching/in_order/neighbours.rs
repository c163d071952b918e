//! The few games at the start of a sheet, or next to one that is known.

use std::collections::HashMap;

use super::{Chain, Matcher, Stored, TOTAL_BITS, bits};
use crate::history::import::held::Fit;
use crate::history::import::matching::alignment::{Terms, align};
use crate::history::import::memory::Print;

/// What the first games of two sheets must have to spare.
const START_MARGIN_BITS: i32 = 7;
/// The most games that are lined up at once, which keeps the time linear.
const WINDOW: usize = 20;

/// How freely neighbours are paired.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Reach {
    EqualGames,
    ChangedGames,
}

impl Matcher<'_> {
    /// A short sheet has too few games to prove anything, but may begin as an earlier one did.
    pub(super) fn link_starts(&mut self, chains: &[Chain], stored: &Stored) {
        let held = self.held;
        let mut starts = HashMap::<Print, Vec<usize>>::new();
        for (slot, it) in held.slots.iter().enumerate().filter(|&(slot, _)| self.is_free_slot(slot))
        {
            let run = &held.runs[it.run];
            let begins_a_list =
                run.date.is_none() && it.source().is_none() && run.slots.start == slot;
            if begins_a_list || (run.is_imported && stored.before(slot).is_empty()) {
                let who = if chains.len() == 1 { Print::BLANK } else { run.who };
                starts.entry(who).or_default().push(slot);
            }
        }
        let terms = Terms { skip_row: 2, skip_slot: 2, rows_end: 0, slots_end: 0, may_stop: false };
        for chain in chains {
            let rows = window(chain.iter(), |row| self.is_free_row(row));
            let Some(&first) = rows.first() else { continue };
            let who =
                if chains.len() == 1 { Print::BLANK } else { self.incoming.series_of(first).who };
            let candidates = starts.get(&who).map_or(&[][..], Vec::as_slice);
            let fitting =
                || candidates.iter().filter(|&&slot| self.fits(first, slot).0 != Fit::Other);
            let needed = f64::from(START_MARGIN_BITS) + bits(fitting().count());
            let aligned = fitting().filter_map(|&start| {
                let slots = window(stored.from(start).iter(), |slot| self.is_free_slot(slot));
                let found = align(&rows, &slots, terms, |row, slot| match self.fits(row, slot) {
                    (Fit::Other, _) | (_, Fit::Other) => None,
                    _ if self.agree(row, slot) => Some(TOTAL_BITS),
                    _ => Some(-3),
                });
                let is_exact =
                    found.skipped == 0 && found.pairs.iter().all(|it| self.agree(it.0, it.1));
                let is_whole = found.pairs.len() > 1 || rows.len().max(slots.len()) <= 3;
                let is_likely = (is_exact && is_whole) || f64::from(found.worth) >= needed;
                (is_likely && !found.pairs.is_empty()).then_some(found)
            });
            for (row, slot) in aligned.max_by_key(|it| it.worth).into_iter().flat_map(|it| it.pairs)
            {
                if self.agree(row, slot) {
                    self.link(row, slot);
                }
            }
        }
    }

    /// Works outward from each known game, in both directions.
    pub(super) fn link_neighbours(&mut self, chains: &[Chain], stored: &Stored, reach: Reach) {
        for chain in chains {
            let onward = (0..chain.len()).map(|at| (at, true));
            for (at, is_onward) in onward.chain((0..chain.len()).rev().map(|at| (at, false))) {
                let Some(known) = self.links.slot(chain[at]) else { continue };
                let (free_row, free_slot) = (|it| self.is_free_row(it), |it| self.is_free_slot(it));
                let rows = match is_onward {
                    true => window(chain[at + 1..].iter(), free_row),
                    false => window(chain[..at].iter().rev(), free_row),
                };
                if rows.is_empty() {
                    continue;
                }
                let slots = match is_onward {
                    true => window(stored.from(known)[1..].iter(), free_slot),
                    false => window(stored.before(known).iter().rev(), free_slot),
                };
                for (row, slot) in self.neighbours(&rows, &slots, reach) {
                    self.link(row, slot);
                }
            }
        }
    }

    /// A few stored games that the sheet has lost, just where it has gained some, have been changed.
    fn neighbours(&self, rows: &[usize], slots: &[usize], reach: Reach) -> Vec<(usize, usize)> {
        let may_change = reach == Reach::ChangedGames;
        let are_few = may_change && slots.len() < WINDOW;
        let terms = Terms {
            skip_row: 2,
            skip_slot: if may_change { 4 } else { 2 },
            rows_end: if may_change && rows.len() < WINDOW { 4 } else { 0 },
            slots_end: if are_few { 10 } else { 0 },
            may_stop: true,
        };
        let worth = |row: usize, slot: usize| {
            let (series, run) = (self.incoming.series_of(row), self.held.run_of(slot));
            match (self.agree(row, slot), self.fits(row, slot)) {
                (true, (Fit::Other, Fit::Other)) => None,
                (true, (Fit::Other, _) | (_, Fit::Other)) => {
                    (are_few && run.is_imported).then_some(4)
                }
                (true, _) => Some(TOTAL_BITS),
                (false, (Fit::Same | Fit::Open, Fit::Same)) if may_change => {
                    let is_lone = series.rows.len() == 1 && run.slots.len() == 1;
                    let is_in_place =
                        self.are_of_a_kind(row, slot) && self.may_share_a_place(row, slot);
                    let cost = if series.date.is_some() && run.is_imported { 1 } else { 3 };
                    (is_in_place && (run.is_imported || is_lone)).then_some(-cost)
                }
                _ => None,
            }
        };
        align(rows, slots, terms, worth).pairs
    }
}

fn window<'a>(items: impl Iterator<Item = &'a usize>, is_free: impl Fn(usize) -> bool) -> Chain {
    items.copied().take_while(|&item| is_free(item)).take(WINDOW).collect()
}
