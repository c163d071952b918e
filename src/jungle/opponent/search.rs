//! Shares the work between the tree search and the exact solver.

use std::cmp::Ordering;

use super::board::{Board, Move};
use super::candidates::{Candidate, Evaluator};
use super::network::{Network, Score, WIN, chance};
use super::solver::{Solver, is_small};
use super::tree::Tree;
use super::tuning::{FIRST_SOLVER_WORK, REVIEW_WORK, SOLVER_WORK_GROWTH};

/// The best move found, and what it is worth to the mover.
#[derive(Clone, Copy, Debug)]
pub struct Verdict {
    pub step: Move,
    pub score: Score,
    /// The outcome under perfect play, if the ending was solved.
    pub proof: Option<Ordering>,
}

/// Searches a board that is not over, until `work` is spent, `stop` says so, or nothing is left to
/// learn. However soon it is stopped, it has a fair move.
pub fn search(
    board: &Board,
    evaluator: &mut Evaluator,
    work: u64,
    stop: &mut dyn FnMut() -> bool,
) -> Verdict {
    let limit = evaluator.work.saturating_add(work);
    let mut tree = Tree::new(board, evaluator);
    let (mut proof, mut worth_solving) = (None, is_small(board));
    let mut portion = FIRST_SOLVER_WORK;
    while evaluator.work < limit && !stop() {
        let until = limit.min(evaluator.work.saturating_add(portion.saturating_mul(2)));
        while tree.can_grow() && evaluator.work < until && !stop() {
            tree.grow(evaluator);
        }
        if worth_solving {
            let work = portion.min(limit.saturating_sub(evaluator.work));
            let mut solver = Solver::new(evaluator, work, stop);
            match solver.solve(board, &tree.ranking()) {
                // In a lost ending the tree knows better which move is hardest to answer.
                Some((Ordering::Less, _)) => proof = Some(Ordering::Less),
                Some((outcome, step)) => {
                    return Verdict { step, score: outcome as Score * WIN, proof: Some(outcome) };
                }
                None => {}
            }
            worth_solving = proof.is_none() && !solver.overwhelmed;
        } else if !tree.can_grow() {
            break;
        }
        portion = portion.saturating_mul(SOLVER_WORK_GROWTH);
    }
    let Candidate { step, score } = tree.ranking()[0];
    Verdict { step, score: proof.map_or(score, |outcome| outcome as Score * WIN), proof }
}

/// The mover's chance of winning, after a short search.
pub fn estimate(board: &Board, network: &Network) -> f32 {
    let exactly = |outcome| f32::from(outcome as i8 + 1) / 2.0;
    board.outcome.map(exactly).unwrap_or_else(|| {
        let verdict = search(board, &mut Evaluator::new(network), REVIEW_WORK, &mut || false);
        verdict.proof.map_or(chance(verdict.score), exactly)
    })
}
