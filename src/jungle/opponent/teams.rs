//! Lists the teams that the mover can afford, with no repeats among identical animals.

use super::board::{Board, Move};
use super::side::insertion_sort;
use crate::jungle::{AttackKind, DRAFT_SIZE, Teams};

const BITS_PER_SLOT: usize = 2;
const SLOT_MASK: u32 = (1 << BITS_PER_SLOT) - 1;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Team {
    /// For each slot: 0 if the animal stays out, or else 1 more than the index of its attack.
    choices: u32,
    pub damage: u16,
    pub share: u16,
}

impl Team {
    /// Each member's slot, and its attack: 0 for the weakest, or 1.
    pub fn members(self) -> impl Iterator<Item = (usize, usize)> {
        let mut rest = self.choices;
        std::iter::from_fn(move || {
            let slot = (rest != 0).then(|| rest.trailing_zeros() as usize / BITS_PER_SLOT)?;
            let choice = rest >> (slot * BITS_PER_SLOT) & SLOT_MASK;
            rest ^= choice << (slot * BITS_PER_SLOT);
            Some((slot, choice as usize - 1))
        })
    }
}

/// No limit on damage, for [`list_teams`].
pub const ANY_DAMAGE: u16 = u16::MAX;

/// Fills `teams` with the affordable teams. One that does `enough` damage takes no more members.
pub fn list_teams(board: &Board, enough: u16, teams: &mut Vec<Team>) {
    // Nobody can join who could not pay for the weakest attack in the hand.
    let least_share = board.mover.iter().map(|fighter| fighter.weakest).min().unwrap_or(0);
    let mut candidates = [Candidate::default(); DRAFT_SIZE];
    let mut count = 0;
    for (slot, fighter) in board.mover.iter().enumerate() {
        if fighter.energy >= least_share {
            candidates[count] =
                Candidate { slot, energy: fighter.energy.into(), key: fighter.key() };
            count += 1;
        }
    }
    let candidates = &mut candidates[..count];
    insertion_sort(candidates, |candidate| std::cmp::Reverse(candidate.energy));

    teams.clear();
    let strongest = board.mover.iter().map(|fighter| fighter.strongest).fold(enough, u16::max);
    TeamGenerator {
        board,
        enough: enough.into(),
        most_unpaid: u32::from(strongest) * 3 / 2,
        teams,
    }
    .extend(Partial::default(), candidates);
}

/// The most damage that the mover can do.
pub fn heaviest_blow(board: &Board) -> u32 {
    let mut teams = Vec::new();
    list_teams(board, ANY_DAMAGE, &mut teams);
    teams.iter().map(|team| team.damage.into()).max().unwrap_or(0)
}

/// Every legal move, but for repeats among identical animals.
pub fn all_moves(board: &Board, teams: &mut Vec<Team>) -> Vec<Move> {
    list_teams(board, ANY_DAMAGE, teams);
    let mut moves: Vec<_> = board.restores().collect();
    for target in board.enemy.distinct() {
        moves.extend(teams.iter().map(|&team| Move::Attack { team, target: target as u8 }));
    }
    if moves.is_empty() {
        moves.push(Move::Pass);
    }
    moves
}

#[derive(Clone, Copy, Default)]
struct Candidate {
    slot: usize,
    energy: u32,
    key: u64,
}

#[derive(Clone, Copy, Default)]
struct Partial {
    choices: u32,
    damage: u32,
    size: u32,
    /// The last member's key, kind of attack and index of attack.
    last: Option<(u64, AttackKind, usize)>,
}

struct TeamGenerator<'a> {
    board: &'a Board,
    enough: u32,
    most_unpaid: u32,
    teams: &'a mut Vec<Team>,
}

impl TeamGenerator<'_> {
    /// Candidates come in falling order of energy, so the newest member is the one that limits the
    /// share. Identical animals join from the first onwards, with their weakest attacks first.
    fn extend(&mut self, team: Partial, candidates: &[Candidate]) {
        let same_attack = self.board.rules.teams == Teams::SameAttack;
        let has_room = team.size + 1 < self.board.largest_team.into();
        for (place, candidate) in candidates.iter().enumerate() {
            let rest = &candidates[place + 1..];
            let duplicate_stayed_out = place > 0 && candidates[place - 1].key == candidate.key;
            if duplicate_stayed_out {
                continue;
            }
            // Even if everyone left joined at no cost, the share would be out of reach.
            if team.damage >= (team.size + 1 + rest.len() as u32) * (candidate.energy + 1) {
                return;
            }
            for (index, (attack, power)) in self.board.mover[candidate.slot].attacks().enumerate() {
                if team.last.is_some_and(|(key, kind, last_index)| {
                    (same_attack && kind != attack) || (key == candidate.key && index < last_index)
                }) {
                    continue;
                }
                let joined = Partial {
                    choices: team.choices | (index as u32 + 1) << (candidate.slot * BITS_PER_SLOT),
                    damage: team.damage + u32::from(power),
                    size: team.size + 1,
                    last: Some((candidate.key, attack, index)),
                };
                let share = joined.damage / joined.size;
                let affordable = share <= candidate.energy;
                if affordable {
                    let (damage, share) = (joined.damage as u16, share as u16);
                    self.teams.push(Team { choices: joined.choices, damage, share });
                }
                // A team that cannot pay yet may need more members to thin out its share.
                let limit = if affordable { self.enough } else { self.most_unpaid };
                if has_room && joined.damage < limit && !rest.is_empty() {
                    self.extend(joined, rest);
                }
            }
        }
    }
}
