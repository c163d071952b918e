//! The opponent's own model of the game, held against the rules.

use std::cmp::Ordering;
use std::collections::{BTreeSet, HashMap};

use pins_and_paws::jungle::opponent::board::{Board, unit_of};
use pins_and_paws::jungle::opponent::candidates::{Evaluator, Generator};
use pins_and_paws::jungle::opponent::features::features;
use pins_and_paws::jungle::opponent::network::{Network, WEIGHT_BYTES, WrongLength, chance};
use pins_and_paws::jungle::opponent::search::search;
use pins_and_paws::jungle::opponent::solver::{Solver, is_small};
use pins_and_paws::jungle::opponent::teams::all_moves;
use pins_and_paws::jungle::opponent::tuning::{INNER, ROOT};
use pins_and_paws::jungle::*;

use crate::support::*;

/// A position from the mover's side, with the cards' ids left out.
type Picture = [(Vec<(Species, u32, u32)>, u32); 2];

fn picture(game: &Match) -> Picture {
    [game.turn(), game.turn().other()].map(|seat| {
        let player = game.player(seat);
        let mut cards: Vec<_> =
            player.cards.iter().map(|card| (card.species, card.energy, card.life)).collect();
        cards.sort();
        (cards, player.restores_left)
    })
}

/// Every position of a random battle between hands of up to `most` cards, often with identical animals.
fn positions(rng: &mut SeededRng, round: usize, most: usize) -> Vec<Match> {
    let (table, rules) = (rng.table(), [&ALL_RULES[..], &[ALONE]].concat()[round % 5]);
    let hands = [(); 2].map(|()| {
        let species = rng.hand(most);
        species.iter().map(|_| rng.pick(&species)).collect::<Vec<_>>()
    });
    let next =
        |game: &Match| (game.phase() == Phase::Battle).then(|| after(game, &[rng.action(game)]));
    let mut positions: Vec<_> =
        std::iter::successors(Some(battle_on(table, rules, &hands[0], &hands[1])), next).collect();
    positions.pop();
    positions
}

#[test]
fn the_generator_reaches_exactly_the_positions_that_the_rules_allow() {
    let mut rng = SeededRng::new(3);
    for round in 0..60 {
        for game in positions(&mut rng, round, 5) {
            let board = Board::new(&game);
            let mut generated = BTreeSet::new();
            for step in all_moves(&board, &mut Vec::new()) {
                let next = game.apply(&board.action(step)).unwrap();
                assert_eq!(board.after(step).hash(), Board::new(&next).hash());
                assert_eq!(board.after(step).outcome, outcome(&next));
                generated.insert(picture(&next));
            }
            let allowed =
                legal_actions(&game).into_iter().map(|action| picture(&after(&game, &[action])));
            assert_eq!(generated, allowed.collect());
        }
    }
}

#[test]
fn the_candidates_are_legal_and_hold_a_kill_of_every_animal_that_can_be_killed() {
    let mut rng = SeededRng::new(4);
    for round in 0..40 {
        for game in positions(&mut rng, round, 10) {
            let network = Network::trained();
            let board = Board::new(&game);
            let victims = |steps: Vec<_>| -> BTreeSet<_> {
                let fatal = steps
                    .into_iter()
                    .filter(|&step| board.after(step).mover.len() < board.enemy.len());
                let target = |step| json(board.action(step))["target"].as_u64();
                fatal.map(target).collect()
            };
            let killable = victims(all_moves(&board, &mut Vec::new()));
            for breadth in [&ROOT, &INNER] {
                let mut generator = Generator::default();
                let candidates =
                    generator.candidates(&board, &mut Evaluator::new(&network), breadth);
                let steps: Vec<_> = candidates.iter().map(|candidate| candidate.step).collect();
                assert!(!steps.is_empty());
                assert!(steps.iter().all(|&step| game.apply(&board.action(step)).is_ok()));
                assert_eq!(victims(steps), killable);
            }
        }
    }
}

/// For the player to move, once the match is over.
fn outcome(game: &Match) -> Option<Ordering> {
    game.result().map(|result| match result.winner {
        None => Ordering::Equal,
        Some(winner) if winner == game.turn() => Ordering::Greater,
        Some(_) => Ordering::Less,
    })
}

/// Minimax over the rules themselves, with no pruning. Gives up on a large ending.
fn brute_force(game: &Match, known: &mut HashMap<Picture, Ordering>) -> Option<Ordering> {
    if let Some(outcome) = outcome(game).or_else(|| known.get(&picture(game)).copied()) {
        return Some(outcome);
    } else if known.len() > 1500 {
        return None;
    }
    let mut best = Ordering::Less;
    for action in legal_actions(game) {
        best = best.max(brute_force(&after(game, &[action]), known)?.reverse());
    }
    known.insert(picture(game), best);
    Some(best)
}

