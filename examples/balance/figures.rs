//! The figures under search. They move smoothly, and are rounded before each trial.

use std::ops::RangeInclusive;

use pins_and_paws::jungle::{Animal, Species};

use crate::trial::Trial;

/// Every figure is a multiple of this, so that a child can add them.
const STEP: f32 = 50.0;
const ENERGIES: RangeInclusive<f32> = 400.0..=1500.0;
/// The most by which one round changes a species, all life, and all energy.
const SPECIES_PULL: f32 = 0.02;
const LIFE_PULL: f32 = 0.01;
const ENERGY_PULL: f32 = 0.01;

/// The median length of a match. One on an even deal runs a few turns longer.
const TURNS: f32 = 24.0;
/// The share of matches that reach nightfall. With none at all, energy would not matter.
const NIGHTFALLS: f32 = 0.01;
/// If all species were equal, so would all deals be, and none could make up for moving second.
/// These are kept stronger than the rest, by as much as it takes to make enough deals even.
const STARS: [Species; 2] = [Species::Lion, Species::Tiger];
const EVEN_DEALS: f32 = 0.05;

fn lives(species: Species) -> RangeInclusive<f32> {
    match species {
        Species::Rabbit => 200.0..=300.0,
        Species::Vulture | Species::Fox | Species::Wolf => 350.0..=450.0,
        Species::Elephant => 750.0..=1000.0,
        _ => 450.0..=700.0,
    }
}

/// The attacks stay as they are. With the limits on life, they give each animal its character.
pub struct Figures(Vec<Searched>);

struct Searched {
    animal: Animal,
    energy: f32,
    life: f32,
}

impl Figures {
    pub fn new(start: &[Animal]) -> Self {
        let searched = |&animal: &Animal| Searched {
            animal,
            energy: animal.energy as f32,
            life: animal.life as f32,
        };
        Self(start.iter().map(searched).collect())
    }

    /// Leaked, since the engine takes a table to last for ever.
    pub fn rounded(&self) -> &'static [Animal] {
        let rounded = |&Searched { mut animal, energy, life }: &Searched| {
            [animal.energy, animal.life] =
                [energy, life].map(|figure| ((figure / STEP).round() * STEP) as u32);
            animal
        };
        self.0.iter().map(rounded).collect::<Vec<_>>().leak()
    }

    /// Higher is better: the share of the tenth commonest species, less any excess of length.
    pub fn fitness(trial: &Trial) -> f32 {
        let mut shares = trial.drafted.clone();
        shares.sort_by(f32::total_cmp);
        shares[2] + shares[0] / 2.0 - (trial.turns - TURNS - 1.0).max(0.0) / 200.0
    }

    /// Moves towards the aims, and towards drafts in which the lesser species are equally common.
    pub fn adjust(&mut self, trial: &Trial, pace: f32) {
        let factor = |pull: f32, gap: f32| 1.0 + pace * pull * gap.clamp(-1.0, 1.0);
        let all_life = factor(LIFE_PULL, (1.0 - trial.turns / TURNS) * 5.0);
        let all_energy = factor(ENERGY_PULL, trial.nightfalls / NIGHTFALLS - 1.0);
        let stars_share: f32 = STARS.iter().map(|&star| trial.drafted[star as usize]).sum();
        let fair_share = (1.0 - stars_share) / (self.0.len() - STARS.len()) as f32;
        for (Searched { animal, energy, life }, share) in self.0.iter_mut().zip(&trial.drafted) {
            let gap = match STARS.contains(&animal.species) {
                true => (1.0 - trial.even / EVEN_DEALS) / 4.0,
                false => 1.0 - share / fair_share,
            };
            let within =
                |value: f32, range: RangeInclusive<f32>| value.clamp(*range.start(), *range.end());
            *energy = within(*energy * all_energy * factor(SPECIES_PULL, gap), ENERGIES);
            *life =
                within(*life * all_life * factor(SPECIES_PULL / 3.0, gap), lives(animal.species));
        }
    }
}
