//! Plays as a person does who has just learnt the rules. Every move has a plain reason, and the
//! mistakes are a person's: small teams, any kill that offers, hasty lone blows, overkill, and restores left late.

use std::cmp::Reverse;

use super::Random;
use super::board::{Board, Move};
use super::draft::{Terms, slip};
use super::side::{Side, insertion_sort};
use super::teams::{Team, list_teams};
use crate::jungle::Species;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Beginner {
    /// The most animals that it thinks of joining.
    pub largest_team: u8,
    /// How often it forgets teams, and sends one animal at the fiercest enemy, in percent.
    pub haste: usize,
    /// How many cards of its draft it picks on a whim.
    pub slips: usize,
}

impl Beginner {
    /// The cards with the biggest numbers.
    pub fn draft(&self, terms: &Terms, deal: &[Species], random: &mut Random) -> Side {
        let mut cards = terms.fighters(deal);
        insertion_sort(&mut cards, |card| Reverse(card.energy + card.life));
        slip(cards, self.slips, random)
    }

    pub fn choose(&self, board: &Board, teams: &mut Vec<Team>, random: &mut Random) -> Move {
        let (own, enemy) = (&board.mover, &board.enemy);
        let is_hasty = random.below(100) < self.haste;
        let largest_team = if is_hasty { 1 } else { board.largest_team.min(self.largest_team) };
        list_teams(&Board { largest_team, ..*board }, enemy[enemy.len() - 1].life, teams);
        let heaviest = teams.iter().copied().max_by_key(|team| team.damage);
        let reach = heaviest.map_or(0, |team| team.damage);
        let fiercest = |&slot: &usize| (enemy[slot].lone_blow(), enemy[slot].energy);

        let killable = (0..enemy.len()).filter(|&slot| enemy[slot].life <= reach);
        if let Some(target) = killable.max_by_key(|_| random.bits()) {
            let killers = teams.iter().filter(|team| team.damage >= enemy[target].life);
            if let Some(&team) = killers.min_by_key(|team| (team.members().count(), random.bits()))
            {
                return Move::Attack { team, target: target as u8 };
            }
        }

        let tired = (0..own.len()).max_by_key(|&slot| own[slot].spent_energy());
        let is_stuck = |&slot: &usize| {
            own.restores > 0
                && (reach == 0 || (own[slot].lone_blow() == 0 && reach <= own[slot].weakest))
        };
        let target = (0..enemy.len()).max_by_key(fiercest).filter(|_| is_hasty).unwrap_or(0);
        match (tired.filter(is_stuck), heaviest) {
            (Some(slot), _) => Move::Restore { slot: slot as u8 },
            (None, Some(team)) => Move::Attack { team, target: target as u8 },
            (None, None) => Move::Pass,
        }
    }
}
