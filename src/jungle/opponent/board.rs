//! A battle as the search sees it: small, cheap to copy, and always from the mover's side.

use std::cmp::Ordering;

use super::side::{Fighter, Side, insertion_sort};
use super::teams::Team;
use crate::jungle::random::mix;
use crate::jungle::{Action, Animal, Attacker, Card, Exhaustion, Match, MatchRules, Seat};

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
    /// The figures, by species. They need not be those of a released table.
    pub animals: &'static [Animal],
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
            ..Fighter::fresh(table.animal(card.species), card.id, rules.teams)
        };
        let side = |seat: Seat| {
            let player = game.player(seat);
            Side::new(player.cards.iter().map(fighter), player.restores_left)
        };
        let (mover, enemy) = (side(game.turn()), side(game.turn().other()));
        let mut board = Self { mover, enemy, rules, animals: table.animals(), outcome: None };
        board.settle();
        board
    }

    /// The same animals, with the other player to move.
    #[must_use]
    pub fn turned(&self) -> Self {
        Self { mover: self.enemy, enemy: self.mover, ..*self }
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
                    let Fighter { id, species, .. } = self.mover[slot];
                    Attacker::new(id.into(), self.animals[species as usize].attacks[attack].kind)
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

fn refresh(fighter: &mut Fighter) {
    fighter.energy = fighter.full_energy;
}
