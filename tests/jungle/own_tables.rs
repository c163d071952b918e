//! Tables of one's own.

use pins_and_paws::jungle::AttackKind::{Bite, Kill, Wound};
use pins_and_paws::jungle::JungleError::*;
use pins_and_paws::jungle::Species::*;
use pins_and_paws::jungle::*;
use serde_json::json;

use crate::support::*;

fn with_fox(energy: u32, life: u32, attacks: &[(AttackKind, u32)]) -> Setup {
    let attacks = attacks.iter().map(|&(kind, power)| Attack::new(kind, power));
    let mut animals = AnimalTable::Classic.animals().to_vec();
    animals[Fox as usize] = Animal::new(Fox, energy, life, attacks.collect());
    Setup::default().with_table(AnimalTable::Own(animals))
}

#[test]
fn a_record_carries_its_table_and_replays() {
    let setup = with_fox(5_000, 7, &[(Bite, 4_999)]).with_first(ZERO);
    let start = Match::new(&setup.with_hands([vec![Fox], vec![Elephant, Fox]])).unwrap();
    let game = after(&start, &[attack(&[(0, Bite)], 0)]);
    assert_eq!((energies(&game, ZERO), lives(&game, ONE)), (vec![1], vec![7]));

    let stored = json(game.record());
    let fox = json!({ "species": "fox", "energy": 5000, "life": 7, "attacks": [{ "kind": "bite", "power": 4999 }] });
    assert_eq!(stored["setup"]["table"][4], fox);
    assert_eq!(Match::replay(&serde_json::from_value(stored).unwrap()), Ok(game));
}

#[test]
fn the_order_of_a_table_changes_nothing() {
    let reversed = AnimalTable::Classic.animals().iter().rev().cloned().collect();
    let game = Match::new(&Setup::default().with_seed("a").with_table(AnimalTable::Own(reversed)))
        .unwrap();
    assert_eq!(game.player(ONE), dealt("a").player(ONE));
    let medium = Opponent::new(Level::Medium);
    assert_eq!(medium.choose(&game), medium.choose(&dealt("a")));
}

#[test]
fn a_refusal_names_the_animal() {
    let (species, max) = (Fox, MAX_FIGURE);
    let listing = |species: &[Species]| {
        let animals = species.iter().map(|&species| AnimalTable::Classic.animal(species).clone());
        Setup::default().with_table(AnimalTable::Own(animals.collect()))
    };
    for (setup, refusal) in [
        (
            with_fox(89, 1, &[(Kill, 200), (Wound, 90)]),
            CannotAttack { species, energy: 89, power: 90 },
        ),
        (with_fox(5_001, 1, &[(Wound, 1)]), BadFigure { species, figure: 5_001, max }),
        (with_fox(1, 0, &[(Wound, 1)]), BadFigure { species, figure: 0, max }),
        (with_fox(1, 1, &[(Wound, 0)]), BadFigure { species, figure: 0, max }),
        (with_fox(1, 1, &[]), BadAttacks { species, max: 2 }),
        (with_fox(9, 1, &[(Wound, 1), (Wound, 2)]), BadAttacks { species, max: 2 }),
        (with_fox(9, 1, &[(Wound, 1), (Kill, 2), (Bite, 3)]), BadAttacks { species, max: 2 }),
        (listing(&Species::ALL[..4]), SpeciesCount { species, count: 0 }),
        (listing(&[&Species::ALL[..], &[Fox]].concat()), SpeciesCount { species, count: 2 }),
    ] {
        assert!(refusal.to_string().contains("fox"));
        assert_eq!(Match::new(&setup).as_ref(), Err(&refusal));
        assert_eq!(even_setup(&setup), Err(refusal));
    }
    assert!(Match::new(&with_fox(90, 1, &[(Kill, 200), (Wound, 90)])).is_ok());
}

fn uniform(energy: u32, life: u32, power: u32) -> AnimalTable {
    own_table(|animal| {
        (animal.energy, animal.life) = (energy, life);
        animal.attacks.to_mut().iter_mut().for_each(|attack| attack.power = power);
    })
}

#[test]
fn the_computer_plays_at_the_limits_of_the_figures() {
    for [energy, life, power] in
        [[5_000; 3], [1; 3], [5_000, 1, 1], [5_000, 5_000, 1], [1, 5_000, 1]]
    {
        let setup = Setup::default().with_seed("a").with_table(uniform(energy, life, power));
        let dealt = even_setup_for(&setup, Level::Easy).unwrap();
        for setup in [dealt, setup.with_hands([vec![Fox], vec![Fox]])] {
            let mut game = Match::new(&setup).unwrap();
            let skills = [
                Level::Easy.skill(),
                Level::Medium.skill(),
                opponent::Skill::Search { work: 3_000 },
            ];
            for skill in skills.into_iter().cycle().take(12) {
                if game.phase() != Phase::Over {
                    game.play(&opponent::choose_with(skill, "", &game, &mut || false).unwrap())
                        .unwrap();
                }
            }
            assert!(
                game.winning_chances().unwrap().iter().all(|chance| (0.0..=1.0).contains(chance))
            );
        }
    }
}

#[test]
fn a_match_of_tiny_attacks_replays_however_long_it_is() {
    let mut game = battle_on(uniform(1, 5_000, 1), DEFAULT, &[Fox], &[Fox]);
    while game.phase() != Phase::Over {
        game.play(&attack(&[(0, Wound)], 0)).or_else(|_| game.play(&restore(0))).unwrap();
    }
    assert!(game.record().actions.len() > MAX_ACTIONS);
    assert_eq!(Match::replay(game.record()), Ok(game));
}
