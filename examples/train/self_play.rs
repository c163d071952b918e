//! One match of the network against itself, turned into samples by TD(λ).

use pins_and_paws::jungle::opponent::Random;
use pins_and_paws::jungle::opponent::board::Board;
use pins_and_paws::jungle::opponent::candidates::{Evaluator, Generator};
use pins_and_paws::jungle::opponent::draft::{Drafter, Terms, deal_one};
use pins_and_paws::jungle::opponent::features::features;
use pins_and_paws::jungle::opponent::network::{Network, chance};
use pins_and_paws::jungle::opponent::side::{Fighter, Side};
use pins_and_paws::jungle::opponent::tuning::TRAINING;
use pins_and_paws::jungle::{DRAFT_SIZE, RESTORES};

use crate::learner::Sample;

/// How much of a position's sample comes from what happened later, rather than from the next move.
const LAMBDA: f32 = 0.7;
/// Pulls far-off results towards even, so that a quick win is worth more than a slow one.
const DISCOUNT: f32 = 0.999;
/// One move in this many is picked at random, so that the network meets poor play too.
const EXPLORE_EVERY: usize = 10;

pub fn play(network: &Network, terms: Terms, random: &mut Random) -> Vec<Sample> {
    let mut evaluator = Evaluator::new(network);
    let mut generator = Generator::default();
    let mut board = opening(terms, &mut evaluator, random);
    let mut turns = Vec::new();
    while board.outcome.is_none() {
        let candidates = generator.candidates(&board, &mut evaluator, &TRAINING);
        let explore = random.below(EXPLORE_EVERY) == 0;
        let among = if explore { 1 + random.below(candidates.len()) } else { 1 };
        let rank = random.below(among);
        turns.push((features(&board), chance(candidates[0].score), rank == 0));
        board = board.after(candidates[rank].step);
    }

    let mut later = chance(evaluator.score(&board));
    let sample = |(features, judged, played_best): (_, f32, bool)| {
        let weight = if played_best { LAMBDA } else { 0.0 };
        let blend = weight * (1.0 - later) + (1.0 - weight) * judged;
        later = 0.5 + DISCOUNT * (blend - 0.5);
        Sample { features, chance: later }
    };
    turns.into_iter().rev().map(sample).collect()
}

/// A battle between hands of many kinds: well drafted, drafted by whim, or small.
fn opening(terms: Terms, evaluator: &mut Evaluator, random: &mut Random) -> Board {
    let small = (random.below(10) == 0).then(|| 1 + random.below(DRAFT_SIZE));
    let [mover, enemy] = [true, false].map(|moves_first| {
        let deal = deal_one(terms.animals, random);
        if let Some(size) = small {
            Side::new(terms.fighters(&deal[..size + random.below(2)]), RESTORES)
        } else if random.below(3) == 0 {
            random_draft(terms.fighters(&deal), random)
        } else {
            let (terms, slips) =
                (Terms { moves_first, ..terms }, random.below(5).saturating_sub(2));
            Drafter { terms, evaluator, random, stop: &mut || false }.draft(&deal, 0, slips)
        }
    });
    // Close battles are the rarest, and those that even deals lead to.
    let boards = [terms.board(mover, enemy), terms.board(enemy, mover)];
    let [tilt, other_tilt] = boards.each_ref().map(|board| evaluator.score(board).abs());
    boards[usize::from(other_tilt < tilt && random.below(4) > 0)]
}

/// Ranks the cards by a random blend of energy and life, and a random liking for each species.
fn random_draft(mut cards: Vec<Fighter>, random: &mut Random) -> Side {
    let (energy_part, whim, liking) = (2 + random.below(9), random.below(6000), random.bits());
    cards.sort_by_cached_key(|card| {
        let liking = Random::new(&format!("{liking}{}", card.species)).below(whim + 1);
        let [energy, life] = [card.energy, card.life].map(usize::from);
        std::cmp::Reverse(energy_part * energy + (10 - energy_part) * life + liking)
    });
    Side::new(cards, RESTORES)
}
