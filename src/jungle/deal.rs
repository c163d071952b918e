//! From a seed to the cards and the first player.

use super::random::Random;
use super::{Seat, Species};

/// How many cards each player is dealt.
pub const DEAL_SIZE: usize = 30;
/// How many cards each player keeps, which is also the most that a hand can hold.
pub const DRAFT_SIZE: usize = 10;
const COPIES_IN_DECK: usize = 5;

pub(super) struct Deal {
    pub cards: [Vec<Species>; 2],
    pub first: Seat,
}

impl Deal {
    /// The order of the draws is part of the record format: seat 0, seat 1, the first player.
    pub fn new(seed: &str) -> Self {
        let mut random = Random::new(seed);
        let cards = Seat::BOTH.map(|_| deal_one(&mut random));
        Self { cards, first: Seat::BOTH[random.below(2)] }
    }
}

/// One player's cards.
pub fn deal_one(random: &mut Random) -> Vec<Species> {
    let mut deck: Vec<_> =
        Species::ALL.into_iter().flat_map(|species| [species; COPIES_IN_DECK]).collect();
    random.shuffle(&mut deck);
    deck.truncate(DEAL_SIZE);
    deck
}