#[test]
fn the_solver_agrees_with_brute_force_and_hard_plays_its_endings_exactly() {
    let mut rng = SeededRng::new(5);
    let mut matches: Vec<_> = (0..80).map(|round| positions(&mut rng, round, 3)).collect();
    // Level hands are where the draws are.
    let (dusk, _) = until_before_exhaustion(COUNT, &[Species::Hippo; 3], &[Species::Hippo; 3]);
    let MatchRecord { setup, actions, .. } = dusk.record();
    let before = |count| Match::replay(&MatchRecord::new(setup.clone(), actions[..count].to_vec()));
    matches.push((0..=actions.len()).map(|count| before(count).unwrap()).collect());

    let mut seen = HashMap::new();
    for positions in matches {
        let mut known = HashMap::new();
        for game in positions.iter().rev() {
            let Some(expected) = brute_force(game, &mut known) else { break };
            *seen.entry(expected).or_insert(0) += 1;
            let (board, network) = (Board::new(game), Network::trained());
            let (mut evaluator, mut never) = (Evaluator::new(&network), || false);
            let (solved, step) =
                Solver::new(&mut evaluator, 100_000, &mut never).solve(&board, &[]).unwrap();
            assert_eq!(solved, expected);
            let hard = opponent::choose_with(
                opponent::Skill::Search { work: 100_000 },
                "",
                game,
                &mut never,
            )
            .unwrap();
            for action in [board.action(step), hard] {
                assert_eq!(
                    brute_force(&after(game, &[action]), &mut known),
                    Some(expected.reverse())
                );
            }
        }
    }
    assert!(seen.len() == 3 && seen.values().sum::<u32>() > 150, "{seen:?}");
}

#[test]
fn the_search_keeps_to_its_budget_when_nightfall_widens_a_small_position() {
    use Species::*;
    let hand = [Elephant, Elephant, Elephant, Boar, Boar, Boar, Hippo, Hippo, Cow, Cow];
    let (mut game, mut rng) = (battle(DEFAULT, &hand, &hand), SeededRng::new(8));
    let (network, mut small) = (Network::trained(), 0);
    while game.nights() == 0 {
        let board = Board::new(&game);
        if is_small(&board) {
            small += 1;
            let mut evaluator = Evaluator::new(&network);
            search(&board, &mut evaluator, 3_000, &mut || false);
            assert!(evaluator.work < 3_500, "{}", evaluator.work);
        }
        game.play(&rng.action(&game)).unwrap();
    }
    assert!(small > 0);
}

#[test]
fn a_position_with_every_figure_doubled_is_judged_the_same() {
    use Species::*;
    let doubled = own_table(|animal| {
        (animal.energy, animal.life) = (2 * animal.energy, 2 * animal.life);
        animal.attacks.to_mut().iter_mut().for_each(|attack| attack.power *= 2);
    });
    let [plain, doubled] = [AnimalTable::Classic, doubled].map(|table| {
        let game = battle_on(table, DEFAULT, &[Lion, Cow, Fox], &[Bear, Wolf, Hippo]);
        Network::trained().evaluate(&Board::new(&game))
    });
    assert_eq!(plain, doubled);
}

#[test]
fn a_score_is_the_log_odds_of_winning() {
    for score in [-1_000_000, -3_000, -500, 0, 1, 1_000, 6_000, 1_000_000] {
        let exact = 1.0 / (1.0 + (-score as f32 / 1000.0).exp());
        assert!((chance(score) - exact).abs() < 0.002, "{score}");
    }
}

#[test]
fn weights_of_the_wrong_length_are_refused() {
    let weights = Network::trained().encode();
    assert_eq!(Network::decode(&weights).unwrap().encode(), weights);
    for length in [0, WEIGHT_BYTES - 2, WEIGHT_BYTES + 1] {
        assert_eq!(Network::decode(&vec![0; length]).err(), Some(WrongLength(length)));
    }
}

#[test]
fn under_same_attack_no_feature_counts_on_a_mixed_team() {
    use Species::*;
    // Together they do 390, which would kill the turtle. Alone, none does more than 200.
    let described =
        |rules| features(&Board::new(&battle(rules, &[Turtle, Hippo, Boar], &[Turtle])));
    let counts_on_all = |rules| {
        described(rules)
            .iter()
            .filter(|&&feature| (feature - 390.0 * unit_of(&AnimalTable::Classic)).abs() < 1e-6)
            .count()
    };
    assert_eq!((counts_on_all(DEFAULT), counts_on_all(SAME_ATTACK)), (2, 0));
}
