//! Solves small endings exactly: alpha-beta over every legal move, to the end of the match.
//!
//! Every move but a pass spends life or a restore, so no position ever recurs.

use std::cmp::Ordering::{self, Greater, Less};

use super::board::{Board, Move};
use super::candidates::{Candidate, Evaluator};
use super::side::insertion_sort;
use super::teams::{Team, all_moves};
use super::tuning::{
    LONGEST_SOLVER_LINE, MOST_SOLVER_ENTRIES, MOST_SOLVER_MOVES, WIDEST_SOLVER_POSITION,
};

/// What is known of a position's outcome for its mover.
#[derive(Clone, Copy)]
struct Entry {
    hash: u64,
    at_least: Ordering,
    at_most: Ordering,
}

impl Entry {
    const fn unknown(hash: u64) -> Self {
        Self { hash, at_least: Less, at_most: Greater }
    }
}

pub struct Solver<'a, 'n> {
    evaluator: &'a mut Evaluator<'n>,
    stop: &'a mut dyn FnMut() -> bool,
    work_limit: u64,
    table: Vec<Entry>,
    teams: Vec<Team>,
    depth: usize,
    /// It met a position with too many moves, as after nightfall, or too long a line. More work
    /// would not help.
    pub overwhelmed: bool,
}

/// Whether both players have few enough choices for the solver to have a hope.
pub fn is_small(board: &Board) -> bool {
    let few_moves = |board: &Board| {
        let able = board.mover.iter().filter(|fighter| fighter.energy >= fighter.weakest).count();
        (board.enemy.len() << able) <= MOST_SOLVER_MOVES
    };
    few_moves(board) && few_moves(&board.turned())
}

impl<'a, 'n> Solver<'a, 'n> {
    /// A solver that gives up after `work` more units, or when told to stop.
    pub fn new(
        evaluator: &'a mut Evaluator<'n>,
        work: u64,
        stop: &'a mut dyn FnMut() -> bool,
    ) -> Self {
        let entries = (work / 2).clamp(1, MOST_SOLVER_ENTRIES).next_power_of_two();
        let table = vec![Entry::unknown(0); entries as usize];
        Self {
            work_limit: evaluator.work.saturating_add(work),
            evaluator,
            stop,
            table,
            teams: Vec::new(),
            depth: 0,
            overwhelmed: false,
        }
    }

    /// The mover's outcome under perfect play, and a move that reaches it: the first such move of
    /// `favourites` if there is one. `None` if the solver gave up.
    pub fn solve(&mut self, board: &Board, favourites: &[Candidate]) -> Option<(Ordering, Move)> {
        let others = self.ranked_moves(board)?;
        let mut best: Option<(Ordering, Move)> = None;
        for &Candidate { step, .. } in favourites.iter().chain(&others) {
            let floor = best.map_or(Less, |(outcome, _)| outcome);
            if floor == Greater {
                break;
            }
            let outcome = self.outcome(&board.after(step), Less, floor.reverse())?.reverse();
            if best.is_none() || outcome > floor {
                best = Some((outcome, step));
            }
        }
        best
    }

    /// Exact if strictly between `floor` and `ceiling`; otherwise a bound on that side.
    fn outcome(&mut self, board: &Board, floor: Ordering, ceiling: Ordering) -> Option<Ordering> {
        if board.outcome.is_some() {
            return board.outcome;
        }
        let hash = board.hash();
        let place = hash as usize & (self.table.len() - 1);
        let stored = self.table[place];
        let mut known = if stored.hash == hash { stored } else { Entry::unknown(hash) };
        if known.at_least >= ceiling || known.at_least == known.at_most {
            return Some(known.at_least);
        } else if known.at_most <= floor {
            return Some(known.at_most);
        } else if self.evaluator.work >= self.work_limit || (self.stop)() {
            return None;
        }

        let mut best = Less;
        self.depth += 1;
        for Candidate { step, .. } in self.ranked_moves(board)? {
            let reply =
                self.outcome(&board.after(step), ceiling.reverse(), best.max(floor).reverse());
            best = best.max(reply?.reverse());
            if best >= ceiling {
                break;
            }
        }
        self.depth -= 1;
        if best > floor {
            known.at_least = best;
        }
        if best < ceiling {
            known.at_most = best;
        }
        self.table[place] = known;
        Some(best)
    }

    fn ranked_moves(&mut self, board: &Board) -> Option<Vec<Candidate>> {
        let moves = all_moves(board, &mut self.teams);
        self.evaluator.work += 1;
        if moves.len() > WIDEST_SOLVER_POSITION || self.depth > LONGEST_SOLVER_LINE {
            self.overwhelmed = true;
            return None;
        }
        let mut ranked: Vec<_> = match moves[..] {
            [step] => vec![Candidate { step, score: 0 }],
            _ => moves.into_iter().map(|step| self.evaluator.candidate(board, step)).collect(),
        };
        insertion_sort(&mut ranked, |candidate| -candidate.score);
        Some(ranked)
    }
}

/// Whether the mover can win within `moves` moves of their own, whatever the other player does.
/// It tries every legal move, and counts the positions that it lists in `work`.
pub fn wins_within(board: &Board, moves: usize, work: &mut u64) -> bool {
    // An attack kills one animal at most. A win by a count is not looked for.
    board.outcome.is_none() && board.enemy.len() <= moves && {
        *work += 1;
        let steps = all_moves(board, &mut Vec::new());
        steps.into_iter().any(|step| loses_within(&board.after(step), moves - 1, work))
    }
}

/// Whether the mover has lost, or loses within `moves` moves of the other player's.
pub fn loses_within(board: &Board, moves: usize, work: &mut u64) -> bool {
    match board.outcome {
        Some(outcome) => outcome == Less,
        None if board.mover.len() > moves => false,
        None => {
            *work += 1;
            let steps = all_moves(board, &mut Vec::new());
            steps.into_iter().all(|step| wins_within(&board.after(step), moves, work))
        }
    }
}
