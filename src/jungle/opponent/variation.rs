//! Random tables, for training, for the arena and for a table of the day.

use super::Random;
use crate::jungle::{Animal, AnimalTable};

/// `table` with each figure multiplied or divided by up to `most`, and rounded to a multiple of
/// `step`. Every animal can still attack.
pub fn varied(table: &AnimalTable, most: f32, step: u32, random: &mut Random) -> AnimalTable {
    let mut vary = |figure: u32| {
        let factor = 1.0 + (most - 1.0) * random.below(1001) as f32 / 1000.0;
        let factor = if random.below(2) == 0 { factor } else { 1.0 / factor };
        ((figure as f32 * factor / step as f32 + 0.5) as u32).max(1) * step
    };
    let animals = table.animals().iter().map(|animal| {
        loop {
            let mut attacks = animal.attacks.to_vec();
            attacks.iter_mut().for_each(|attack| attack.power = vary(attack.power));
            let energy = vary(animal.energy);
            if attacks.iter().any(|attack| attack.power <= energy) {
                break Animal::new(animal.species, energy, vary(animal.life), attacks);
            }
        }
    });
    AnimalTable::Own(animals.collect())
}
