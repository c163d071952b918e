//! Even deals. How even they prove in play is measured by the arena.

use pins_and_paws::jungle::Species::*;
use pins_and_paws::jungle::*;

use crate::support::*;

#[test]
fn an_even_setup_keeps_all_but_the_seed_and_is_the_same_each_time() {
    for (table, rules) in TABLES.iter().zip([COUNT, SAME_ATTACK, ALONE]) {
        let wish = Setup::default().with_table(table.clone()).with_rules(rules).with_seed("a");
        let setup = even_setup(&wish).unwrap();
        assert_eq!(even_setup(&wish).as_ref(), Ok(&setup));
        assert_eq!(Match::new(&setup).unwrap().record().setup, setup);
        assert_eq!((&setup.table, setup.rules), (table, rules));
        assert!(setup.seed.unwrap().starts_with("a/"));
    }
}

#[test]
fn a_first_player_that_is_given_is_kept_and_a_missing_seed_is_drawn() {
    let setups =
        [ZERO, ONE, ONE].map(|first| even_setup(&Setup::default().with_first(first)).unwrap());
    assert_eq!(setups.each_ref().map(|setup| setup.first), [ZERO, ONE, ONE].map(Some));
    assert_ne!(setups[1].seed, setups[2].seed);
}

#[test]
fn of_given_hands_the_weaker_moves_first() {
    for (hands, first) in [([vec![Wolf], vec![Wolf; 2]], ZERO), ([vec![Wolf; 2], vec![Wolf]], ONE)]
    {
        let hands = hands.map(|wolves| [wolves, vec![Lion; 6]].concat());
        let setup = even_setup(&Setup::default().with_hands(hands.clone()).with_seed("a")).unwrap();
        assert_eq!(setup, Setup::default().with_hands(hands).with_seed("a").with_first(first));
    }
}

#[test]
fn the_longest_seed_gives_a_legal_setup_and_a_longer_one_is_refused() {
    let with_length = |length| even_setup(&Setup::default().with_seed("ش".repeat(length)));
    assert!(Match::new(&with_length(MAX_SEED_LENGTH).unwrap()).is_ok());
    assert_eq!(
        with_length(MAX_SEED_LENGTH + 1),
        Err(JungleError::SeedTooLong { max: MAX_SEED_LENGTH })
    );
}

#[test]
fn even_deals_are_closer_than_random_ones() {
    let tilt = |setup: &Setup| {
        let mut game = Match::new(setup).unwrap();
        while game.phase() == Phase::Draft {
            game.play(&Opponent::new(Level::Hard).choose(&game).unwrap()).unwrap();
        }
        (game.winning_chances().unwrap()[0] - 0.5).abs()
    };
    let setups = (0..6)
        .map(|seed| Setup::default().with_table(AnimalTable::Quick).with_seed(seed.to_string()));
    let random: f32 = setups.clone().map(|setup| tilt(&setup)).sum();
    let even: f32 = setups.map(|setup| tilt(&even_setup(&setup).unwrap())).sum();
    assert!(even < random / 2.0, "{even} against {random}");
}

#[test]
fn weaker_players_get_deals_that_make_up_for_more_of_the_first_move() {
    let first_players_chance = |level, seed: u32| {
        let wish = Setup::default().with_table(AnimalTable::Quick).with_seed(seed.to_string());
        let mut game = Match::new(&even_setup_for(&wish.with_first(ZERO), level).unwrap()).unwrap();
        while game.phase() == Phase::Draft {
            game.play(&Opponent::new(Level::Hard).choose(&game).unwrap()).unwrap();
        }
        game.winning_chances().unwrap()[0]
    };
    let [weak, strong] = [Level::Medium, Level::Hard]
        .map(|level| (0..8).map(|seed| first_players_chance(level, seed)).sum::<f32>());
    assert!(weak < strong, "{weak} against {strong}");
}

#[test]
fn between_beginners_an_easy_deal_is_far_closer_than_a_random_one() {
    let first_players_lead = |setup: &Setup| {
        let wins = (0..60).filter(|round| {
            let (mut game, easy) = (Match::new(setup).unwrap(), Opponent::new(Level::Easy));
            while game.phase() != Phase::Over {
                let seed = format!("{round} {}", game.turn());
                game.play(&easy.clone().with_seed(seed).choose(&game).unwrap()).unwrap();
            }
            game.result().unwrap().winner == setup.first
        });
        wins.count().abs_diff(30)
    };
    let setups = (0..5).map(|seed| {
        Setup::default().with_table(AnimalTable::Quick).with_first(ZERO).with_seed(seed.to_string())
    });
    let random: usize = setups.clone().map(|setup| first_players_lead(&setup)).sum();
    let even: usize =
        setups.map(|setup| first_players_lead(&even_setup_for(&setup, Level::Easy).unwrap())).sum();
    assert!(even < random / 2, "{even} against {random}");
}
