//! A plain alpha-beta, four plies deep over the six actions that win the most material.

use pins_and_paws::jungle::opponent::board::{Board, Move};
use pins_and_paws::jungle::opponent::side::Side;
use pins_and_paws::jungle::opponent::teams::list_teams;
use pins_and_paws::jungle::{Action, Match};

const DEPTH: u32 = 4;
const WIDTH: usize = 6;
const WIN: i32 = 10_000_000;
// What a unit of life, a unit of energy, a living animal and an unused restore are worth.
const LIFE: i32 = 10;
const ENERGY: i32 = 8;
const ANIMAL: i32 = 3000;
const RESTORE: i32 = 4000;

pub fn choose(game: &Match) -> Action {
    let board = Board::new(game);
    board.action(search(&board, DEPTH, -2 * WIN, 2 * WIN).1)
}

fn search(board: &Board, depth: u32, floor: i32, ceiling: i32) -> (i32, Move) {
    if let Some(outcome) = board.outcome {
        return (outcome as i32 * (WIN + depth as i32), Move::Pass);
    } else if depth == 0 {
        return (material(&board.mover) - material(&board.enemy), Move::Pass);
    }
    let mut best = (i32::MIN, Move::Pass);
    for step in best_moves(board) {
        let score = -search(&board.after(step), depth - 1, -ceiling, -floor.max(best.0)).0;
        if score > best.0 {
            best = (score, step);
        }
        if score >= ceiling {
            break;
        }
    }
    best
}

fn material(side: &Side) -> i32 {
    let energy: i32 = side.iter().map(|fighter| i32::from(fighter.energy)).sum();
    LIFE * side.total_life()
        + ENERGY * energy
        + ANIMAL * side.len() as i32
        + RESTORE * i32::from(side.restores)
}

fn best_moves(board: &Board) -> Vec<Move> {
    let mut best: Vec<(i32, Move)> = Vec::new();
    let mut offer = |step| {
        let gain = gain(board, step);
        if best.get(WIDTH - 1).is_none_or(|&(least, _)| gain > least) {
            best.insert(best.partition_point(|&(other, _)| other >= gain), (gain, step));
            best.truncate(WIDTH);
        }
    };
    let mut teams = Vec::new();
    list_teams(board, board.enemy.last().map_or(0, |toughest| toughest.life), &mut teams);
    for target in board.enemy.distinct() {
        teams.iter().for_each(|&team| offer(Move::Attack { team, target: target as u8 }));
    }
    board.restores().for_each(offer);
    if best.is_empty() {
        vec![Move::Pass]
    } else {
        best.into_iter().map(|(_, step)| step).collect()
    }
}

fn gain(board: &Board, step: Move) -> i32 {
    match step {
        Move::Attack { team, target } => {
            let victim = &board.enemy[usize::from(target)];
            let kill = i32::from(team.damage >= victim.life)
                * (ANIMAL + ENERGY * i32::from(victim.energy));
            kill + LIFE * i32::from(team.damage.min(victim.life)) - ENERGY * i32::from(team.damage)
        }
        Move::Restore { slot } => {
            ENERGY * i32::from(board.mover[usize::from(slot)].spent_energy()) - RESTORE
        }
        Move::Pass => 0,
    }
}
