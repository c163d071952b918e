//! Chooses ten cards. It is given the mover's own deal and nothing else of the match, so it cannot
//! peek: it measures hands against rivals that it deals and drafts for itself.

use super::board::Board;
use super::candidates::Judge;
use super::network::Score;
use super::side::{Fighter, Side, insertion_sort};
use crate::jungle::deal::deal_one;
use crate::jungle::random::Random;
use crate::jungle::{AnimalTable, Card, DRAFT_SIZE, Match, MatchRules, Player, RESTORES};

/// What both players know before the draft.
#[derive(Clone, Copy)]
pub struct Terms {
    pub rules: MatchRules,
    pub table: AnimalTable,
    pub moves_first: bool,
}

impl Terms {
    /// For the player who is about to draft.
    pub fn new(game: &Match) -> Self {
        let moves_first = game.record().setup.first == Some(game.turn());
        Self { rules: game.rules(), table: game.table(), moves_first }
    }
}

pub struct Drafter<'a, 'n> {
    pub terms: Terms,
    pub judge: &'a mut Judge<'n>,
    pub random: &'a mut Random,
    pub stop: &'a mut dyn FnMut() -> bool,
}

impl Drafter<'_, '_> {
    /// The ids of the cards to keep, in order. Then `slips` of them are swapped at random.
    pub fn draft(&mut self, deal: &[Card], rivals: usize, slips: usize) -> Vec<u32> {
        let Terms { table, moves_first, .. } = self.terms;
        let mut cards = self.lay_out(deal);
        self.improve(&mut cards, &[], moves_first);
        let mut hands = Vec::new();
        while hands.len() < rivals && !(self.stop)() {
            let rival = Player::new(&deal_one(table, self.random), table);
            let mut rival = self.lay_out(&rival.cards);
            self.improve(&mut rival, &[hand(&cards)], !moves_first);
            hands.push(hand(&rival));
        }
        self.improve(&mut cards, &hands, moves_first);

        for _ in 0..slips {
            let spare = DRAFT_SIZE + self.random.below(cards.len() - DRAFT_SIZE);
            cards.swap(self.random.below(DRAFT_SIZE), spare);
        }
        let mut ids: Vec<u32> = cards[..DRAFT_SIZE].iter().map(|card| card.id.into()).collect();
        insertion_sort(&mut ids, |&id| id);
        ids
    }

    /// The deal with a fair first guess at the front.
    fn lay_out(&self, deal: &[Card]) -> Vec<Fighter> {
        let fighter = |card| Fighter::new(card, self.terms.table, self.terms.rules.teams);
        let mut cards: Vec<_> = deal.iter().map(fighter).collect();
        insertion_sort(&mut cards, |card| -(i32::from(card.energy) * i32::from(card.life)));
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
        let (own, Terms { rules, table, .. }) = (hand(cards), self.terms);
        let board = |mover, enemy| Board { mover, enemy, rules, table, outcome: None };
        let against = |&rival: &Side| match moves_first {
            true => self.judge.score(&board(own, rival)),
            false => -self.judge.score(&board(rival, own)),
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
