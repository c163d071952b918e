//! One player's animals, in the compact form that the search copies.

use std::ops::Deref;

use crate::jungle::{Animal, AttackKind, DRAFT_SIZE, Species};

/// A living animal, with the figures of its species close at hand.
#[derive(Clone, Copy, Debug)]
pub struct Fighter {
    pub life: u16,
    pub energy: u16,
    pub full_energy: u16,
    pub weakest: u16,
    pub strongest: u16,
    /// Of the weakest attack and the strongest. They are the same if it has only one.
    pub kinds: [AttackKind; 2],
    pub species: Species,
    pub id: u8,
}

impl Fighter {
    const NOBODY: Self = Self {
        life: 0,
        energy: 0,
        full_energy: 0,
        weakest: 0,
        strongest: 0,
        kinds: [AttackKind::Wound; 2],
        species: Species::Lion,
        id: 0,
    };

    /// An animal that is unhurt and rested.
    pub fn fresh(animal: &Animal, id: u32) -> Self {
        let first = &animal.attacks[0];
        let weakest = animal.attacks.iter().min_by_key(|attack| attack.power).unwrap_or(first);
        let strongest = animal.attacks.iter().max_by_key(|attack| attack.power).unwrap_or(first);
        Self {
            life: animal.life as u16,
            energy: animal.energy as u16,
            full_energy: animal.energy as u16,
            weakest: weakest.power as u16,
            strongest: strongest.power as u16,
            kinds: [weakest.kind, strongest.kind],
            species: animal.species,
            id: id as u8,
        }
    }

    /// Orders animals by life first. It is equal exactly for identical animals, which are interchangeable.
    pub fn key(&self) -> u64 {
        u64::from(self.life) << 32 | (self.species as u64) << 16 | u64::from(self.energy)
    }

    /// The kind and power of each attack, weakest first.
    pub fn attacks(&self) -> impl Iterator<Item = (AttackKind, u16)> {
        let [weak, strong] = self.kinds;
        [(weak, self.weakest), (strong, self.strongest)]
            .into_iter()
            .take(1 + usize::from(weak != strong))
    }

    /// The most damage that it can do by itself.
    pub fn lone_blow(&self) -> u16 {
        let powers = self.attacks().map(|(_, power)| power);
        powers.filter(|&power| power <= self.energy).last().unwrap_or(0)
    }

    pub fn spent_energy(&self) -> u16 {
        self.full_energy - self.energy
    }
}

/// The living animals in the order of their keys, so that equal positions look the same.
/// An animal's place in that order is its slot.
#[derive(Clone, Copy, Debug)]
pub struct Side {
    fighters: [Fighter; DRAFT_SIZE],
    len: usize,
    pub restores: u8,
}

impl Deref for Side {
    type Target = [Fighter];

    fn deref(&self) -> &[Fighter] {
        &self.fighters[..self.len]
    }
}

impl Side {
    pub fn new(fighters: impl IntoIterator<Item = Fighter>, restores: u32) -> Self {
        let mut side =
            Self { fighters: [Fighter::NOBODY; DRAFT_SIZE], len: 0, restores: restores as u8 };
        for fighter in fighters.into_iter().take(DRAFT_SIZE) {
            side.fighters[side.len] = fighter;
            side.len += 1;
        }
        side.change(|_| {});
        side
    }

    /// Changes the animals, then puts them back in order and buries one that has died.
    pub fn change(&mut self, change: impl FnOnce(&mut [Fighter])) {
        let fighters = &mut self.fighters[..self.len];
        change(fighters);
        insertion_sort(fighters, Fighter::key);
        if fighters.first().is_some_and(|frailest| frailest.life == 0) {
            self.fighters.copy_within(1.., 0);
            self.len -= 1;
        }
    }

    /// The slots of the animals, with one standing for each set of identical animals.
    pub fn distinct(&self) -> impl Iterator<Item = usize> {
        (0..self.len).filter(|&slot| slot == 0 || self[slot].key() != self[slot - 1].key())
    }

    pub fn can_act(&self) -> bool {
        // An animal that cannot attack is not fresh, so it can be restored.
        self.restores > 0 || self.iter().any(|fighter| fighter.energy >= fighter.weakest)
    }

    pub fn total_life(&self) -> i32 {
        self.iter().map(|fighter| i32::from(fighter.life)).sum()
    }
}

/// A stable sort for lists that are short or nearly in order. It also keeps the standard
/// library's sorts, several kilobytes for each type, out of the WebAssembly.
pub fn insertion_sort<T: Copy, K: PartialOrd>(items: &mut [T], key: impl Fn(&T) -> K) {
    for next in 1..items.len() {
        let mut place = next;
        while place > 0 && key(&items[place]) < key(&items[place - 1]) {
            items.swap(place, place - 1);
            place -= 1;
        }
    }
}
