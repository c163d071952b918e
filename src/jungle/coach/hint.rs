//! A good action, and why.

use std::cmp::Ordering;

use serde::Serialize;

use crate::jungle::opponent::board::Board;
use crate::jungle::opponent::candidates::Evaluator;
use crate::jungle::opponent::network::{Network, chance};
use crate::jungle::opponent::search::search;
use crate::jungle::opponent::teams::heaviest_blow;
use crate::jungle::opponent::tuning::HINT_WORK;
use crate::jungle::{
    Action, AttackerPreview, JungleError, Match, MatchEvent, Phase, Species, TargetPreview,
};

/// What the coach would play.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "_typescript", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct Hint {
    /// The action.
    pub action: Action,
    /// What it would do, as the log would tell it.
    pub event: MatchEvent,
    /// The plainest thing to be said for it.
    pub reason: HintReason,
    /// The mover's estimated chance of winning after it, from 0 to 1.
    pub chance: f32,
}

/// Why an action is good. `species` is the target's, except where said.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "_typescript", derive(tsify::Tsify))]
#[serde(tag = "code", rename_all = "kebab-case", rename_all_fields = "camelCase")]
#[non_exhaustive]
#[allow(missing_docs)]
pub enum HintReason {
    /// Nothing else is possible.
    MustPass,
    /// It wins the match at once.
    Wins,
    /// It wins against any defence, though not at once.
    ForcesWin,
    /// It kills an animal that still had `energy` to attack with.
    KillsThreat { species: Species, energy: u32 },
    /// It kills a tired animal, and each attacker pays `share`.
    Kills { species: Species, share: u32 },
    /// It gives the mover's own `species` that much energy back.
    Restores { species: Species, gained: u32 },
    /// It leaves the target with so little life that the mover could kill it next turn.
    SetsUpKill { species: Species, life_left: u32 },
    /// It spends `share` of the energy of the mover's own `species`, which the enemy can kill.
    SpendsBeforeLoss { species: Species, share: u32 },
    /// It is a small blow that keeps energy for later; heavier ones were possible.
    SavesEnergy { species: Species, damage: u32 },
    /// It takes life from the target.
    WearsDown { species: Species, life_left: u32 },
}

impl Match {
    /// A good action for the mover in the battle, and why. It thinks for about half as long as `hard`.
    ///
    /// ```
    /// use pins_and_paws::jungle::{HintReason, Match, Setup, Species};
    ///
    /// let game = Match::new(&Setup::default().with_hands([vec![Species::Wolf], vec![Species::Wolf]]))?;
    /// assert_eq!(game.hint()?.reason, HintReason::Wins);
    /// # Ok::<(), pins_and_paws::jungle::JungleError>(())
    /// ```
    pub fn hint(&self) -> Result<Hint, JungleError> {
        self.expect_phase(Phase::Battle)?;
        hint(self)
    }
}

fn hint(game: &Match) -> Result<Hint, JungleError> {
    let (board, network) = (Board::new(game), Network::trained());
    let verdict = search(&board, &mut Evaluator::new(&network), HINT_WORK, &mut || false);
    let action = board.action(verdict.step);
    let next = game.apply(&action)?;
    let event = next.last_events()[0].clone();

    let reason = match &event {
        _ if next.result().is_some_and(|result| result.winner == Some(game.turn())) => {
            HintReason::Wins
        }
        _ if verdict.proof == Some(Ordering::Greater) && !game.must_pass() => HintReason::ForcesWin,
        MatchEvent::Attack { target, share, .. } if target.kills => {
            kill_reason(game, target, *share)
        }
        MatchEvent::Attack { attackers, target, damage, share, .. } => {
            blow_reason(game, &next, attackers, target, [*damage, *share])
        }
        &MatchEvent::Restore { species, gained, .. } => HintReason::Restores { species, gained },
        _ => HintReason::MustPass,
    };
    Ok(Hint { action, event, reason, chance: chance(verdict.score) })
}

fn kill_reason(game: &Match, target: &TargetPreview, share: u32) -> HintReason {
    let species = target.species;
    match game.player(game.turn().other()).card(target.card) {
        Some(victim) if victim.can_attack_alone(game.table()) => {
            HintReason::KillsThreat { species, energy: victim.energy }
        }
        _ => HintReason::Kills { species, share },
    }
}

fn blow_reason(
    game: &Match,
    next: &Match,
    attackers: &[AttackerPreview],
    target: &TargetPreview,
    [damage, share]: [u32; 2],
) -> HintReason {
    let TargetPreview { species, life_left, .. } = *target;
    let after = Board::new(next);
    let reply = heaviest_blow(&after);
    let in_danger = |attacker: &&AttackerPreview| {
        game.player(game.turn()).card(attacker.card).is_some_and(|card| card.life <= reply)
    };
    if life_left <= heaviest_blow(&after.turned()) {
        HintReason::SetsUpKill { species, life_left }
    } else if let Some(attacker) = attackers.iter().find(in_danger) {
        HintReason::SpendsBeforeLoss { species: attacker.species, share }
    } else if 2 * damage <= heaviest_blow(&Board::new(game)) {
        HintReason::SavesEnergy { species, damage }
    } else {
        HintReason::WearsDown { species, life_left }
    }
}
