//! Games that have neither their day nor their place in the sheet.

use std::collections::{BTreeMap, HashMap};

use super::Matcher;
use super::in_order::split;
use crate::history::import::held::Slot;
use crate::history::import::ids;
use crate::history::import::memory::{Print, Score};

/// The most games of one night whose dates are taken to have been mended one by one.
const MOST_STRAYS: usize = 12;

impl Matcher<'_> {
    /// A sheet that has every one of a bowler's other undated games, and few more, is those games
    /// in another order, as after sorting or in an export.
    pub(super) fn link_shuffled(&mut self) {
        let views: [fn(&Slot) -> Score; 2] = [|slot| slot.score, Slot::first_score];
        for view in views {
            for by_label in [true, false] {
                for by_series in [true, false] {
                    self.link_equal_sets(view, by_label, by_series);
                }
            }
        }
    }

    fn link_equal_sets(&mut self, view: fn(&Slot) -> Score, by_label: bool, by_series: bool) {
        let (incoming, held) = (self.incoming, self.held);
        let label = |text: &str| if by_label { Print::of_text(text) } else { Print::BLANK };
        let mut sets = BTreeMap::<_, (Vec<(u64, Vec<usize>)>, Vec<(u64, Vec<usize>)>)>::new();
        for series in incoming.series.iter().filter(|it| it.date.is_none()) {
            let rows: Vec<_> =
                series.rows.iter().copied().filter(|&it| self.is_free_row(it)).collect();
            if !rows.is_empty() && (by_series || !series.is_stated) {
                let print = ids::of_games(rows.iter().map(|&row| incoming.rows[row].score.key()));
                let key = (series.who, series.is_baker, label(&series.texts[0]));
                sets.entry(key).or_default().0.push((print, rows));
            }
        }
        for run in held.runs.iter().filter(|run| run.date.is_none()) {
            let key = (run.who, run.is_baker(), label(held.night_of(run).label()));
            let Some((_, stored)) = sets.get_mut(&key) else { continue };
            let free: Vec<_> = run.slots.clone().filter(|&slot| self.is_free_slot(slot)).collect();
            for slots in free.chunks(if by_series { free.len().max(1) } else { 1 }) {
                let print = ids::of_games(slots.iter().map(|&slot| view(&held.slots[slot]).key()));
                stored.push((print, slots.to_vec()));
            }
        }
        for (sheet, stored) in sets.into_values() {
            if sheet.len() > stored.len() + stored.len() / 4 {
                continue;
            }
            let mut unused = HashMap::<u64, Vec<Vec<usize>>>::new();
            sheet
                .into_iter()
                .rev()
                .for_each(|(print, rows)| unused.entry(print).or_default().push(rows));
            let pair = |(print, slots)| Some((unused.get_mut(&print)?.pop()?, slots));
            for (rows, slots) in
                stored.into_iter().map(pair).collect::<Option<Vec<_>>>().unwrap_or_default()
            {
                rows.into_iter().zip(slots).for_each(|(row, slot)| self.link(row, slot));
            }
        }
    }

    /// Undated games that mostly differ from those they were lined up with are another night's,
    /// whatever totals the two have in common.
    pub(super) fn unlink_other_sheets(&mut self) {
        let undated = self.incoming.series.iter().filter(|it| it.date.is_none());
        let pairs: Vec<_> = undated
            .flat_map(|series| &series.rows)
            .filter_map(|&row| Some((row, self.links.slot(row)?)))
            .collect();
        let equal = pairs.iter().filter(|&&(row, slot)| self.agree(row, slot)).count();
        if equal * 2 < pairs.len() {
            for (row, slot) in pairs {
                (self.links.slots[row], self.links.rows[slot]) = (None, None);
            }
        }
    }

    /// A game with a bad or wrong date was stored apart from its series. If the games around its
    /// night are in this sheet and it is not, it is among the sheet's unknown games.
    pub(super) fn link_strays(&mut self, sheets: &[Vec<usize>]) {
        let (incoming, held) = (self.incoming, self.held);
        let mut unknown = HashMap::<_, Vec<usize>>::new();
        for series in &incoming.series {
            let is_partly_known = series.rows.iter().any(|&row| !self.is_free_row(row));
            for &row in series.rows.iter().filter(|&&row| self.is_free_row(row)) {
                let total = incoming.rows[row].score.total;
                if series.date.is_some() {
                    unknown.entry((series.who, total, is_partly_known)).or_default().push(row);
                }
            }
        }
        for chain in sheets.iter().flat_map(|it| split(it, |slot| held.run_of(slot).written())) {
            let nights: Vec<_> =
                chain.chunk_by(|&a, &b| held.slots[a].run == held.slots[b].run).collect();
            for (at, &slots) in nights.iter().enumerate() {
                let run = held.run_of(slots[0]);
                let around = [at.checked_sub(1), Some(at + 1)].map(|at| nights.get(at?));
                let is_known =
                    |slots: &&&[usize]| slots.iter().any(|&slot| !self.is_free_slot(slot));
                let is_enclosed = nights.len() > 1 && around.iter().flatten().all(is_known);
                if !run.is_imported || !is_enclosed || slots.len() > MOST_STRAYS {
                    continue;
                }
                let mut pairs: Vec<(usize, usize)> = Vec::new();
                let free: Vec<_> =
                    slots.iter().copied().filter(|&it| self.is_free_slot(it)).collect();
                for &slot in &free {
                    // A game that has a date leaves it only for a series that is known.
                    let kinds = if run.date.is_some() { &[true][..] } else { &[true, false] };
                    let total = held.slots[slot].first_score().total;
                    let rows =
                        kinds.iter().filter_map(|&kind| unknown.get(&(run.who, total, kind)));
                    let is_it = |&&row: &&usize| {
                        self.is_free_row(row)
                            && self.agree(row, slot)
                            && pairs.iter().all(|it| it.0 != row)
                    };
                    let row = rows.flatten().take(MOST_STRAYS).find(is_it);
                    pairs.extend(row.map(|&row| (row, slot)));
                }
                if pairs.len() == free.len() {
                    pairs.into_iter().for_each(|(row, slot)| self.link(row, slot));
                }
            }
        }
    }
}
