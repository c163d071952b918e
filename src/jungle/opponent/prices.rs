//! What each animal's energy is worth. Who pays for an attack often matters more than how much:
//! energy is cheap in an animal that is about to be killed or restored.

use super::board::Board;
use super::candidates::Evaluator;
use super::teams::Team;
use super::tuning::{CROWDING_COST, PRICE_PROBE, PRICE_TRUST, STRANDING_COST};
use crate::jungle::DRAFT_SIZE;

/// The price of a unit of energy in each of the mover's slots, where 1 is usual.
pub struct Prices([f32; DRAFT_SIZE]);

impl Prices {
    pub const FLAT: Self = Self([1.0; DRAFT_SIZE]);

    /// Asks the network, by draining some energy from each animal in turn.
    pub fn probe(board: &Board, evaluator: &mut Evaluator) -> Self {
        let waiting = board.turned();
        let before = evaluator.score(&waiting);
        let mut losses = [0.0; DRAFT_SIZE];
        for (slot, fighter) in board.mover.iter().enumerate() {
            let drain = fighter.energy.min((PRICE_PROBE / board.unit) as u16);
            if slot > 0 && fighter.key() == board.mover[slot - 1].key() {
                losses[slot] = losses[slot - 1];
            } else if drain > 0 {
                let mut drained = waiting;
                drained.enemy.change(|fighters| fighters[slot].energy -= drain);
                losses[slot] = (evaluator.score(&drained) - before) as f32 / f32::from(drain);
            }
        }
        let usual = losses.iter().map(|loss| loss.abs()).sum::<f32>() / board.mover.len() as f32;
        Self(losses.map(|loss| 1.0 - PRICE_TRUST + PRICE_TRUST * loss / (usual + f32::EPSILON)))
    }

    pub fn cost(&self, board: &Board, team: Team) -> f32 {
        let (side, share) = (&board.mover, f32::from(team.share));
        let crowding = share * board.unit * CROWDING_COST;
        let member_cost = |(slot, _): (usize, usize)| {
            let left = side[slot].energy - team.share;
            let stranded = if left < side[slot].weakest { left } else { 0 };
            share * (self.0[slot] + crowding) + f32::from(stranded) * STRANDING_COST
        };
        team.members().map(member_cost).sum()
    }
}
