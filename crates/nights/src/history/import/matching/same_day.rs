//! Games of one bowler and day, wherever they stand in the sheet.

use std::collections::HashMap;

use super::Matcher;
use super::alignment::{Terms, align};
use crate::history::import::ids;
use crate::history::import::incoming::Series;
use crate::history::import::memory::Print;
use crate::night::Entry;

/// No more of a day's stored series than this are compared game by game with one of the sheet's.
const MOST_COMPARED: usize = 16;

impl Matcher<'_> {
    pub(super) fn link_same_days(&mut self) {
        self.link_equal_series();
        for series in &self.incoming.series {
            let runs = self.held.runs_on_day_of(series).into_iter();
            let runs: Vec<_> =
                runs.flat_map(|runs| runs.iter().take(MOST_COMPARED)).copied().collect();
            while self.link_best_run(series, &runs) {}
        }
    }

    /// Links the games that a series shares with the run that has most of them, if any has.
    pub(super) fn link_best_run(&mut self, series: &Series, runs: &[usize]) -> bool {
        if series.rows.iter().all(|&row| !self.is_free_row(row)) {
            return false;
        }
        let common = runs.iter().rev().map(|&run| self.common_games(series, run));
        let pairs = common.max_by_key(Vec::len).unwrap_or_default();
        pairs.iter().for_each(|&(row, slot)| self.link(row, slot));
        !pairs.is_empty()
    }

    /// In a series that is otherwise known, an unknown game in the place of a stored one is that game.
    pub(super) fn link_changed_scores(&mut self) {
        for series in &self.incoming.series {
            if series.rows.iter().all(|&row| !self.is_free_row(row)) {
                continue;
            }
            for (run, common) in self.links.runs_of(series, self.held) {
                if self.is_enough(series, run, common) {
                    self.link_by_place(series, run);
                }
            }
        }
    }

    fn link_by_place(&mut self, series: &Series, run: usize) {
        let (held, slots) = (self.held, self.held.runs[run].slots.clone());
        let is_placed = |slot: usize| held.slots[slot].said.is_some_and(|said| said.number > 0);
        for &row in &series.rows {
            let has_its_place = |&slot: &usize| {
                self.are_free(row, slot) && is_placed(slot) && self.may_share_a_place(row, slot)
            };
            let place = self.incoming.rows[row].place;
            if let Some(slot) = place.and_then(|_| slots.clone().find(has_its_place)) {
                self.link(row, slot);
            }
        }
        let onward = series.rows.windows(2).map(|pair| (pair[0], pair[1], 1));
        let back = series.rows.windows(2).rev().map(|pair| (pair[1], pair[0], -1));
        for (known, row, step) in onward.chain(back) {
            let known = self.links.slot(known).filter(|slot| slots.contains(slot));
            if let Some(slot) = known.and_then(|slot| slot.checked_add_signed(step))
                && slots.contains(&slot)
                && self.are_free(row, slot)
                && self.may_share_a_place(row, slot)
            {
                self.link(row, slot);
            }
        }
    }

    fn link_equal_series(&mut self) {
        let (incoming, held) = (self.incoming, self.held);
        let mut equal = HashMap::<_, Vec<usize>>::new();
        for (index, run) in held.runs.iter().enumerate().rev() {
            let slots = || held.slots[run.slots.clone()].iter();
            let now = (run.who, run.date, ids::of_games(slots().map(|it| it.score.key())));
            let date = run.memory.as_ref().map_or(run.date, |memory| memory.date);
            let who = Some(run.written()).filter(|&who| who != Print::BLANK).unwrap_or(run.who);
            let said = (who, date, ids::of_games(slots().map(|it| it.first_score().key())));
            for key in [Some(now), (said != now).then_some(said)].into_iter().flatten() {
                if key.1.is_some() {
                    equal.entry((key, run.is_baker())).or_default().push(index);
                }
            }
        }
        for series in &incoming.series {
            let scores =
                ids::of_games(series.rows.iter().map(|&row| incoming.rows[row].score.key()));
            let written = Some(series.written).filter(|&who| who != Print::BLANK);
            for who in written.into_iter().chain([series.who]) {
                let Some(runs) = equal.get_mut(&((who, series.date, scores), series.is_baker))
                else {
                    continue;
                };
                while series.rows.iter().all(|&row| self.is_free_row(row))
                    && let Some(run) = runs.pop()
                {
                    let slots = held.runs[run].slots.clone();
                    if slots.clone().all(|slot| self.is_free_slot(slot)) {
                        series.rows.iter().zip(slots).for_each(|(&row, slot)| self.link(row, slot));
                    }
                }
            }
        }
    }

    /// The free games that both have. Totals count only if there are enough of them.
    fn common_games(&self, series: &Series, run: usize) -> Vec<(usize, usize)> {
        let (incoming, held) = (self.incoming, self.held);
        let mut slots: Vec<_> = held.runs[run].slots.clone().collect();
        slots.retain(|&slot| self.is_free_slot(slot));
        let mut rows = series.rows.clone();
        rows.retain(|&row| self.is_free_row(row));

        let terms = Terms { skip_row: 0, skip_slot: 0, rows_end: 0, slots_end: 0, may_stop: true };
        let worth = |row: usize, slot: usize| {
            let (given, stored) = (incoming.rows[row].place, held.slots[slot].place);
            self.agree(row, slot).then(|| match given {
                Some(place) if place == stored => 8,
                None if series.rows.get(stored) == Some(&row) => 3,
                _ => 2,
            })
        };
        let mut pairs = align(&rows, &slots, terms, worth).pairs;
        rows.retain(|&row| pairs.iter().all(|pair| pair.0 != row));
        slots.retain(|&slot| pairs.iter().all(|pair| pair.1 != slot));
        let in_place = pairs.iter().filter(|it| self.may_share_a_place(it.0, it.1)).count();

        let anywhere = |row, slot| self.agree(row, slot);
        let nearly = |row: usize, slot: usize| {
            self.are_of_a_kind(row, slot)
                && self.may_share_a_place(row, slot)
                && differ_slightly(&incoming.rows[row].card.entry, &held.slots[slot].card.entry)
        };
        let tests: [&dyn Fn(usize, usize) -> bool; 2] = [&anywhere, &nearly];
        for is_pair in tests {
            rows.retain(|&row| {
                let found = slots.iter().position(|&slot| is_pair(row, slot));
                pairs.extend(found.map(|found| (row, slots.remove(found))));
                found.is_none()
            });
        }
        let is_whole = pairs.len() == series.rows.len().min(held.runs[run].slots.len());
        let telling = if is_whole || pairs.len() > 2 { pairs.len() } else { in_place };
        if !self.is_enough(series, run, telling) {
            pairs.retain(|&(row, slot)| {
                incoming.rows[row].score.has_balls() && held.slots[slot].score.has_balls()
            });
        }
        pairs
    }
}

/// Whether two games have the same balls in all but two frames, and too many to be chance.
fn differ_slightly(one: &Entry, other: &Entry) -> bool {
    const FEWEST_TELLING_BALLS: usize = 6;
    let (Some(one), Some(other)) = (one.game(), other.game()) else { return false };
    let (mut changed, mut telling) = (0, 0);
    for (one, other) in one.frames().zip(other.frames()) {
        if !one.iter().map(|it| it.pins).eq(other.iter().map(|it| it.pins)) {
            changed += 1;
        } else if one.len() > 1 {
            telling += one.len();
        }
        if changed > 2 {
            return false;
        }
    }
    telling >= FEWEST_TELLING_BALLS
}
