//! A battle as the search sees it: small, cheap to copy, and always from the mover's side.

use std::cmp::Ordering;

use super::side::{Fighter, Side, insertion_sort};
use super::teams::Team;
use crate::jungle::random::mix;
use crate::jungle::{
    Action, AnimalTable, Attacker, Card, DRAFT_SIZE, Exhaustion, Match, MatchRules, Seat,
};

/// An action, with animals named by their slots.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Move {
    Attack { team: Team, target: u8 },
    Restore { slot: u8 },
    Pass,
}

#[derive(Clone, Copy, Debug)]
pub struct Board {
    pub mover: Side,
    pub enemy: Side,
    pub rules: MatchRules,
    /// What one point of life, energy or damage counts for. See [`unit_of`].
    pub unit: f32,
    /// The most animals that may make the next attack.
    pub largest_team: u8,
    /// Once the match is over: `Greater` if the mover has won.
    pub outcome: Option<Ordering>,
}

impl Board {
    /// The board of a match whose drafts are made.
    pub fn new(game: &Match) -> Self {
        let (rules, table) = (game.rules(), game.table());
        let fighter = |card: &Card| Fighter {
            life: card.life as u16,
            energy: card.energy as u16,
            ..Fighter::fresh(table.animal(card.species), card.id)
        };
        let side = |seat: Seat| {
            let player = game.player(seat);
            Side::new(player.cards.iter().map(fighter), player.restores_left)
        };
        let (mover, enemy) = (side(game.turn()), side(game.turn().other()));
        let largest_team = if game.must_attack_alone() { 1 } else { DRAFT_SIZE as u8 };
        let mut board =
            Self { mover, enemy, rules, unit: unit_of(table), largest_team, outcome: None };
        board.settle();
        board
    }

    /// The same animals, with the other player to move.
    #[must_use]
    pub fn turned(&self) -> Self {
        Self { mover: self.enemy, enemy: self.mover, largest_team: DRAFT_SIZE as u8, ..*self }
    }

    /// The board after a legal move, seen from the other side.
    #[must_use]
    pub fn after(&self, step: Move) -> Self {
        let mut next = self.turned();
        match step {
            Move::Attack { team, target } => {
                next.enemy.change(|fighters| {
                    team.members().for_each(|(slot, _)| fighters[slot].energy -= team.share);
                });
                next.mover.change(|fighters| {
                    let life = &mut fighters[usize::from(target)].life;
                    *life = life.saturating_sub(team.damage);
                });
            }
            Move::Restore { slot } => {
                next.enemy.restores -= 1;
                next.enemy.change(|fighters| refresh(&mut fighters[usize::from(slot)]));
            }
            Move::Pass => {}
        }
        next.settle();
        next
    }

    fn settle(&mut self) {
        if self.mover.is_empty() {
            self.outcome = Some(Ordering::Less);
        } else if !self.mover.can_act() && !self.enemy.can_act() {
            match self.rules.exhaustion {
                Exhaustion::Nightfall => {
                    for side in [&mut self.mover, &mut self.enemy] {
                        side.change(|fighters| fighters.iter_mut().for_each(refresh));
                    }
                }
                Exhaustion::Count => {
                    let tally = |side: &Side| (side.len(), side.total_life());
                    self.outcome = Some(tally(&self.mover).cmp(&tally(&self.enemy)));
                }
            }
        }
    }

    /// The restores that differ in their effect.
    pub fn restores(&self) -> impl Iterator<Item = Move> {
        let useful = |&slot: &usize| self.mover.restores > 0 && self.mover[slot].spent_energy() > 0;
        self.mover.distinct().filter(useful).map(|slot| Move::Restore { slot: slot as u8 })
    }

    /// Equal for positions that differ only in the ids of their cards.
    pub fn hash(&self) -> u64 {
        [&self.mover, &self.enemy].into_iter().fold(1, |hash, side| {
            let start = mix(hash ^ u64::from(side.restores) << 8);
            side.iter().fold(start, |hash, fighter| mix(hash ^ fighter.key()))
        })
    }

    /// The move in the terms of the rules.
    pub fn action(&self, step: Move) -> Action {
        match step {
            Move::Attack { team, target } => {
                let attacker = |(slot, attack): (usize, usize)| {
                    let Fighter { id, kinds, .. } = self.mover[slot];
                    Attacker::new(id.into(), kinds[attack])
                };
                let mut attackers: Vec<_> = team.members().map(attacker).collect();
                insertion_sort(&mut attackers, |attacker| attacker.card);
                Action::Attack { attackers, target: self.enemy[usize::from(target)].id.into() }
            }
            Move::Restore { slot } => {
                Action::Restore { card: self.mover[usize::from(slot)].id.into() }
            }
            Move::Pass => Action::Pass,
        }
    }
}

/// A game with every figure doubled is the same game, so the engine measures in the table's own
/// unit: the mean of an animal's energy and life counts for two thirds.
pub fn unit_of(table: &AnimalTable) -> f32 {
    let total: u32 = table.animals().iter().map(|animal| animal.energy + animal.life).sum();
    16.0 / total as f32
}

fn refresh(fighter: &mut Fighter) {
    fighter.energy = fighter.full_energy;
}
