//! The tables of figures.

use pins_and_paws::jungle::*;

use crate::support::*;

#[test]
fn every_animal_can_afford_each_of_its_attacks_alone() {
    for animal in TABLES.iter().flat_map(AnimalTable::animals) {
        assert!(animal.attacks.iter().all(|attack| attack.power <= animal.energy), "{animal:?}");
    }
}

#[test]
fn the_short_tables_have_the_same_animals_and_attacks_in_figures_that_are_easy_to_add() {
    let kinds =
        |animal: &Animal| animal.attacks.iter().map(|attack| attack.kind).collect::<Vec<_>>();
    let short = TABLES[1..].iter().flat_map(AnimalTable::animals);
    for (quick, classic) in short.zip(AnimalTable::Classic.animals().iter().cycle()) {
        assert_eq!((quick.species, kinds(quick)), (classic.species, kinds(classic)));
        let figures =
            quick.attacks.iter().map(|attack| attack.power).chain([quick.energy, quick.life]);
        assert!(figures.into_iter().all(|figure| figure % 50 == 0), "{quick:?}");
    }
}

#[test]
fn the_elephant_is_the_hardest_to_kill_and_the_rabbit_the_easiest() {
    for table in &TABLES {
        let mut animals = table.animals().to_vec();
        animals.sort_by_key(|animal| animal.life);
        assert_eq!((animals[0].species, animals[11].species), (Species::Rabbit, Species::Elephant));
        assert!(animals[0].life < animals[1].life && animals[10].life < animals[11].life);
    }
}

#[test]
fn a_seed_deals_the_same_species_on_every_table() {
    let [classic, quick, balanced] = TABLES.each_ref().map(|table| {
        let game = Match::new(&Setup::default().with_seed("a").with_table(table.clone())).unwrap();
        let cards = &game.player(ZERO).cards;
        assert!(cards.iter().all(|card| card.life == table.animal(card.species).life));
        (game.turn(), cards.iter().map(|card| card.species).collect::<Vec<_>>())
    });
    assert_eq!((&classic, &classic), (&quick, &balanced));
}

/// Records replay against these figures, so they must never change.
#[test]
fn the_manual_gives_the_figures_of_each_table() {
    let manual = include_str!("../../docs/guide/jungle-rules.md").to_lowercase().replace(' ', "");
    for Animal { species, energy, life, attacks, .. } in
        TABLES.iter().flat_map(AnimalTable::animals)
    {
        let attacks: Vec<_> =
            attacks.iter().map(|attack| format!("{}{}", attack.kind, attack.power)).collect();
        let row = format!("|{species}|{energy}|{life}|{}|", attacks.join(","));
        assert!(manual.contains(&row), "{row}");
    }
}
