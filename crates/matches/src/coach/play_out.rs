//! Skipping the turns that can no longer change anything.

use pins_and_paws::jungle::opponent::board::Board;
use pins_and_paws::jungle::opponent::candidates::Evaluator;
use pins_and_paws::jungle::opponent::network::Network;
use pins_and_paws::jungle::opponent::search::{Aim, search};
use pins_and_paws::jungle::opponent::solver::is_small;
use pins_and_paws::jungle::opponent::tuning::REVIEW_WORK;
use pins_and_paws::jungle::{Action, JungleError, Phase};
use serde::Serialize;

use crate::table::Table;

/// Fewer actions are as quickly played by hand.
const FEWEST_ACTIONS: usize = 4;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, tsify::Tsify)]
#[serde(rename_all = "camelCase")]
pub struct PlayOut {
    /// For both sides, up to the end or until the rival can act again.
    pub actions: Vec<Action>,
    /// Whether the result is proven. If not, the rival can only pass.
    pub is_proven: bool,
}

/// A proof is told only against the computer: to a friend it would be a hint.
pub(crate) fn may_play_out(table: &Table) -> bool {
    let Table { game, saved } = table;
    let is_deciding =
        game.phase() == Phase::Battle && game.turn() == table.holder() && !game.must_pass();
    is_deciding && !table.is_finished() && saved.away.is_none() && {
        let board = Board::new(game);
        !board.enemy.can_act() || (saved.computer.is_some() && is_small(&board))
    }
}

/// What to offer the person who is to move.
pub fn play_out(table: &Table) -> Result<Option<PlayOut>, JungleError> {
    let mut game = table.game.clone();
    if !may_play_out(table) {
        return Ok(None);
    }
    let (network, rival) = (Network::of(&game), game.turn().other());
    let think = |board: &Board| {
        search(board, Aim::Truth, &mut Evaluator::new(&network), REVIEW_WORK, &mut || false)
    };
    let start = Board::new(&game);
    let proof = start.enemy.can_act().then(|| think(&start).proof).flatten();

    let mut actions = Vec::new();
    while game.phase() == Phase::Battle
        && (proof.is_some() || !game.player(rival).can_act(game.table()))
    {
        let board = Board::new(&game);
        actions.push(board.action(think(&board).step));
        game.play(&actions[actions.len() - 1])?;
    }
    // A later search may fail to find the proof again, and then its moves prove nothing.
    let outcome = Board::new(&game)
        .outcome
        .map(|outcome| if game.turn() == rival { outcome.reverse() } else { outcome });
    let holds = proof.is_none() || proof == outcome;
    Ok((holds && actions.len() >= FEWEST_ACTIONS)
        .then_some(PlayOut { actions, is_proven: proof.is_some() }))
}
