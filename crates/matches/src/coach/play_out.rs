//! Skipping the turns in which the rival can only pass.

use pins_and_paws::jungle::opponent::tuning::REVIEW_WORK;
use pins_and_paws::jungle::opponent::{Skill, choose_with};
use pins_and_paws::jungle::{Action, JungleError, Phase};

use crate::table::Table;

/// Fewer actions are as quickly played by hand.
const FEWEST_ACTIONS: usize = 4;
/// A table of tiny attacks can go on for thousands of turns.
const MOST_ACTIONS: usize = 200;

pub(crate) fn may_play_out(table: &Table) -> bool {
    let Table { game, saved } = table;
    let is_deciding =
        game.phase() == Phase::Battle && game.turn() == table.holder() && !game.must_pass();
    is_deciding
        && !table.is_finished()
        && saved.away.is_none()
        && !game.player(game.turn().other()).can_act(game.table())
}

/// The actions of both sides until the rival can act again. They never end the match: that is left
/// to a person who knows who will win.
pub fn play_out(table: &Table) -> Result<Option<Vec<Action>>, JungleError> {
    let (mut game, mut actions) = (table.game.clone(), Vec::new());
    let rival = game.turn().other();
    while may_play_out(table)
        && !game.player(rival).can_act(game.table())
        && actions.len() < MOST_ACTIONS
    {
        let action = choose_with(Skill::Search { work: REVIEW_WORK }, "", &game, &mut || false)?;
        game.play(&action)?;
        if game.phase() == Phase::Over {
            break;
        }
        actions.push(action);
    }
    Ok((actions.len() >= FEWEST_ACTIONS).then_some(actions))
}
