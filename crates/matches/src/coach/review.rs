//! Goes over a match afterwards, one action at a time.

use serde::Serialize;

use pins_and_paws::jungle::opponent::board::Board;
use pins_and_paws::jungle::opponent::candidates::Evaluator;
use pins_and_paws::jungle::opponent::network::Network;
use pins_and_paws::jungle::opponent::search::{estimate, search};
use pins_and_paws::jungle::opponent::side::insertion_sort;
use pins_and_paws::jungle::opponent::tuning::REVIEW_WORK;
use pins_and_paws::jungle::{Action, JungleError, Match, MatchEvent, Phase, Seat};

use crate::position::match_after;

/// A smaller loss of winning chances is within the error of the estimate.
const NOTABLE_LOSS: f32 = 0.03;
/// A turning point loses at least this much.
const TURNING_LOSS: f32 = 0.08;
const MOST_TURNING_POINTS: usize = 4;

/// The coach's view of one position, and of the action played in it.
#[derive(Clone, Debug, PartialEq, Serialize, tsify::Tsify)]
#[serde(rename_all = "camelCase")]
pub struct ReviewStep {
    /// How many actions came before the position.
    pub index: usize,
    /// Who was to move.
    pub seat: Seat,
    /// Seat 0's estimated chance of winning there, from 0 to 1. It is 0.5 during the draft.
    pub chance: f32,
    /// How much of the mover's chance the action played gave away; 0 if `better` is absent.
    pub loss: f32,
    /// A clearly better action, if there was one.
    pub better: Option<Action>,
    /// What the better action would have done, as the log would tell it.
    pub better_event: Option<MatchEvent>,
}

/// Reviews the position after `index` actions. From the number of actions upwards, that is the
/// match as it stands.
pub fn review_step(game: &Match, index: usize) -> Result<ReviewStep, JungleError> {
    let actions = &game.record().actions;
    let index = index.min(actions.len());
    let before = match_after(game, index)?;
    let seat = before.turn();
    let mut step =
        ReviewStep { index, seat, chance: 0.5, loss: 0.0, better: None, better_event: None };
    if before.phase() == Phase::Draft {
        return Ok(step);
    }

    let (board, network) = (Board::new(&before), Network::trained());
    let chance_on = |board: &Board| estimate(board, &network);
    let mut movers_chance;
    if let Some(action) = actions.get(index) {
        // Both moves get a search of their own, so that neither is judged more closely.
        let evaluator = &mut Evaluator::new(&network);
        let best = search(&board, evaluator, REVIEW_WORK, &mut || false).step;
        let (after_best, after_played) = (board.after(best), Board::new(&before.apply(action)?));
        movers_chance = 1.0 - chance_on(&after_played);
        if after_best.hash() != after_played.hash() {
            let loss = 1.0 - chance_on(&after_best) - movers_chance;
            if loss >= NOTABLE_LOSS {
                let better = board.action(best);
                step.better_event = before.apply(&better)?.last_events().first().cloned();
                (step.better, step.loss) = (Some(better), loss);
                movers_chance += loss;
            }
        }
    } else {
        movers_chance = chance_on(&board);
    }
    step.chance = if seat == Seat::ZERO { movers_chance } else { 1.0 - movers_chance };
    Ok(step)
}

/// The indexes of the few steps that lost the most, in the order of play, given each step's index
/// and loss.
pub fn turning_points(losses: impl IntoIterator<Item = (usize, f32)>) -> Vec<usize> {
    let mut worst = Vec::new();
    for step in losses.into_iter().filter(|&(_, loss)| loss >= TURNING_LOSS) {
        worst.push(step);
        insertion_sort(&mut worst, |&(_, loss)| -loss);
        worst.truncate(MOST_TURNING_POINTS);
    }
    insertion_sort(&mut worst, |&(index, _)| index);
    worst.into_iter().map(|(index, _)| index).collect()
}
