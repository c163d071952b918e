//! Endings to be won in a given number of moves. `examples/puzzles.rs` finds them.

pub mod notation;
mod progress;

use pins_and_paws::jungle::opponent::board::{Board, Move};
use pins_and_paws::jungle::opponent::solver::{loses_within, wins_within};
use pins_and_paws::jungle::opponent::teams::all_moves;
use pins_and_paws::jungle::{Action, AttackPreview, JungleError, Match, Seat};
use serde::Serialize;

pub use self::progress::{PuzzleProgress, PuzzleProgressView, counts_for};
use crate::coach::lay_out;
use crate::position::Position;

/// Easiest first. A line is the number of moves, and the battle that leads to the puzzle. Stored
/// progress goes by line, so new puzzles belong at the end.
const PUZZLES: &str = include_str!("puzzles.txt");

#[derive(Clone, Debug)]
pub struct Puzzle {
    pub start: Match,
    /// How many moves of their own the mover has to win in.
    pub moves: usize,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, tsify::Tsify)]
#[serde(rename_all = "kebab-case")]
pub enum PuzzleState {
    /// The win is still there.
    Open,
    Solved,
    /// The win can no longer be forced in time.
    Missed,
}

/// A puzzle, after some actions by both sides.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, tsify::Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Attempt {
    pub position: Position,
    /// The solver's seat.
    pub seat: Seat,
    pub moves: usize,
    pub moves_left: usize,
    pub state: PuzzleState,
    /// The action to make without asking: the best defence, or a forced pass.
    pub reply: Option<Action>,
    /// A move that keeps the win, on the solver's turn.
    pub solution: Option<AttackPreview>,
}

/// For each puzzle, how many moves it takes.
pub fn grades() -> impl Iterator<Item = usize> {
    PUZZLES.lines().map(|line| usize::from(line.as_bytes()[0] - b'0'))
}

impl Puzzle {
    /// Puzzles are numbered from 1.
    pub fn numbered(number: usize) -> Option<Self> {
        let (line, moves) = PUZZLES.lines().zip(grades()).nth(number.checked_sub(1)?)?;
        Some(Self { start: Match::replay(&notation::read(&line[1..])?).ok()?, moves })
    }

    pub fn after(&self, actions: &[Action]) -> Result<Attempt, JungleError> {
        let mut game = self.start.clone();
        actions.iter().try_for_each(|action| game.play(action))?;
        let (seat, board) = (self.start.turn(), Board::new(&game));
        let moves_left = self.moves.saturating_sub(actions.len().div_ceil(2));
        let (state, step) = match game.result() {
            Some(result) if result.winner == Some(seat) => (PuzzleState::Solved, None),
            Some(_) => (PuzzleState::Missed, None),
            None if game.turn() == seat => {
                let step = winning_moves(&board, moves_left).min_by_key(team_size);
                (if step.is_some() { PuzzleState::Open } else { PuzzleState::Missed }, step)
            }
            None if moves_left == 0 => (PuzzleState::Missed, None),
            // A miss is told only after the answer that shows why.
            None => (PuzzleState::Open, best_defence(&board, moves_left)),
        };
        let (action, is_chosen) =
            (step.map(|step| board.action(step)), game.turn() == seat && !game.must_pass());
        Ok(Attempt {
            solution: action
                .as_ref()
                .filter(|_| is_chosen)
                .map(|plan| lay_out(&game, plan))
                .transpose()?,
            reply: action.filter(|_| !is_chosen),
            position: Position::of(game)?,
            seat,
            moves: self.moves,
            moves_left,
            state,
        })
    }
}

pub fn winning_moves(board: &Board, moves: usize) -> impl Iterator<Item = Move> {
    let steps = all_moves(board, &mut Vec::new()).into_iter();
    steps.filter(move |&step| moves > 0 && loses_within(&board.after(step), moves - 1, &mut 0))
}

fn team_size(step: &Move) -> usize {
    if let Move::Attack { team, .. } = step { team.members().count() } else { 0 }
}

/// The move that holds out longest, and among those the one that leaves the solver the least.
fn best_defence(board: &Board, moves: usize) -> Option<Move> {
    all_moves(board, &mut Vec::new()).into_iter().max_by_key(|&step| {
        let next = board.after(step);
        let lasts = (1..=moves).take_while(|&moves| !wins_within(&next, moves, &mut 0)).count();
        (lasts, std::cmp::Reverse((next.mover.len(), next.mover.total_life())))
    })
}
