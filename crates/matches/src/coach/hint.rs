//! A good action, and why.

use std::cmp::Ordering;

use serde::Serialize;

use pins_and_paws::jungle::opponent::board::Board;
use pins_and_paws::jungle::opponent::candidates::Judge;
use pins_and_paws::jungle::opponent::network::{Network, chance};
use pins_and_paws::jungle::opponent::search::{Aim, search};
use pins_and_paws::jungle::opponent::teams::{ANY_DAMAGE, list_teams};
use pins_and_paws::jungle::opponent::tuning::HINT_WORK;
use pins_and_paws::jungle::{
    Action, AttackPreview, Attacker, AttackerPreview, JungleError, Level, Match, MatchEvent,
    Opponent, Phase, Species, TargetPreview,
};

/// What the coach would play.
#[derive(Clone, Debug, PartialEq, Serialize, tsify::Tsify)]
pub struct Hint {
    /// The action.
    pub action: Action,
    /// What it would do, as the log would tell it.
    pub event: MatchEvent,
    /// The attack, ready to be played; or the animal to restore, chosen alone.
    pub preview: AttackPreview,
    /// The plainest thing to be said for it.
    pub reason: HintReason,
    /// The mover's estimated chance of winning after it, from 0 to 1.
    pub chance: f32,
}

/// Why an action is good. `species` is the target's, except where said.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, tsify::Tsify)]
#[serde(tag = "code", rename_all = "kebab-case", rename_all_fields = "camelCase")]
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

/// The ids of ten good cards for the player who is to draft.
pub fn suggest_draft(game: &Match) -> Result<Vec<u32>, JungleError> {
    let (seat, phase, expected) = (game.turn(), game.phase(), Phase::Draft);
    match (phase == expected).then(|| Opponent::new(Level::Hard).choose(game)).transpose()? {
        Some(Action::Draft { cards }) => Ok(cards),
        _ => Err(JungleError::WrongPhase { seat, phase, expected }),
    }
}

/// What the coach would play in a battle.
pub fn hint(game: &Match) -> Result<Hint, JungleError> {
    let mut preview = game.preview(&[], None)?;
    let (board, network) = (Board::new(game), Network::new(game.rules()));
    let verdict = search(&board, Aim::Truth, &mut Judge::new(&network), HINT_WORK, &mut || false);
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
    match (&action, &event) {
        (Action::Attack { attackers, target }, _) => {
            preview = game.preview(attackers, Some(*target))?
        }
        (_, &MatchEvent::Restore { card, species, .. }) => {
            let attack = game.table().animal(species).attacks[0].kind;
            preview = game.preview(&[Attacker::new(card, attack)], None)?;
        }
        _ => {}
    }
    Ok(Hint { action, event, preview, reason, chance: chance(verdict.score) })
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

fn heaviest_blow(board: &Board) -> u32 {
    let mut teams = Vec::new();
    list_teams(board, ANY_DAMAGE, &mut teams);
    teams.iter().map(|team| team.damage.into()).max().unwrap_or(0)
}
