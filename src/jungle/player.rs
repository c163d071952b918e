//! A player's cards.

use serde::Serialize;

use super::{AnimalTable, Species};

/// How many times each player may restore in a match.
pub const RESTORES: u32 = 3;

/// An animal in play.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "_typescript", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct Card {
    /// Its place in its own player's deal or given hand, from 0. It never changes.
    pub id: u32,
    /// Which animal it is.
    pub species: Species,
    /// The energy that it has left.
    pub energy: u32,
    /// The life that it has left.
    pub life: u32,
}

impl Card {
    /// Whether it has the energy for any attack of its own.
    pub fn can_attack_alone(&self, table: &AnimalTable) -> bool {
        table.animal(self.species).attacks.iter().any(|attack| attack.power <= self.energy)
    }

    pub(super) fn spent_energy(&self, table: &AnimalTable) -> u32 {
        table.animal(self.species).energy - self.energy
    }
}

/// One side of the table.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "_typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct Player {
    /// In id order: the cards dealt until the player has drafted, then the living ones.
    pub cards: Vec<Card>,
    /// How many more times the player may restore.
    pub restores_left: u32,
}

impl Player {
    pub(super) fn new(species: &[Species], table: &AnimalTable) -> Self {
        let fresh = |(id, &species)| {
            let animal = table.animal(species);
            Card { id, species, energy: animal.energy, life: animal.life }
        };
        Self { cards: (0..).zip(species).map(fresh).collect(), restores_left: RESTORES }
    }

    /// The card with this id, if the player still holds it.
    pub fn card(&self, id: u32) -> Option<&Card> {
        self.cards.iter().find(|card| card.id == id)
    }

    pub(super) fn update(&mut self, id: u32, change: impl FnOnce(&mut Card)) {
        if let Some(card) = self.cards.iter_mut().find(|card| card.id == id) {
            change(card);
        }
    }

    /// The life of all the cards.
    pub fn total_life(&self) -> u32 {
        self.cards.iter().map(|card| card.life).sum()
    }

    /// The cards that lack energy, while the player has a restore left.
    pub fn restorable(&self, table: &AnimalTable) -> impl Iterator<Item = &Card> {
        self.cards.iter().filter(move |card| self.restores_left > 0 && card.spent_energy(table) > 0)
    }

    /// Whether the player can attack or restore.
    pub fn can_act(&self, table: &AnimalTable) -> bool {
        // Teams need no look: a share is never less than the team's weakest attack, so whoever
        // makes that attack could also make it alone.
        self.cards.iter().any(|card| card.can_attack_alone(table))
            || self.restorable(table).next().is_some()
    }
}
