//! What a player can do.

use serde::{Deserialize, Serialize};

use super::AttackKind;

/// One member of an attacking team.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "_typescript", derive(tsify::Tsify))]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct Attacker {
    /// The id of one of the mover's cards.
    pub card: u32,
    /// Which of its attacks it uses.
    pub attack: AttackKind,
}

impl Attacker {
    /// The card with this id, using this attack.
    pub const fn new(card: u32, attack: AttackKind) -> Self {
        Self { card, attack }
    }
}

/// One turn. `target` is an id of the enemy's; every other id is the mover's.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "_typescript", derive(tsify::Tsify))]
#[serde(tag = "type", rename_all = "kebab-case", try_from = "Fields")]
#[non_exhaustive]
pub enum Action {
    /// Keeps ten of the thirty cards dealt.
    Draft {
        /// Their ids, in any order.
        cards: Vec<u32>,
    },
    /// Harms one enemy animal.
    Attack {
        /// One or more animals, which share the cost equally.
        attackers: Vec<Attacker>,
        /// The enemy card that takes the damage.
        target: u32,
    },
    /// Gives one animal all its energy back.
    Restore {
        /// The card to restore.
        card: u32,
    },
    /// Does nothing, which is allowed only when nothing else is.
    Pass,
}

/// An action as written. Serde's own reading of a tagged enum lets stray fields through.
#[derive(Deserialize)]
#[serde(deny_unknown_fields, expecting = "an action")]
struct Fields {
    r#type: Type,
    cards: Option<Vec<u32>>,
    attackers: Option<Vec<Attacker>>,
    target: Option<u32>,
    card: Option<u32>,
}

#[derive(Deserialize)]
#[serde(rename_all = "kebab-case")]
enum Type {
    Draft,
    Attack,
    Restore,
    Pass,
}

impl TryFrom<Fields> for Action {
    type Error = &'static str;

    fn try_from(fields: Fields) -> Result<Self, Self::Error> {
        match (fields.r#type, fields.cards, fields.attackers, fields.target, fields.card) {
            (Type::Draft, Some(cards), None, None, None) => Ok(Self::Draft { cards }),
            (Type::Attack, None, Some(attackers), Some(target), None) => {
                Ok(Self::Attack { attackers, target })
            }
            (Type::Restore, None, None, None, Some(card)) => Ok(Self::Restore { card }),
            (Type::Pass, None, None, None, None) => Ok(Self::Pass),
            (Type::Draft, ..) => Err("a draft with `cards` and no other field"),
            (Type::Attack, ..) => Err("an attack with `attackers`, `target` and no other field"),
            (Type::Restore, ..) => Err("a restore with `card` and no other field"),
            (Type::Pass, ..) => Err("a pass with no field but `type`"),
        }
    }
}
