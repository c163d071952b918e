//! Stretches of equal games that are too long to be chance.

use std::collections::{HashMap, VecDeque};

use super::{Chain, Matcher, Stored, TOTAL_BITS, bits};
use crate::history::import::held::Fit;
use crate::history::import::ids;
use crate::history::import::memory::Score;

const DAY_BITS: i32 = 4;
const OTHER_NAME_BITS: i32 = 10;
/// What a stretch must have to spare.
const MARGIN_BITS: i32 = 8;
/// These limits keep the time linear.
const MOST_CANDIDATES: usize = 8;
const MOST_WEIGHED: usize = 16;

impl Matcher<'_> {
    pub(super) fn link_stretches(&mut self, chains: &[Chain], stored: &Stored, length: usize) {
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
}
