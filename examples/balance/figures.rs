//! What the search may change in a table, and what it looks for.

use std::ops::RangeInclusive;

use pins_and_paws::jungle::opponent::Random;
use pins_and_paws::jungle::{Animal, AnimalTable, AttackKind, Species};

use crate::trial::Trial;

/// Every figure is a multiple of this, so that a child can add them.
const STEP: i32 = 50;
/// The median length of a match. One on an even deal runs a few turns longer.
const TURNS: f32 = 28.0;
/// The most of all drafted cards that two species should make.
const FAVOURITES: f32 = 0.33;

/// Higher is better: many species are drafted, neither seat is favoured, many deals are even, and
/// the match is short.
pub fn fitness(trial: &Trial) -> f32 {
    let sameness: f32 = trial.drafted.iter().map(|share| share * share).sum();
    let tilt = (trial.first_wins - 0.5).abs() + (trial.first_chance - 0.5).abs();
    let excess = (trial.turns - TURNS).max(0.0);
    let mut shares = trial.drafted.clone();
    shares.sort_by(|one, other| other.total_cmp(one));
    let favourites = (shares[0] + shares[1] - FAVOURITES).max(0.0);
    0.1 * trial.even
        - 0.5 * sameness
        - favourites
        - 0.3 * tilt
        - 0.01 * excess
        - 0.2 * trial.nightfalls
}

/// The table with a figure or two changed, most often against a species that is drafted too much
/// or for one that is drafted too little.
pub fn changed(table: &AnimalTable, trial: &Trial, random: &mut Random) -> AnimalTable {
    loop {
        let mut animals = table.animals().to_vec();
        for _ in 0..=random.below(2) {
            let place = random.below(animals.len());
            let is_rare = trial.drafted[place] < 1.0 / animals.len() as f32;
            let step = if is_rare == (random.below(5) > 0) { STEP } else { -STEP };
            let Animal { energy, life, attacks, .. } = &mut animals[place];
            let (figure, steps) = match random.below(4) {
                0 => (life, 1),
                1 => (
                    &mut attacks.to_mut()[random.below(2) % table.animals()[place].attacks.len()]
                        .power,
                    1,
                ),
                _ => (energy, 1 + random.below(2) as i32),
            };
            *figure = figure.saturating_add_signed(steps * step);
        }
        if animals.iter().all(is_in_character) {
            return AnimalTable::Own(animals);
        }
    }
}

/// No attack kills a big animal alone, so none is lost before its owner has moved.
fn is_in_character(animal: &Animal) -> bool {
    let powers = |kind| {
        if kind == AttackKind::Kill {
            250..=400
        } else if kind == AttackKind::Attack {
            50..=200
        } else {
            100..=200
        }
    };
    (400..=1800).contains(&animal.energy)
        && lives(animal.species).contains(&animal.life)
        && animal.attacks.iter().all(|attack| powers(attack.kind).contains(&attack.power))
        && animal.attacks.windows(2).all(|pair| pair[0].power != pair[1].power)
}

fn lives(species: Species) -> RangeInclusive<u32> {
    match species {
        Species::Rabbit => 200..=300,
        Species::Vulture | Species::Fox | Species::Wolf => 350..=450,
        Species::Elephant => 650..=800,
        _ => 450..=600,
    }
}
