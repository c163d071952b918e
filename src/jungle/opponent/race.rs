//! A rough forecast of the rest of the day, for the network to correct. Each side pools its energy,
//! and strikes the enemy that has the most energy for its life.

use super::board::Board;
use super::features::{larger, smaller};
use super::side::Side;
use crate::jungle::DRAFT_SIZE;

/// Enough for each side to kill ten animals and restore three.
const ROUNDS: usize = 14;

/// What one side would have left.
#[derive(Clone, Copy, Default)]
pub struct Survivors {
    pub animals: f32,
    pub life: f32,
    pub energy: f32,
    pub full_energy: f32,
    /// How many turns it killed on, before the first on which it could not.
    pub kills_in_a_row: f32,
}

/// The mover's survivors, then the enemy's.
pub fn race(board: &Board) -> [Survivors; 2] {
    let (mut mover, mut enemy) = (Racer::new(&board.mover), Racer::new(&board.enemy));
    let mut limit = match board.largest_team {
        1 => board.mover.iter().map(|fighter| fighter.lone_blow()).max().unwrap_or(0).into(),
        _ => f32::MAX,
    };
    for _ in 0..ROUNDS {
        if !(mover.strike(&mut enemy, limit) | enemy.strike(&mut mover, f32::MAX)) {
            break;
        }
        limit = f32::MAX;
    }
    [mover.survivors(), enemy.survivors()]
}

/// Totals over an animal and all that will outlive it.
#[derive(Clone, Copy, Default)]
struct Rest {
    life: f32,
    energy: f32,
    full_energy: f32,
    power: f32,
    most_full_energy: f32,
}

struct Racer {
    /// By the number of animals alive.
    rests: [Rest; DRAFT_SIZE + 1],
    alive: usize,
    life: f32,
    energy: f32,
    restores: u8,
    kills_in_a_row: f32,
    has_missed: bool,
}

impl Racer {
    fn new(side: &Side) -> Self {
        // The bits of a positive float compare as it does, and its lowest ones can hold the slot.
        let mut order = [u32::MAX; DRAFT_SIZE];
        for (slot, fighter) in side.iter().enumerate() {
            let worth = f32::from(fighter.energy) + 0.25 * f32::from(fighter.full_energy);
            let mut carried = (worth / f32::from(fighter.life)).to_bits() & !0xf | slot as u32;
            for place in &mut order[..=slot] {
                (*place, carried) = (carried.min(*place), carried.max(*place));
            }
        }
        let mut rests = [Rest::default(); DRAFT_SIZE + 1];
        for (alive, key) in order[..side.len()].iter().enumerate() {
            let (fighter, rest) = (&side[(key & 0xf) as usize], rests[alive]);
            rests[alive + 1] = Rest {
                life: rest.life + f32::from(fighter.life),
                energy: rest.energy + f32::from(fighter.energy),
                full_energy: rest.full_energy + f32::from(fighter.full_energy),
                power: rest.power + f32::from(fighter.strongest),
                most_full_energy: larger(rest.most_full_energy, fighter.full_energy.into()),
            };
        }
        let (alive, restores) = (side.len(), side.restores);
        let Rest { life, energy, .. } = rests[alive];
        Self { rests, alive, life, energy, restores, kills_in_a_row: 0.0, has_missed: false }
    }

    /// Takes one turn, and tells whether it did anything.
    fn strike(&mut self, enemy: &mut Self, limit: f32) -> bool {
        if self.alive == 0 || enemy.alive == 0 {
            return false;
        }
        let (own, [after, before]) =
            (self.rests[self.alive], [enemy.rests[enemy.alive - 1], enemy.rests[enemy.alive]]);
        let (needed, power) = (enemy.life - after.life, smaller(own.power, limit));
        if self.restores > 0 && self.energy < smaller(needed, power) {
            self.energy = smaller(self.energy + own.most_full_energy, own.full_energy);
            (self.restores, self.has_missed) = (self.restores - 1, true);
            return true;
        }
        let damage = smaller(needed, smaller(power, self.energy));
        self.energy -= damage;
        enemy.life -= damage;
        self.has_missed |= damage < needed;
        if damage == needed {
            (enemy.alive, enemy.life) = (enemy.alive - 1, after.life);
            enemy.energy *= after.energy / larger(before.energy, 1.0);
            self.kills_in_a_row += f32::from(!self.has_missed);
        }
        damage > 0.0
    }

    fn survivors(&self) -> Survivors {
        Survivors {
            animals: self.alive as f32,
            life: self.life,
            energy: self.energy,
            full_energy: self.rests[self.alive].full_energy,
            kills_in_a_row: self.kills_in_a_row,
        }
    }
}
