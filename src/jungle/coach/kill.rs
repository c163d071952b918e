//! The cheapest way to kill a chosen animal.

use crate::jungle::opponent::board::{Board, Move};
use crate::jungle::opponent::network::Network;
use crate::jungle::opponent::teams::{ANY_DAMAGE, Team, list_teams};
use crate::jungle::{Action, Attacker, JungleError, Match};

impl Match {
    /// The team that kills `target` for the least energy in all, or `None` if no team can. Among equals,
    /// it is the one that leaves the mover best placed.
    pub fn cheapest_kill(&self, target: u32) -> Result<Option<Vec<Attacker>>, JungleError> {
        self.preview(&[], Some(target))?;
        let board = Board::new(self);
        let slot = board.enemy.iter().take_while(|enemy| u32::from(enemy.id) != target).count();
        let mut teams = Vec::new();
        list_teams(&board, ANY_DAMAGE, &mut teams);
        teams.retain(|team| team.damage >= board.enemy[slot].life);

        let cost = |team: &Team| usize::from(team.share) * team.members().count();
        let least = teams.iter().map(cost).min();
        let network = Network::trained();
        let cheapest = teams.into_iter().filter(|team| Some(cost(team)) == least);
        let moves = cheapest.map(|team| Move::Attack { team, target: slot as u8 });
        let best = moves.min_by_key(|&step| network.evaluate(&board.after(step)));
        Ok(match best.map(|step| board.action(step)) {
            Some(Action::Attack { attackers, .. }) => Some(attackers),
            _ => None,
        })
    }
}
