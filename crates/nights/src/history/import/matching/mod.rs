//! Finds which of a sheet's games are which stored games. An equal total alone proves nothing.

mod alignment;
mod in_order;
mod leftovers;
mod same_day;

use super::held::{Fit, Held};
use super::incoming::{Incoming, Series};
use super::lineage;

/// Rows and slots that are one game. Each is in one link at most.
pub(super) struct Links {
    slots: Vec<Option<usize>>,
    rows: Vec<Option<usize>>,
}

impl Links {
    pub fn slot(&self, row: usize) -> Option<usize> {
        self.slots[row]
    }

    pub fn row(&self, slot: usize) -> Option<usize> {
        self.rows[slot]
    }

    /// The runs that have a series' games, with how many each has, the most first.
    pub fn runs_of(&self, series: &Series, held: &Held) -> Vec<(usize, usize)> {
        let mut runs: Vec<(usize, usize)> = Vec::new();
        for run in series.rows.iter().filter_map(|&row| Some(held.slots[self.slot(row)?].run)) {
            match runs.iter_mut().rfind(|it| it.0 == run) {
                Some((_, count)) => *count += 1,
                None => runs.push((run, 1)),
            }
        }
        runs.sort_by_key(|&(_, count)| std::cmp::Reverse(count));
        runs
    }
}

struct Matcher<'a> {
    incoming: &'a Incoming<'a>,
    held: &'a Held,
    links: Links,
}

/// The surest evidence is used first.
pub(super) fn link(incoming: &Incoming, held: &Held) -> Links {
    let links =
        Links { slots: vec![None; incoming.rows.len()], rows: vec![None; held.slots.len()] };
    let mut matcher = Matcher { incoming, held, links };
    for &(row, slot) in &held.proven {
        matcher.link(row, slot);
    }
    matcher.link_same_days();
    matcher.link_changed_scores();
    if matcher.links.slots.contains(&None) && matcher.links.rows.contains(&None) {
        let sheets = lineage::stored_orders(held);
        matcher.link_in_order(&sheets);
        matcher.unlink_coincidences();
        matcher.link_changed_scores();
        matcher.link_shuffled();
        matcher.link_strays(&sheets);
        matcher.unlink_other_sheets();
    }
    matcher.links
}

impl Matcher<'_> {
    fn link(&mut self, row: usize, slot: usize) {
        (self.links.slots[row], self.links.rows[slot]) = (Some(slot), Some(row));
    }

    fn is_free_row(&self, row: usize) -> bool {
        self.links.slot(row).is_none()
    }

    fn is_free_slot(&self, slot: usize) -> bool {
        self.links.row(slot).is_none()
    }

    fn are_free(&self, row: usize, slot: usize) -> bool {
        self.is_free_row(row) && self.is_free_slot(slot)
    }

    fn are_of_a_kind(&self, row: usize, slot: usize) -> bool {
        self.incoming.series_of(row).is_baker == self.held.run_of(slot).is_baker()
    }

    fn agree(&self, row: usize, slot: usize) -> bool {
        self.held.slots[slot].agrees_with(self.incoming.rows[row].score)
            && self.are_of_a_kind(row, slot)
    }

    /// How the names compare, and how the dates do.
    fn fits(&self, row: usize, slot: usize) -> (Fit, Fit) {
        let (series, run) = (self.incoming.series_of(row), self.held.run_of(slot));
        (run.name_fit(series), run.date_fit(series))
    }

    /// Whether a series and a run that have `common` games are one: those are half of the shorter.
    /// Under another label, as with two leagues on one day, they must be more than half.
    fn is_enough(&self, series: &Series, run: usize, common: usize) -> bool {
        let run = &self.held.runs[run];
        let shorter = series.rows.len().min(run.slots.len());
        if self.held.has_other_label(run, series) {
            common * 2 > shorter && (common > 1 || series.rows.len() == run.slots.len())
        } else {
            common * 2 >= shorter
        }
    }

    /// Whether nothing that is known of their places in the series tells two games apart.
    fn may_share_a_place(&self, row: usize, slot: usize) -> bool {
        let stored = &self.held.slots[slot];
        let number = stored.said.map_or(0, |said| usize::from(said.number));
        let is_sure = number > 0 || !self.held.run_of(slot).is_imported;
        self.incoming.rows[row]
            .place
            .is_none_or(|it| !is_sure || it == stored.place || it + 1 == number)
    }
}
