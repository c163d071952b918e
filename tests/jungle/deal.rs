//! The table of animals, the setup and the deal.

use pins_and_paws::jungle::Species::*;
use pins_and_paws::jungle::*;
use serde_json::{Value, from_value, json};

use crate::support::*;

fn species(game: &Match, seat: Seat) -> String {
    let names: Vec<_> =
        game.player(seat).cards.iter().map(|card| card.species.to_string()).collect();
    names.join(" ")
}

#[test]
fn the_classic_table_never_changes() {
    let row = |animal: &Animal| {
        let attacks =
            animal.attacks.iter().map(|attack| format!(" {} {}", attack.kind, attack.power));
        format!(
            "{} {} {}{}",
            animal.species,
            animal.energy,
            animal.life,
            attacks.collect::<String>()
        )
    };
    let rows: Vec<_> = AnimalTable::Classic.animals().iter().map(row).collect();
    let expected = [
        "lion 1000 900 wound 150 kill 500",
        "bear 900 850 wound 130 kill 600",
        "tiger 850 850 wound 120 kill 650",
        "vulture 600 350 wound 100",
        "fox 600 400 wound 90",
        "elephant 500 1200 injure 70 attack 50",
        "wolf 700 450 kill 700",
        "boar 500 1100 injure 80",
        "hippo 360 1000 attack 110",
        "cow 400 750 attack 90 wound 100",
        "rabbit 350 200 bite 80",
        "turtle 230 350 bite 200",
    ];
    assert_eq!(rows, expected);
}

#[test]
fn every_fresh_animal_can_attack_alone() {
    for animal in AnimalTable::Classic.animals() {
        assert_eq!(AnimalTable::Classic.animal(animal.species), animal);
        assert!(animal.attacks.iter().any(|attack| attack.power <= animal.energy));
    }
}

/// The fixture comes from a separate implementation of the steps in docs/guide/jungle-rules.md.
#[test]
fn a_seed_deals_the_same_cards_in_every_release() {
    let deals: Vec<Value> =
        serde_json::from_str(include_str!("../fixtures/jungle-deals.json")).unwrap();
    assert_eq!(deals.len(), 4);
    for deal in deals {
        let game = dealt(deal["seed"].as_str().unwrap());
        assert_eq!(json(Seat::BOTH.map(|seat| species(&game, seat))), deal["cards"]);
        assert_eq!(json(game.turn()), deal["first"]);
    }
}

#[test]
fn a_deal_is_thirty_fresh_cards_with_at_most_five_of_a_species() {
    let mut zero_starts = 0;
    for seed in 0..400 {
        let game = dealt(&seed.to_string());
        zero_starts += usize::from(game.turn() == ZERO);
        for player in Seat::BOTH.map(|seat| game.player(seat)) {
            assert!(player.cards.iter().map(|card| card.id).eq(0..30));
            assert_eq!(player.restores_left, 3);
            for card in &player.cards {
                let animal = game.table().animal(card.species);
                assert_eq!((card.energy, card.life), (animal.energy, animal.life));
                assert!(
                    player.cards.iter().filter(|other| other.species == card.species).count() <= 5
                );
            }
        }
    }
    assert!((160..=240).contains(&zero_starts), "{zero_starts}");
}

#[test]
fn stirring_the_generator_changes_what_follows() {
    let after_stirring = |value| {
        let mut random = opponent::Random::new("a");
        random.mix_in(value);
        random.bits()
    };
    let draws: std::collections::HashSet<_> = (0..16).map(after_stirring).collect();
    assert_eq!(draws.len(), 16);
}

#[test]
fn the_first_player_and_the_rules_never_change_the_deal() {
    for (first, rules) in [(ZERO, COUNT), (ONE, SAME_ATTACK)] {
        let setup = Setup::default().with_seed("a").with_first(first).with_rules(rules);
        let game = Match::new(&setup).unwrap();
        assert_eq!((game.turn(), game.rules()), (first, rules));
        for seat in Seat::BOTH {
            assert_eq!(game.player(seat), dealt("a").player(seat));
        }
    }
}

#[test]
fn an_absent_seed_is_drawn_and_recorded() {
    let [one, other] = [(); 2].map(|()| Match::new(&Setup::default()).unwrap());
    assert_ne!(one.record().setup.seed, other.record().setup.seed);
    assert_eq!(Match::new(&one.record().setup).unwrap(), one);
}

#[test]
fn given_hands_skip_the_draft() {
    let game = battle(DEFAULT, &[Fox; 10], &[Cow]);
    assert_eq!((game.phase(), species(&game, ONE)), (Phase::Battle, "cow".into()));
    for (hands, seat, size) in
        [([vec![], vec![Cow]], ZERO, 0), ([vec![Cow], vec![Fox; 11]], ONE, 11)]
    {
        let refused = Match::new(&Setup::default().with_hands(hands));
        assert_eq!(refused, Err(JungleError::HandSize { seat, size, max: 10 }));
    }
}

#[test]
fn a_seed_is_limited_in_characters() {
    let start = |length| Match::new(&Setup::default().with_seed("ژ".repeat(length)));
    assert!(start(MAX_SEED_LENGTH).is_ok());
    assert_eq!(start(MAX_SEED_LENGTH + 1), Err(JungleError::SeedTooLong { max: 10_000 }));
}

#[test]
fn null_options_mean_absent_and_wrong_ones_are_refused() {
    let nulls = json!({ "seed": null, "first": null, "hands": null, "rules": null, "table": null });
    for setup in [json!({}), nulls, json!({ "rules": { "teams": null, "exhaustion": null } })] {
        assert_eq!(from_value::<Setup>(setup).unwrap(), Setup::default());
    }
    for setup in [
        json!({ "sead": "a" }),
        json!({ "first": 2 }),
        json!({ "table": "other" }),
        json!({ "rules": { "team": "any" } }),
        json!({ "hands": [["lion"], ["dragon"]] }),
    ] {
        assert!(from_value::<Setup>(setup.clone()).is_err(), "{setup}");
    }
}
