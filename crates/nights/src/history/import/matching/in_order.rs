//! Games that stand in the sheet as they stood in an earlier one, whatever their names and dates.
//!
//! Evidence is counted in bits: an equal total is about a one-in-64 chance, and so six. A stretch
//! of equal games must outweigh the number of places where chance could have put it. From games
//! that are known, their neighbours need far less.

use std::collections::{HashMap, VecDeque};

use super::Matcher;
use super::alignment::{Terms, align};
use crate::history::import::held::Fit;
use crate::history::import::ids;
use crate::history::import::memory::{Print, Score};

const TOTAL_BITS: i32 = 6;
const DAY_BITS: i32 = 4;
/// What a stretch must have to spare.
const MARGIN_BITS: i32 = 8;
/// The same for the first games of two sheets.
const START_MARGIN_BITS: i32 = 7;
const OTHER_NAME_BITS: i32 = 10;
/// The lengths of the stretches that are looked up.
const STRETCHES: [usize; 3] = [8, 3, 1];
/// These limits keep the time linear.
const MOST_CANDIDATES: usize = 8;
const MOST_WEIGHED: usize = 16;
const WINDOW: usize = 20;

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

/// How freely neighbours are paired.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Reach {
    EqualGames,
    ChangedGames,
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
        for (rows, stored) in [&own, &whole] {
            self.link_neighbours(rows, stored, Reach::ChangedGames);
        }
    }

    /// One equal total does not make two series one.
    pub(super) fn unlink_coincidences(&mut self) {
        for series in &self.incoming.series {
            for (run, common) in self.links.runs_of(series, self.held) {
                let stored = &self.held.runs[run];
                let fits = (stored.name_fit(series), stored.date_fit(series));
                let is_same_day = series.date.is_some() && fits == (Fit::Same, Fit::Same);
                if is_same_day || self.is_enough(series, run, common) {
                    continue;
                }
                for &row in &series.rows {
                    if let Some(slot) =
                        self.links.slots[row].take_if(|it| stored.slots.contains(it))
                    {
                        self.links.rows[slot] = None;
                    }
                }
            }
        }
    }

    fn link_stretches(&mut self, chains: &[Chain], stored: &Stored, length: usize) {
        let (incoming, held) = (self.incoming, self.held);
        let key = |score: Score| if length == 1 { score.key() } else { score.total.into() };
        let (mut starts, mut free_slots) = (HashMap::<_, VecDeque<_>>::new(), HashMap::new());
        for slots in stored.chains.iter().flat_map(|chain| chain.windows(length)) {
            if slots.iter().all(|&slot| self.is_free_slot(slot)) {
                let now = ids::of_games(slots.iter().map(|&it| key(held.slots[it].score)));
                let said = ids::of_games(slots.iter().map(|&it| key(held.slots[it].first_score())));
                for print in [Some(now), (said != now).then_some(said)].into_iter().flatten() {
                    starts.entry(print).or_default().push_back(slots[0]);
                }
            }
        }
        for slot in (0..held.slots.len()).filter(|&slot| self.is_free_slot(slot)) {
            *free_slots.entry(held.run_of(slot).who).or_insert(0) += 1;
        }
        let free_rows =
            |rows: &Chain, of: &Self| rows.iter().filter(|&&it| of.is_free_row(it)).count();
        let all_rows: usize = chains.iter().map(|chain| free_rows(chain, self)).sum();
        let anywhere = bits(all_rows) + bits(free_slots.values().sum());

        for chain in chains {
            let own_rows = free_rows(chain, self);
            for (at, rows) in chain.windows(length).enumerate() {
                if !self.is_free_row(rows[0]) {
                    continue;
                }
                let print = ids::of_games(rows.iter().map(|&row| key(incoming.rows[row].score)));
                let Some(candidates) = starts.get_mut(&print) else { continue };
                let is_only = candidates.len() == 1;
                while candidates.front().is_some_and(|&slot| !self.is_free_slot(slot)) {
                    candidates.pop_front();
                }
                let spare = |&slot: &usize| {
                    let chances = match self.fits(rows[0], slot).0 {
                        Fit::Same => {
                            bits(own_rows) + bits(*free_slots.get(&held.run_of(slot).who)?)
                        }
                        _ => anywhere,
                    };
                    let evidence = self.evidence(&chain[at..], stored.from(slot), is_only)?;
                    Some((f64::from(evidence - MARGIN_BITS) - chances, slot))
                };
                let weighed = candidates.iter().take(MOST_CANDIDATES).rev().filter_map(spare);
                if let Some((0.0.., slot)) = weighed.max_by(|one, other| one.0.total_cmp(&other.0))
                {
                    let pairs: Vec<_> = self.stretch(&chain[at..], stored.from(slot)).collect();
                    pairs.into_iter().for_each(|(row, slot)| self.link(row, slot));
                }
            }
        }
    }

    /// The equal games at the start of both.
    fn stretch(&self, rows: &[usize], slots: &[usize]) -> impl Iterator<Item = (usize, usize)> {
        let pairs = rows.iter().copied().zip(slots.iter().copied());
        pairs.take_while(|&(row, slot)| self.are_free(row, slot) && self.agree(row, slot))
    }

    /// Another name or date is believed only of several games that are stored in `is_only` one place.
    fn evidence(&self, rows: &[usize], slots: &[usize], is_only: bool) -> Option<i32> {
        let (mut evidence, mut seen, mut last_day) = (0, Vec::new(), None);
        let (mut has_other_name, mut has_other_date) = (false, false);
        for (row, slot) in self.stretch(rows, slots).take(MOST_WEIGHED) {
            let ((name, date), day) = (self.fits(row, slot), self.incoming.series_of(row).date);
            has_other_name |= name == Fit::Other;
            has_other_date |= date == Fit::Other;
            if date == Fit::Same && day.is_some() && day != last_day {
                (evidence, last_day) = (evidence + DAY_BITS, day);
            }
            let key = self.incoming.rows[row].score.key();
            if !seen.contains(&key) {
                seen.push(key);
                evidence += self.bits_of(row, slot);
            }
        }
        let is_credible = !(has_other_name || has_other_date) || (is_only && seen.len() > 1);
        is_credible.then_some(evidence - if has_other_name { OTHER_NAME_BITS } else { 0 })
    }

    /// Strikes say little: two perfect games are alike.
    fn bits_of(&self, row: usize, slot: usize) -> i32 {
        let game = self.incoming.rows[row].card.entry.game();
        let game = game.filter(|_| self.held.slots[slot].first_score().has_balls());
        let telling =
            game.map_or(0, |game| game.throws().iter().filter(|it| !it.opens_rack).count());
        TOTAL_BITS + 3 * telling as i32
    }

    /// A short sheet has too few games to prove anything, but may begin as an earlier one did.
    fn link_starts(&mut self, chains: &[Chain], stored: &Stored) {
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
    fn link_neighbours(&mut self, chains: &[Chain], stored: &Stored, reach: Reach) {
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

fn window<'a>(items: impl Iterator<Item = &'a usize>, is_free: impl Fn(usize) -> bool) -> Chain {
    items.copied().take_while(|&item| is_free(item)).take(WINDOW).collect()
}

fn bits(chances: usize) -> f64 {
    (chances.max(1) as f64).log2()
}
