//! Matches of the network against itself, turned into samples by TD(λ).

use pins_and_paws::jungle::opponent::Random;
use pins_and_paws::jungle::opponent::board::Board;
use pins_and_paws::jungle::opponent::candidates::{Evaluator, Generator};
use pins_and_paws::jungle::opponent::draft::{Drafter, Terms, deal_one, slip};
use pins_and_paws::jungle::opponent::features::features;
use pins_and_paws::jungle::opponent::network::{Network, chance};
use pins_and_paws::jungle::opponent::side::{Fighter, Side};
use pins_and_paws::jungle::opponent::tuning::{SHORT_PRACTICE, TRAINING};
use pins_and_paws::jungle::opponent::variation::varied;
use pins_and_paws::jungle::{
    AnimalTable, DRAFT_SIZE, Exhaustion, FirstAttack, MatchRules, RESTORES, Teams,
};

use crate::learner::Sample;

/// How much of a position's sample comes from what happened later, rather than from the next move.
const LAMBDA: f32 = 0.7;
/// Pulls far-off results towards even, so that a quick win is worth more than a slow one.
const DISCOUNT: f32 = 0.999;
/// One move in this many is picked at random, so that the network meets poor play too.
const EXPLORE_EVERY: usize = 10;
const MATCHES_PER_TABLE: usize = 10;

/// A few matches on one table.
pub fn play(network: &Network, random: &mut Random) -> Vec<Sample> {
    let (terms, mut evaluator, mut never) =
        (random_terms(random), Evaluator::new(network), || false);
    let mut drafter = Drafter::new(terms, &mut evaluator, &mut never);
    drafter.practise(SHORT_PRACTICE, random);
    let mut samples = Vec::new();
    for _ in 0..MATCHES_PER_TABLE {
        let board = opening(terms, &mut drafter, random);
        samples.extend(play_from(board, drafter.evaluator, random));
    }
    samples
}

fn play_from(mut board: Board, evaluator: &mut Evaluator, random: &mut Random) -> Vec<Sample> {
    let mut generator = Generator::default();
    let mut turns = Vec::new();
    while board.outcome.is_none() {
        let candidates = generator.candidates(&board, evaluator, &TRAINING);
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

/// A named table, or one up to twice as far off, most often under the default rules.
fn random_terms(random: &mut Random) -> Terms {
    use AnimalTable::{Balanced, Classic, Quick};
    let named = [Classic, Classic, Quick, Balanced, Balanced][random.below(5)].clone();
    let alone = random.below(4) < if named == Balanced { 3 } else { 1 };
    let table = match random.below(10) {
        0..3 => named,
        3..6 => varied(&named, 1.3, 50, random),
        _ => varied(&named, 2.0, [1, 10, 50][random.below(3)], random),
    };
    let rules = MatchRules::new(
        if random.below(5) == 0 { Teams::SameAttack } else { Teams::Any },
        if random.below(5) == 0 { Exhaustion::Count } else { Exhaustion::Nightfall },
    );
    let first_attack = if alone { FirstAttack::Alone } else { FirstAttack::Any };
    Terms::new(&table, rules.with_first_attack(first_attack))
}

/// A battle between hands of many kinds: well drafted, drafted by whim, or small.
fn opening(terms: Terms, drafter: &mut Drafter, random: &mut Random) -> Board {
    let small = (random.below(12) == 0).then(|| 1 + random.below(DRAFT_SIZE));
    // Close battles are the rarest, and those that even deals lead to.
    let deals = (0..[1, 1, 4, 20][random.below(4)]).map(|_| [(); 2].map(|()| deal_one(random)));
    let deals = deals.min_by_key(|[first, second]| {
        let board = terms.board(drafter.guess(first, true), drafter.guess(second, false));
        drafter.evaluator.score(&board).abs()
    });
    let [first, second] = deals.expect("there is a deal");
    let [mover, enemy] = [(first, true), (second, false)].map(|(deal, moves_first)| {
        if let Some(size) = small {
            Side::new(terms.fighters(&deal[..size + random.below(2)]), RESTORES)
        } else if random.below(4) == 0 {
            random_draft(terms.fighters(&deal), random)
        } else {
            slip(drafter.arranged(&deal, moves_first, 1), random.below(5).saturating_sub(2), random)
        }
    });
    terms.board(mover, enemy)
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
