//! What must hold through any match.

use pins_and_paws::jungle::*;

use crate::support::*;

#[test]
fn random_matches_end_stay_in_range_and_replay() {
    let mut rng = SeededRng::new(1);
    let mut most_nights = 0;
    for round in 0..120 {
        let mut setup =
            Setup::default().with_seed(round.to_string()).with_rules(ALL_RULES[round % 4]);
        if round % 3 == 0 {
            setup = setup.with_hands([rng.hand(10), rng.hand(10)]);
        }
        let mut game = Match::new(&setup).unwrap();
        while game.phase() != Phase::Over {
            let mover = game.turn();
            game.play(&rng.action(&game)).unwrap();
            assert_eq!(game.turn(), mover.other());
            assert!(game.record().actions.len() < MAX_ACTIONS);
            for card in Seat::BOTH.iter().flat_map(|&seat| &game.player(seat).cards) {
                let animal = game.table().animal(card.species);
                assert!(card.energy <= animal.energy && (1..=animal.life).contains(&card.life));
            }
        }
        let stored = serde_json::to_string(game.record()).unwrap();
        assert_eq!(Match::replay(&serde_json::from_str(&stored).unwrap()).unwrap(), game);

        let nights = game.events().iter().filter_map(|event| match event {
            MatchEvent::Nightfall { night, .. } => Some(*night),
            _ => None,
        });
        assert!(nights.eq(1..=game.nights()));
        most_nights = most_nights.max(game.nights());
    }
    assert!(most_nights > 1);
}

#[test]
fn a_pass_is_forced_exactly_when_no_team_and_no_restore_is_legal() {
    let mut rng = SeededRng::new(2);
    let mut passes = 0;
    for round in 0..60 {
        let mut game = battle(ALL_RULES[round % 4], &rng.hand(4), &rng.hand(4));
        while game.phase() == Phase::Battle {
            let actions = legal_actions(&game);
            assert_eq!(game.must_pass(), actions.iter().all(|action| *action == Action::Pass));
            assert_eq!(game.must_pass(), actions.contains(&Action::Pass));
            passes += usize::from(game.must_pass());
            game.play(&rng.pick(&actions)).unwrap();
        }
    }
    assert!(passes > 0);
}

#[test]
fn no_legal_match_can_reach_the_limit_on_actions() {
    let animals = AnimalTable::Classic.animals();
    let weakest =
        animals.iter().flat_map(|animal| animal.attacks.iter()).map(|attack| attack.power).min();
    let toughest = animals.iter().map(|animal| animal.life).max();
    let attacks = 2 * DRAFT_SIZE as u32 * toughest.unwrap().div_ceil(weakest.unwrap());
    // Two passes never follow each other.
    assert!(2 + 2 * (attacks + 2 * RESTORES) < MAX_ACTIONS as u32);
}
