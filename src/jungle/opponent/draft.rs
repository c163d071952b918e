//! Chooses ten cards. It is given the mover's own deal and nothing else of the match, so it cannot
//! peek: it measures hands against rivals that it deals and drafts for itself.

use super::board::{Board, unit_of};
use super::candidates::Evaluator;
use super::network::Score;
use super::side::{Fighter, Side, insertion_sort};
use super::tuning::{PRACTICE_MEMORY, PRACTICE_RIVALS};
pub use crate::jungle::deal::deal_one;
use crate::jungle::random::Random;
use crate::jungle::{AnimalTable, DRAFT_SIZE, FirstAttack, MatchRules, RESTORES, Species};

/// What both players know before the draft.
#[derive(Clone, Copy)]
pub struct Terms {
    pub rules: MatchRules,
    unit: f32,
    /// By species.
    fresh: [Fighter; Species::ALL.len()],
}

impl Terms {
    pub fn new(table: &AnimalTable, rules: MatchRules) -> Self {
        let fresh = Species::ALL.map(|species| Fighter::fresh(table.animal(species), 0));
        Self { rules, unit: unit_of(table), fresh }
    }

    /// The cards of a deal, each with its place for an id.
    pub fn fighters(&self, deal: &[Species]) -> Vec<Fighter> {
        let fresh = |(id, &species): (u8, &Species)| Fighter { id, ..self.fresh[species as usize] };
        (0..).zip(deal).map(fresh).collect()
    }

    /// The start of a battle.
    pub fn board(&self, mover: Side, enemy: Side) -> Board {
        let Self { rules, unit, .. } = *self;
        let largest_team =
            if rules.first_attack == FirstAttack::Alone { 1 } else { DRAFT_SIZE as u8 };
        Board { mover, enemy, rules, unit, largest_team, outcome: None }
    }
}

/// The hands that one seat has kept from imagined deals.
#[derive(Default)]
struct Imagined {
    hands: Vec<Side>,
    /// By species, how many were kept and how many dealt. Earlier deals count for less.
    counts: [(f32, f32); Species::ALL.len()],
}

pub struct Drafter<'a, 'n> {
    terms: Terms,
    pub evaluator: &'a mut Evaluator<'n>,
    stop: &'a mut dyn FnMut() -> bool,
    /// For the second player, then the first.
    imagined: [Imagined; 2],
}

impl<'a, 'n> Drafter<'a, 'n> {
    pub fn new(
        terms: Terms,
        evaluator: &'a mut Evaluator<'n>,
        stop: &'a mut dyn FnMut() -> bool,
    ) -> Self {
        Self { terms, evaluator, stop, imagined: Default::default() }
    }

    /// Learns what is worth keeping on this table, by drafting that many deals for each seat in turn
    /// against the other's latest hands.
    pub fn practise(&mut self, rounds: usize, random: &mut Random) {
        for moves_first in [true, false].into_iter().cycle().take(2 * rounds) {
            let cards = self.arranged(&deal_one(random), moves_first, PRACTICE_RIVALS);
            if (self.stop)() {
                return;
            }
            let Imagined { hands, counts } = &mut self.imagined[usize::from(moves_first)];
            hands.push(hand(&cards));
            *counts = counts.map(|(kept, dealt)| (kept * PRACTICE_MEMORY, dealt * PRACTICE_MEMORY));
            for (place, card) in cards.iter().enumerate() {
                let (kept, dealt) = &mut counts[card.species as usize];
                (*kept, *dealt) = (*kept + f32::from(place < DRAFT_SIZE), *dealt + 1.0);
            }
        }
    }

    /// The species that were kept most in practice. It takes no work.
    pub fn guess(&self, deal: &[Species], moves_first: bool) -> Side {
        hand(&self.lay_out(deal, moves_first))
    }

    /// The whole deal, with the best hand against that many of the other seat's at the front.
    pub fn arranged(&mut self, deal: &[Species], moves_first: bool, rivals: usize) -> Vec<Fighter> {
        let mut cards = self.lay_out(deal, moves_first);
        let hands = &self.imagined[usize::from(!moves_first)].hands;
        let latest = hands[hands.len().saturating_sub(rivals)..].to_vec();
        self.improve(&mut cards, &latest, moves_first);
        cards
    }

    fn lay_out(&self, deal: &[Species], moves_first: bool) -> Vec<Fighter> {
        let (mut cards, counts) =
            (self.terms.fighters(deal), &self.imagined[usize::from(moves_first)].counts);
        insertion_sort(&mut cards, |card| {
            let (kept, dealt) = counts[card.species as usize];
            (-kept / (dealt + 1.0), -(i32::from(card.energy) * i32::from(card.life)))
        });
        cards
    }

    /// Swaps a kept card for a spare one while that helps. With no rivals, the hand meets itself.
    fn improve(&mut self, cards: &mut [Fighter], rivals: &[Side], moves_first: bool) {
        let mirror = [hand(cards)];
        let rivals = if rivals.is_empty() { &mirror } else { rivals };
        let mut best = self.worth(cards, rivals, moves_first);
        loop {
            let mut best_swap = None;
            for kept in one_of_each(cards, 0..DRAFT_SIZE) {
                if (self.stop)() {
                    return;
                }
                for spare in one_of_each(cards, DRAFT_SIZE..cards.len()) {
                    cards.swap(kept, spare);
                    let worth = self.worth(cards, rivals, moves_first);
                    cards.swap(kept, spare);
                    if worth > best {
                        (best, best_swap) = (worth, Some((kept, spare)));
                    }
                }
            }
            let Some((kept, spare)) = best_swap else { return };
            cards.swap(kept, spare);
        }
    }

    fn worth(&mut self, cards: &[Fighter], rivals: &[Side], moves_first: bool) -> Score {
        let (own, terms) = (hand(cards), &self.terms);
        let against = |&rival: &Side| match moves_first {
            true => self.evaluator.score(&terms.board(own, rival)),
            false => -self.evaluator.score(&terms.board(rival, own)),
        };
        rivals.iter().map(against).sum()
    }
}

/// The cards at the front, after that many have been swapped for spare ones at random.
pub fn slip(mut cards: Vec<Fighter>, slips: usize, random: &mut Random) -> Side {
    for _ in 0..slips {
        let spare = DRAFT_SIZE + random.below(cards.len() - DRAFT_SIZE);
        let kept = random.below(DRAFT_SIZE);
        cards.swap(kept, spare);
    }
    hand(&cards)
}

/// The cards at the front.
pub fn hand(cards: &[Fighter]) -> Side {
    Side::new(cards[..DRAFT_SIZE].iter().copied(), RESTORES)
}

/// The first place of each species among `places`.
fn one_of_each(cards: &[Fighter], places: std::ops::Range<usize>) -> Vec<usize> {
    let start = places.start;
    let is_first = |&place: &usize| {
        cards[start..place].iter().all(|earlier| earlier.species != cards[place].species)
    };
    places.filter(is_first).collect()
}
