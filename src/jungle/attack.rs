//! What an attack would do. Playing an attack goes through its preview, so the two always agree.

use serde::Serialize;

use super::{AttackKind, Attacker, Card, JungleError, Match, Phase, Species, Teams};

/// What an attack would cost and do.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "_typescript", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct AttackPreview {
    /// The sum of the attacks' powers.
    pub damage: u32,
    /// The energy that each attacker pays: the damage divided by their number, rounded down.
    pub share: u32,
    /// The team, in the order given.
    pub attackers: Vec<AttackerPreview>,
    /// Absent while no target is chosen.
    pub target: Option<TargetPreview>,
    /// Whether every attacker can pay the share.
    pub affordable: bool,
    /// Whether the attack can be played: it has attackers and a target, and is affordable.
    pub legal: bool,
}

/// One attacker's part in an attack.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "_typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct AttackerPreview {
    /// Its id.
    pub card: u32,
    /// Which animal it is.
    pub species: Species,
    /// The attack that it uses.
    pub attack: AttackKind,
    /// What it adds to the damage.
    pub power: u32,
    /// Its energy after paying; 0 if it cannot pay.
    pub energy_left: u32,
    /// How much more energy it would need; 0 if it can pay.
    pub lacks: u32,
}

/// What an attack does to its target.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "_typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct TargetPreview {
    /// Its id.
    pub card: u32,
    /// Which animal it is.
    pub species: Species,
    /// Its life after the attack.
    pub life_left: u32,
    /// Whether it dies.
    pub kills: bool,
}

impl TargetPreview {
    pub(super) fn new(card: &Card, damage: u32) -> Self {
        let life_left = card.life.saturating_sub(damage);
        Self { card: card.id, species: card.species, life_left, kills: life_left == 0 }
    }
}

impl Match {
    /// Works out an attack by the mover without playing it.
    ///
    /// The team may be empty and the target absent, as while a player is still choosing. A lack
    /// of energy is reported in the preview; any other fault is an error.
    pub fn preview(
        &self,
        attackers: &[Attacker],
        target: Option<u32>,
    ) -> Result<AttackPreview, JungleError> {
        self.expect_phase(Phase::Battle)?;
        let team = self.check_team(attackers)?;
        let target = target.map(|card| self.living(self.turn.other(), card)).transpose()?;

        let damage: u32 = team.iter().map(|(_, power)| power).sum();
        let share = damage.checked_div(team.len() as u32).unwrap_or(0);
        let part = |(&(card, power), attacker): (&(&Card, u32), &Attacker)| AttackerPreview {
            card: card.id,
            species: card.species,
            attack: attacker.attack,
            power,
            energy_left: card.energy.saturating_sub(share),
            lacks: share.saturating_sub(card.energy),
        };
        let attackers: Vec<_> = team.iter().zip(attackers).map(part).collect();
        let affordable = attackers.iter().all(|attacker| attacker.lacks == 0);
        Ok(AttackPreview {
            damage,
            share,
            legal: affordable && !attackers.is_empty() && target.is_some(),
            affordable,
            attackers,
            target: target.map(|card| TargetPreview::new(card, damage)),
        })
    }

    /// Each attacker's card and power.
    fn check_team(&self, attackers: &[Attacker]) -> Result<Vec<(&Card, u32)>, JungleError> {
        let seat = self.turn;
        let mut team: Vec<(&Card, u32)> = Vec::new();
        for &Attacker { card, attack } in attackers {
            let member = self.living(seat, card)?;
            if team.iter().any(|(earlier, _)| earlier.id == card) {
                return Err(JungleError::RepeatedCard { seat, card });
            }
            let species = member.species;
            let power = self.table().animal(species).power(attack);
            let power = power.ok_or(JungleError::NoSuchAttack { seat, card, species, attack })?;
            let expected = attackers[0].attack;
            if self.rules().teams == Teams::SameAttack && attack != expected {
                return Err(JungleError::MixedAttacks { seat, card, species, attack, expected });
            }
            if self.must_attack_alone() && !team.is_empty() {
                return Err(JungleError::FirstAttackAlone { seat, card });
            }
            team.push((member, power));
        }
        Ok(team)
    }
}
