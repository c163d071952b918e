//! What is chosen before a match starts.

use serde::{Deserialize, Deserializer, Serialize};

use super::{AnimalTable, DRAFT_SIZE, JungleError, Seat, Species};

/// The most characters that a seed may have.
pub const MAX_SEED_LENGTH: usize = 10_000;

/// Who may attack together.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "_typescript", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Teams {
    /// Any animals, with any of their attacks.
    #[default]
    Any,
    /// Only animals that all use the same kind of attack.
    SameAttack,
}

/// What happens when neither player can attack or restore.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "_typescript", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Exhaustion {
    /// Every living animal wakes with full energy, and play goes on.
    #[default]
    Nightfall,
    /// The match ends: more animals win, then more life; otherwise it is a draw.
    Count,
}

/// Who may make the first attack of a match.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "_typescript", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum FirstAttack {
    /// Any animal or team.
    #[default]
    Any,
    /// One animal alone, which pays for moving first.
    Alone,
}

impl FirstAttack {
    fn is_any(&self) -> bool {
        *self == Self::Any
    }
}

/// The optional rules of a match.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "_typescript", derive(tsify::Tsify))]
#[serde(deny_unknown_fields, rename_all = "camelCase")]
#[non_exhaustive]
pub struct MatchRules {
    /// Who may attack together.
    #[serde(default, deserialize_with = "null_as_default")]
    pub teams: Teams,
    /// What happens when neither player can attack or restore.
    #[serde(default, deserialize_with = "null_as_default")]
    pub exhaustion: Exhaustion,
    /// Who may make the first attack of the match. A record leaves the default out.
    #[serde(
        default,
        deserialize_with = "null_as_default",
        skip_serializing_if = "FirstAttack::is_any"
    )]
    pub first_attack: FirstAttack,
}

impl MatchRules {
    /// One of the combinations of rules.
    pub const fn new(teams: Teams, exhaustion: Exhaustion) -> Self {
        Self { teams, exhaustion, first_attack: FirstAttack::Any }
    }

    /// These rules, with `first_attack`.
    #[must_use]
    pub const fn with_first_attack(self, first_attack: FirstAttack) -> Self {
        Self { first_attack, ..self }
    }
}

/// How a match starts. The default is a random deal under the default rules.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "_typescript", derive(tsify::Tsify))]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct Setup {
    /// Any text. The same seed deals the same cards in every release. Absent: drawn at random.
    #[serde(default)]
    pub seed: Option<String>,
    /// Who drafts and moves first. Absent: taken from the seed. It never changes the deal.
    #[serde(default)]
    pub first: Option<Seat>,
    /// Hands of 1 to 10 cards, which skip the deal and the draft.
    #[serde(default)]
    pub hands: Option<[Vec<Species>; 2]>,
    /// The optional rules.
    #[serde(default, deserialize_with = "null_as_default")]
    pub rules: MatchRules,
    /// The animals' figures.
    #[serde(default, deserialize_with = "null_as_default")]
    pub table: AnimalTable,
}

impl Setup {
    /// This setup, dealing from `seed`.
    #[must_use]
    pub fn with_seed(self, seed: impl Into<String>) -> Self {
        Self { seed: Some(seed.into()), ..self }
    }

    /// This setup, with `first` to draft and move first.
    #[must_use]
    pub fn with_first(self, first: Seat) -> Self {
        Self { first: Some(first), ..self }
    }

    /// This setup, starting the battle at once with `hands`.
    #[must_use]
    pub fn with_hands(self, hands: [Vec<Species>; 2]) -> Self {
        Self { hands: Some(hands), ..self }
    }

    /// This setup, under `rules`.
    #[must_use]
    pub fn with_rules(self, rules: MatchRules) -> Self {
        Self { rules, ..self }
    }

    /// This setup, with the figures of `table`.
    #[must_use]
    pub fn with_table(self, table: AnimalTable) -> Self {
        Self { table, ..self }
    }

    pub(super) fn check(&self) -> Result<(), JungleError> {
        check_seed(self.seed.as_deref().unwrap_or_default())?;
        for (seat, hand) in Seat::BOTH.into_iter().zip(self.hands.iter().flatten()) {
            if !(1..=DRAFT_SIZE).contains(&hand.len()) {
                return Err(JungleError::HandSize { seat, size: hand.len(), max: DRAFT_SIZE });
            }
        }
        self.table.check()
    }
}

pub(super) fn check_seed(seed: &str) -> Result<(), JungleError> {
    match seed.chars().nth(MAX_SEED_LENGTH) {
        Some(_) => Err(JungleError::SeedTooLong { max: MAX_SEED_LENGTH }),
        None => Ok(()),
    }
}

pub(super) fn null_as_default<'de, D, T>(deserializer: D) -> Result<T, D::Error>
where
    D: Deserializer<'de>,
    T: Deserialize<'de> + Default,
{
    Option::deserialize(deserializer).map(Option::unwrap_or_default)
}
