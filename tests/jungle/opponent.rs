//! The computer opponent as a caller sees it. Its strength is measured by the arena.

use pins_and_paws::jungle::AttackKind::Wound;
use pins_and_paws::jungle::Species::*;
use pins_and_paws::jungle::*;

use crate::support::*;

const LEVELS: [Level; 3] = [Level::Easy, Level::Medium, Level::Hard];

/// Says stop from its `calls`th call onwards.
fn stop_after(calls: usize) -> impl FnMut() -> bool {
    let mut called = 0;
    move || {
        called += 1;
        called > calls
    }
}

#[test]
fn every_level_plays_legally_to_the_end_however_soon_it_is_stopped() {
    let mut rng = SeededRng::new(6);
    for round in 0..96 {
        let mut setup =
            Setup::default().with_seed(round.to_string()).with_rules(ALL_RULES[round % 4]);
        setup = setup.with_table(rng.table());
        if round >= 24 {
            setup = setup.with_hands([rng.hand(10), rng.hand(10)]);
        }
        if round % 5 == 0 {
            setup.rules.first_attack = FirstAttack::Alone;
        }
        let opponent = Opponent::new(LEVELS[round % 3]);
        let mut game = Match::new(&setup).unwrap();
        while game.phase() != Phase::Over {
            let action = match rng.below(4) {
                0 => rng.action(&game),
                _ => opponent.choose_until(&game, stop_after(rng.pick(&[0, 1, 2, 30]))).unwrap(),
            };
            game.play(&action).unwrap();
        }
        assert_eq!(opponent.choose(&game), Err(JungleError::MatchOver {}));
    }
}

#[test]
fn the_search_ends_at_once_when_told_to() {
    let widest = [Lion, Lion, Bear, Bear, Tiger, Tiger, Elephant, Elephant, Cow, Cow];
    for game in
        [dealt("a"), battle(DEFAULT, &widest, &widest), battle(DEFAULT, &[Cow; 2], &[Cow; 2])]
    {
        for patience in [0, 10, 100] {
            let mut calls = 0;
            let stop = || {
                calls += 1;
                calls > patience
            };
            Opponent::new(Level::Hard).choose_until(&game, stop).unwrap();
            assert!((patience + 1..patience + 6).contains(&calls), "{calls} calls for {patience}");
        }
    }
}

#[test]
fn a_draft_does_not_depend_on_the_other_players_draft() {
    for (level, rules) in LEVELS.into_iter().zip(ALL_RULES) {
        let start = Match::new(&Setup::default().with_seed("a").with_rules(rules)).unwrap();
        let reply = |first| Opponent::new(level).choose(&after(&start, &[first])).unwrap();
        assert_eq!(reply(draft(0..10)), reply(draft(20..30)));
    }
}

#[test]
fn the_same_seed_gives_the_same_action_and_other_seeds_vary_it() {
    let game = after(&dealt("a"), &[draft(0..10), draft(0..10)]);
    for level in LEVELS {
        let choose = || Opponent::new(level).with_seed("s").choose_until(&game, stop_after(100));
        assert_eq!(choose().unwrap(), choose().unwrap());
    }
    let easy = |seed: u32| Opponent::new(Level::Easy).with_seed(seed.to_string()).choose(&game);
    assert!((1..20).any(|seed| easy(seed) != easy(0)));
    let long = Opponent::new(Level::Easy).with_seed("s".repeat(MAX_SEED_LENGTH + 1));
    assert_eq!(long.choose(&game), Err(JungleError::SeedTooLong { max: MAX_SEED_LENGTH }));
}

#[test]
fn every_level_takes_a_win_that_is_on_the_table() {
    let start = battle(DEFAULT, &[Lion, Bear, Fox, Cow], &[Cow]);
    let game = after(&start, &[attack(&[(2, Wound)], 0), attack(&[(0, Wound)], 0)]);
    for level in LEVELS {
        let end = after(&game, &[Opponent::new(level).choose(&game).unwrap()]);
        assert_eq!(end.result().and_then(|result| result.winner), Some(ZERO));
    }
}

#[test]
fn suggested_actions_are_few_legal_distinct_and_never_none() {
    let mut rng = SeededRng::new(9);
    for (round, rules) in ALL_RULES.into_iter().chain([ALONE]).enumerate() {
        let setup = Setup::default().with_seed(round.to_string()).with_table(rng.table());
        let mut game = Match::new(&setup.with_rules(rules)).unwrap();
        while game.phase() != Phase::Over {
            let actions = game.suggested_actions().unwrap();
            assert!((1..=36).contains(&actions.len()));
            assert!(actions.iter().all(|action| game.apply(action).is_ok()));
            assert_eq!(
                actions.iter().collect::<std::collections::HashSet<_>>().len(),
                actions.len()
            );
            game.play(&rng.pick(&actions)).unwrap();
        }
        assert_eq!(game.suggested_actions(), Err(JungleError::MatchOver {}));
    }
}

#[test]
fn easy_never_restores_an_animal_that_could_attack_or_sends_more_than_four() {
    let (mut restores, easy) = (0, Opponent::new(Level::Easy));
    for seed in 0..20 {
        let mut game = dealt(&seed.to_string());
        while game.phase() != Phase::Over {
            let action = easy.choose(&game).unwrap();
            match &action {
                Action::Attack { attackers, .. } => assert!(attackers.len() <= 4),
                &Action::Restore { card } => {
                    restores += 1;
                    assert!(
                        !game
                            .player(game.turn())
                            .card(card)
                            .unwrap()
                            .can_attack_alone(game.table())
                    );
                }
                _ => {}
            }
            game.play(&action).unwrap();
        }
    }
    assert!(restores > 0);
}
