//! One match of the network against itself, turned into samples by TD(λ).

use pins_and_paws::jungle::opponent::Random;
use pins_and_paws::jungle::opponent::board::Board;
use pins_and_paws::jungle::opponent::candidates::{Generator, Judge};
use pins_and_paws::jungle::opponent::draft::{Drafter, Terms};
use pins_and_paws::jungle::opponent::features::features;
use pins_and_paws::jungle::opponent::network::{Network, chance};
use pins_and_paws::jungle::opponent::tuning::TRAINING;
use pins_and_paws::jungle::{Action, Card, DRAFT_SIZE, Match, MatchRules, Phase, Seat, Setup};

use crate::learner::Sample;

/// How much of a position's sample comes from what happened later, rather than from the next move.
const LAMBDA: f32 = 0.7;
/// Pulls far-off results towards even, so that a quick win is worth more than a slow one.
const DISCOUNT: f32 = 0.999;
/// One move in this many is picked at random, so that the network meets poor play too.
const EXPLORE_EVERY: usize = 10;

pub fn play(network: &Network, rules: MatchRules, random: &mut Random) -> Vec<Sample> {
    let mut judge = Judge::new(network);
    let mut generator = Generator::default();
    let mut board = Board::new(&opening(rules, &mut judge, random));
    let mut turns = Vec::new();
    while board.outcome.is_none() {
        let candidates = generator.candidates(&board, &mut judge, &TRAINING);
        let explore = random.below(EXPLORE_EVERY) == 0;
        let among = if explore { 1 + random.below(candidates.len()) } else { 1 };
        let rank = random.below(among);
        turns.push((features(&board), chance(candidates[0].score), rank == 0));
        board = board.after(candidates[rank].step);
    }

    let mut later = chance(judge.score(&board));
    let sample = |(features, judged, played_best): (_, f32, bool)| {
        let weight = if played_best { LAMBDA } else { 0.0 };
        let blend = weight * (1.0 - later) + (1.0 - weight) * judged;
        later = 0.5 + DISCOUNT * (blend - 0.5);
        Sample { features, chance: later }
    };
    turns.into_iter().rev().map(sample).collect()
}

/// A battle between hands of many kinds: well drafted, drafted by whim, or small.
fn opening(rules: MatchRules, judge: &mut Judge, random: &mut Random) -> Match {
    let setup = Setup::default().with_seed(random.bits().to_string()).with_rules(rules);
    let mut game = Match::new(&setup).expect("the setup is legal");
    if random.below(10) == 0 {
        let size = 1 + random.below(DRAFT_SIZE);
        let hands = Seat::BOTH.map(|seat| {
            let cards = game.player(seat).cards.iter().map(|card| card.species);
            cards.take((size + random.below(2)).min(DRAFT_SIZE)).collect()
        });
        return Match::new(&setup.with_hands(hands)).expect("the hands are legal");
    }
    while game.phase() == Phase::Draft {
        let deal = &game.player(game.turn()).cards;
        let cards = if random.below(3) == 0 {
            draft_by_whim(deal, random)
        } else {
            let terms = Terms::new(&game);
            let slips = random.below(5).saturating_sub(2);
            Drafter { terms, judge, random, stop: &mut || false }.draft(deal, 0, slips)
        };
        game.play(&Action::Draft { cards }).expect("the draft is legal");
    }
    game
}

/// Ranks the cards by a random blend of energy and life, and a random liking for each species.
fn draft_by_whim(deal: &[Card], random: &mut Random) -> Vec<u32> {
    let (energy_part, whim, liking) =
        (2 + random.below(9) as u32, random.below(6000), random.bits());
    let mut cards = deal.to_vec();
    cards.sort_by_cached_key(|card| {
        let liking = Random::new(&format!("{liking}{}", card.species)).below(whim + 1) as u32;
        std::cmp::Reverse(energy_part * card.energy + (10 - energy_part) * card.life + liking)
    });
    cards[..DRAFT_SIZE].iter().map(|card| card.id).collect()
}
