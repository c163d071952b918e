//! What each action did, for a log.

use serde::Serialize;

use super::{AttackerPreview, Ending, Seat, Species, TargetPreview};

/// Something that happened. `index` is the place in the record of the action that caused it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "_typescript", derive(tsify::Tsify))]
#[serde(tag = "type", rename_all = "kebab-case", rename_all_fields = "camelCase")]
#[non_exhaustive]
#[allow(missing_docs)]
pub enum MatchEvent {
    /// A player drafted. The cards are left out, so that a log gives no secret away.
    #[non_exhaustive]
    Draft { index: usize, seat: Seat },
    /// A player attacked, and each attacker paid `share`.
    #[non_exhaustive]
    Attack {
        index: usize,
        seat: Seat,
        attackers: Vec<AttackerPreview>,
        target: TargetPreview,
        damage: u32,
        share: u32,
    },
    /// A player restored an animal, which gained that much energy.
    #[non_exhaustive]
    Restore {
        index: usize,
        seat: Seat,
        card: u32,
        species: Species,
        gained: u32,
        restores_left: u32,
    },
    /// A player could do nothing.
    #[non_exhaustive]
    Pass { index: usize, seat: Seat },
    /// Night fell, and every animal woke with full energy. Nights are counted from 1.
    #[non_exhaustive]
    Nightfall { index: usize, night: usize },
    /// The match ended.
    #[non_exhaustive]
    End { index: usize, winner: Option<Seat>, by: Ending },
}

impl MatchEvent {
    /// The place in the record of the action that caused this, from 0.
    pub fn index(&self) -> usize {
        match *self {
            Self::Draft { index, .. }
            | Self::Attack { index, .. }
            | Self::Restore { index, .. }
            | Self::Pass { index, .. }
            | Self::Nightfall { index, .. }
            | Self::End { index, .. } => index,
        }
    }

    /// The owner and id of the card that this killed.
    pub(super) fn victim(&self) -> Option<(Seat, u32)> {
        match self {
            Self::Attack { seat, target, .. } if target.kills => Some((seat.other(), target.card)),
            _ => None,
        }
    }
}
