//! Narrows thousands of teams down to the few worth judging: the cheapest that kill each target,
//! and the cheapest at each weight of blow.

use super::board::Board;
use super::prices::Prices;
use super::teams::Team;
use super::tuning::{BLOW_BANDS, MOST_TEAMS_KEPT};
use crate::jungle::DRAFT_SIZE;

/// The cheapest teams seen, cheapest first.
#[derive(Clone, Copy, Default)]
struct Cheapest {
    entries: [(f32, Team); MOST_TEAMS_KEPT],
    len: usize,
}

impl Cheapest {
    fn offer(&mut self, cost: f32, team: Team, keep: usize) {
        if self.len < keep {
            self.len += 1;
        } else if cost >= self.entries[keep - 1].0 {
            return;
        }
        let mut place = self.len - 1;
        while place > 0 && cost < self.entries[place - 1].0 {
            self.entries[place] = self.entries[place - 1];
            place -= 1;
        }
        self.entries[place] = (cost, team);
    }

    fn teams(&self) -> impl Iterator<Item = Team> {
        self.entries[..self.len].iter().map(|&(_, team)| team)
    }
}

#[derive(Default)]
pub struct Shortlist {
    /// By the target's slot.
    killers: [Cheapest; DRAFT_SIZE],
    bands: [Cheapest; BLOW_BANDS.len() + 1],
    /// The team that does the most damage without killing the toughest enemy.
    pub heaviest: Option<Team>,
}

impl Shortlist {
    pub fn fill(&mut self, board: &Board, teams: &[Team], prices: &Prices, keep: [usize; 2]) {
        let [killers_kept, blows_kept] = keep;
        self.killers.iter_mut().chain(&mut self.bands).for_each(|list| list.len = 0);
        self.heaviest = None;
        let enemies = board.enemy.len();
        for &team in teams {
            let cost = prices.cost(board, team);
            let victims = board.enemy.iter().filter(|enemy| enemy.life <= team.damage).count();
            if victims > 0 {
                self.killers[victims - 1].offer(cost, team, killers_kept);
            }
            if victims < enemies {
                let weight = f32::from(team.damage) * board.unit;
                let band = BLOW_BANDS.iter().filter(|&&floor| floor <= weight).count();
                self.bands[band].offer(cost / f32::from(team.damage), team, blows_kept);
                if self.heaviest.is_none_or(|heaviest| heaviest.damage < team.damage) {
                    self.heaviest = Some(team);
                }
            }
        }
        // Whoever kills a tougher enemy kills the frailer ones too.
        for slot in (1..enemies).rev() {
            let (frailer, tougher) = self.killers.split_at_mut(slot);
            for &(cost, team) in &tougher[0].entries[..tougher[0].len] {
                frailer[slot - 1].offer(cost, team, killers_kept);
            }
        }
    }

    pub fn killers(&self, target: usize) -> impl Iterator<Item = Team> {
        self.killers[target].teams()
    }

    pub fn blows(&self) -> impl Iterator<Item = Team> {
        self.bands.iter().flat_map(Cheapest::teams)
    }
}
