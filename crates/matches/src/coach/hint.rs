//! Help with the draft and with a move.

use pins_and_paws::jungle::{
    Action, AttackPreview, Attacker, Hint, JungleError, Level, Match, MatchEvent, Opponent, Phase,
};
use serde::Serialize;

/// A hint, laid out on the cards.
#[derive(Clone, Debug, PartialEq, Serialize, tsify::Tsify)]
pub struct ShownHint {
    pub hint: Hint,
    pub preview: AttackPreview,
}

/// The ids of ten good cards for the player who is to draft.
pub fn suggest_draft(game: &Match) -> Result<Vec<u32>, JungleError> {
    let (seat, phase, expected) = (game.turn(), game.phase(), Phase::Draft);
    match (phase == expected).then(|| Opponent::new(Level::Hard).choose(game)).transpose()? {
        Some(Action::Draft { cards }) => Ok(cards),
        _ => Err(JungleError::WrongPhase { seat, phase, expected }),
    }
}

pub fn show_hint(game: &Match) -> Result<ShownHint, JungleError> {
    let hint = game.hint()?;
    Ok(ShownHint { preview: lay_out(game, &hint.action)?, hint })
}

/// An attack, ready to be played; or the animal to restore, chosen alone.
pub(crate) fn lay_out(game: &Match, action: &Action) -> Result<AttackPreview, JungleError> {
    match (action, game.apply(action)?.last_events().first()) {
        (Action::Attack { attackers, target }, _) => game.preview(attackers, Some(*target)),
        (_, Some(&MatchEvent::Restore { card, species, .. })) => {
            game.preview(&[Attacker::new(card, game.table().animal(species).attacks[0].kind)], None)
        }
        _ => game.preview(&[], None),
    }
}
