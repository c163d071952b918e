//! Finds the few moves that matter in a position, and ranks them by the network's judgement.

use super::board::{Board, Move};
use super::network::{Network, Score};
use super::prices::Prices;
use super::shortlist::Shortlist;
use super::side::insertion_sort;
use super::teams::{Team, list_teams};
use super::tuning::{Breadth, TEAMS_PER_WORK, TEAMS_WORTH_PRICING};
use crate::jungle::DRAFT_SIZE;

#[derive(Clone, Copy, Debug)]
pub struct Candidate {
    pub step: Move,
    /// For the player who makes the move.
    pub score: Score,
}

/// A network that counts its work. One unit of work is one position evaluated.
pub struct Evaluator<'a> {
    network: &'a Network,
    pub work: u64,
}

impl<'a> Evaluator<'a> {
    pub fn new(network: &'a Network) -> Self {
        Self { network, work: 0 }
    }

    pub fn score(&mut self, board: &Board) -> Score {
        self.work += 1;
        self.network.evaluate(board)
    }

    pub fn candidate(&mut self, board: &Board, step: Move) -> Candidate {
        Candidate { step, score: -self.score(&board.after(step)) }
    }
}

/// Holds its lists between calls, so that the search does not allocate.
#[derive(Default)]
pub struct Generator {
    teams: Vec<Team>,
    shortlist: Shortlist,
    found: Vec<Candidate>,
}

impl Generator {
    /// Legal moves, best first. There is at least one unless the match is over.
    pub fn candidates(
        &mut self,
        board: &Board,
        evaluator: &mut Evaluator,
        breadth: &Breadth,
    ) -> &[Candidate] {
        let toughest = board.enemy.last().map_or(0, |enemy| enemy.life);
        list_teams(board, toughest, &mut self.teams);
        evaluator.work += 1 + self.teams.len() as u64 / TEAMS_PER_WORK;

        self.found.clear();
        let mut picker = Picker { board, evaluator, found: &mut self.found };
        if self.teams.len() * board.enemy.distinct().count() <= breadth.all_attacks_up_to {
            for target in board.enemy.distinct() {
                self.teams.iter().for_each(|&team| _ = picker.attack(team, target));
            }
        } else {
            let priced = self.teams.len() > TEAMS_WORTH_PRICING;
            let prices = if priced { Prices::probe(board, picker.evaluator) } else { Prices::FLAT };
            self.shortlist.fill(board, &self.teams, &prices, [breadth.killers, breadth.blows]);
            picker.kills(&self.shortlist, breadth);
            picker.blows(&self.shortlist, breadth);
        }
        board.restores().for_each(|restore| _ = picker.add(restore));
        if picker.found.is_empty() {
            picker.add(Move::Pass);
        }
        insertion_sort(&mut self.found, |candidate| -candidate.score);
        &self.found
    }
}

/// Targets with the score of a first try at each.
type Ranking = ([(Score, usize); DRAFT_SIZE], usize);

/// Trying every team on every target costs too much, so it finds the best targets with one team,
/// and then the best teams for those targets.
struct Picker<'a, 'n> {
    board: &'a Board,
    evaluator: &'a mut Evaluator<'n>,
    found: &'a mut Vec<Candidate>,
}

impl Picker<'_, '_> {
    fn kills(&mut self, shortlist: &Shortlist, breadth: &Breadth) {
        let (targets, count) = self.rank_targets(|target| shortlist.killers(target).next());
        for &(_, target) in &targets[..count.min(breadth.kill_targets)] {
            shortlist.killers(target).for_each(|team| _ = self.attack(team, target));
        }
    }

    fn blows(&mut self, shortlist: &Shortlist, breadth: &Breadth) {
        let Some(heaviest) = shortlist.heaviest else { return };
        let enemy = &self.board.enemy;
        let wounds = |team: Team, target: usize| team.damage < enemy[target].life;
        let heaviest_wound = |target| {
            let teams = shortlist.blows().chain([heaviest]).filter(|&team| wounds(team, target));
            teams.max_by_key(|team| team.damage)
        };
        let (targets, count) = self.rank_targets(heaviest_wound);
        let mut best = (Score::MIN, heaviest);
        for &(_, target) in &targets[..count.min(breadth.blow_targets)] {
            for team in shortlist.blows().chain([heaviest]).filter(|&team| wounds(team, target)) {
                let score = self.attack(team, target);
                if score > best.0 {
                    best = (score, team);
                }
            }
        }
        self.rank_targets(|target| Some(best.1).filter(|&team| wounds(team, target)));
    }

    fn rank_targets(&mut self, team_for: impl Fn(usize) -> Option<Team>) -> Ranking {
        let (mut targets, mut count) = Ranking::default();
        for target in self.board.enemy.distinct() {
            if let Some(team) = team_for(target) {
                targets[count] = (self.attack(team, target), target);
                count += 1;
            }
        }
        insertion_sort(&mut targets[..count], |&(score, _)| -score);
        (targets, count)
    }

    fn attack(&mut self, team: Team, target: usize) -> Score {
        self.add(Move::Attack { team, target: target as u8 })
    }

    fn add(&mut self, step: Move) -> Score {
        if let Some(known) = self.found.iter().find(|known| known.step == step) {
            return known.score;
        }
        let candidate = self.evaluator.candidate(self.board, step);
        self.found.push(candidate);
        candidate.score
    }
}
