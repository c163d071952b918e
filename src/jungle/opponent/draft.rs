//! Chooses ten cards. It is given the mover's own deal and nothing else of the match, so it cannot
//! peek: it measures hands against rivals that it deals and drafts for itself.

use super::board::Board;
use super::candidates::Evaluator;
use super::network::Score;
use super::side::{Fighter, Side, insertion_sort};
pub use crate::jungle::deal::deal_one;
use crate::jungle::random::Random;
use crate::jungle::{Animal, DRAFT_SIZE, Match, MatchRules, RESTORES, Species};

/// What both players know before the draft.
#[derive(Clone, Copy)]
pub struct Terms {
    pub rules: MatchRules,
    pub animals: &'static [Animal],
    pub moves_first: bool,
}

impl Terms {
    /// For the player who is about to draft.
    pub fn new(game: &Match) -> Self {
        let moves_first = game.record().setup.first == Some(game.turn());
        Self { rules: game.rules(), animals: game.table().animals(), moves_first }
    }

    /// The cards of a deal, each with its place for an id.
    pub fn fighters(&self, deal: &[Species]) -> Vec<Fighter> {
        let fresh = |(id, &species): (u32, &Species)| {
            Fighter::fresh(&self.animals[species as usize], id, self.rules.teams)
        };
        (0..).zip(deal).map(fresh).collect()
    }

    /// The deal with a fair first guess at the front.
    fn lay_out(&self, deal: &[Species]) -> Vec<Fighter> {
        let mut cards = self.fighters(deal);
        insertion_sort(&mut cards, |card| -(i32::from(card.energy) * i32::from(card.life)));
        cards
    }

    /// A hand that takes no thought.
    pub fn first_guess(&self, deal: &[Species]) -> Side {
        hand(&self.lay_out(deal))
    }

    /// The start of a battle.
    pub fn board(&self, mover: Side, enemy: Side) -> Board {
        Board { mover, enemy, rules: self.rules, animals: self.animals, outcome: None }
    }
}

pub struct Drafter<'a, 'n> {
    pub terms: Terms,
    pub evaluator: &'a mut Evaluator<'n>,
    pub random: &'a mut Random,
    pub stop: &'a mut dyn FnMut() -> bool,
}

impl Drafter<'_, '_> {
    /// The cards to keep, after `slips` of the best have been swapped at random.
    pub fn draft(&mut self, deal: &[Species], rivals: usize, slips: usize) -> Side {
        let Terms { animals, moves_first, .. } = self.terms;
        let mut cards = self.terms.lay_out(deal);
        self.improve(&mut cards, &[], moves_first);
        let mut hands = Vec::new();
        while hands.len() < rivals && !(self.stop)() {
            let rival = deal_one(animals, self.random);
            let mut rival = self.terms.lay_out(&rival);
            self.improve(&mut rival, &[hand(&cards)], !moves_first);
            hands.push(hand(&rival));
        }
        self.improve(&mut cards, &hands, moves_first);

        for _ in 0..slips {
            let spare = DRAFT_SIZE + self.random.below(cards.len() - DRAFT_SIZE);
            cards.swap(self.random.below(DRAFT_SIZE), spare);
        }
        hand(&cards)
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
        let (own, terms) = (hand(cards), self.terms);
        let against = |&rival: &Side| match moves_first {
            true => self.evaluator.score(&terms.board(own, rival)),
            false => -self.evaluator.score(&terms.board(rival, own)),
        };
        rivals.iter().map(against).sum()
    }
}

fn hand(cards: &[Fighter]) -> Side {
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
