//! Why a setup, an action or a record is refused.

use std::fmt;

use serde::Serialize;

use super::{AttackKind, Phase, RESTORES, Seat, Species};

/// A refusal. Where a variant has `seat` and `card`, the card is one of that seat's.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "_typescript", derive(tsify::Tsify))]
#[serde(
    tag = "code",
    content = "details",
    rename_all = "kebab-case",
    rename_all_fields = "camelCase"
)]
#[non_exhaustive]
#[allow(missing_docs)]
pub enum JungleError {
    /// The seed has more than `max` characters.
    SeedTooLong { max: usize },
    /// No seed was given, and the system has no randomness to draw one from.
    NoRandomness {},
    /// A given hand is empty or has more than `max` cards.
    HandSize { seat: Seat, size: usize, max: usize },
    /// The action belongs to the `expected` phase, and the match is in another.
    WrongPhase { seat: Seat, phase: Phase, expected: Phase },
    /// The match has ended.
    MatchOver {},
    /// The draft keeps too few cards or too many.
    DraftSize { seat: Seat, size: usize, expected: usize },
    /// The player was never dealt that card, or did not keep it.
    UnknownCard { seat: Seat, card: u32 },
    /// The card has been killed.
    DeadCard { seat: Seat, card: u32 },
    /// The card is named twice.
    RepeatedCard { seat: Seat, card: u32 },
    /// The attack has no attackers.
    NoAttackers { seat: Seat },
    /// The animal has no attack of that kind.
    NoSuchAttack { seat: Seat, card: u32, species: Species, attack: AttackKind },
    /// Under `same-attack`, an attacker's kind of attack differs from the first attacker's.
    MixedAttacks {
        seat: Seat,
        card: u32,
        species: Species,
        attack: AttackKind,
        expected: AttackKind,
    },
    /// An attacker `lacks` that much energy to pay its `share`.
    NotEnoughEnergy { seat: Seat, card: u32, species: Species, share: u32, lacks: u32 },
    /// The player has used every restore.
    NoRestoresLeft { seat: Seat, card: u32 },
    /// The animal has no energy to regain.
    EnergyFull { seat: Seat, card: u32, species: Species },
    /// The player can still attack or restore.
    CannotPass { seat: Seat },
    /// The record was written by a later release.
    NewerVersion { version: u32, supported: u32 },
    /// No release has written records of this version.
    UnknownVersion { version: u32 },
    /// The record's setup lacks the seed that decided its deal or first player.
    MissingSeed {},
    /// The record has more than `max` actions.
    TooManyActions { count: usize, max: usize },
    /// The record's action at `index`, from 0, is refused for `cause`.
    IllegalRecord { index: usize, seat: Seat, card: Option<u32>, cause: Box<JungleError> },
    /// The time to think is negative, not a number, or more than `max` milliseconds.
    BadTime { max: u32 },
    /// The day is not in the calendar.
    BadDate { year: u32, month: u32, day: u32 },
}

impl JungleError {
    /// The card that a refused action got wrong, with its owner; otherwise just the mover.
    pub(super) fn culprit(&self, mover: Seat) -> (Seat, Option<u32>) {
        match *self {
            Self::UnknownCard { seat, card }
            | Self::DeadCard { seat, card }
            | Self::RepeatedCard { seat, card }
            | Self::NoSuchAttack { seat, card, .. }
            | Self::MixedAttacks { seat, card, .. }
            | Self::NotEnoughEnergy { seat, card, .. }
            | Self::NoRestoresLeft { seat, card }
            | Self::EnergyFull { seat, card, .. } => (seat, Some(card)),
            _ => (mover, None),
        }
    }
}

impl fmt::Display for JungleError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::SeedTooLong { max } => {
                write!(f, "The seed is too long. Use at most {max} characters.")
            }
            Self::NoRandomness {} => {
                write!(f, "This system has no randomness to draw a seed from. Give a seed.")
            }
            Self::HandSize { seat, size, max } => {
                write!(f, "The hand of {seat} has {size} cards. Give it 1 to {max}.")
            }
            Self::WrongPhase { seat, phase: Phase::Draft, .. } => {
                write!(f, "The battle has not begun. Draft the cards of {seat} first.")
            }
            Self::WrongPhase { .. } => write!(f, "The draft is over. Attack, restore or pass."),
            Self::MatchOver {} => write!(f, "The match is over. Start a new one."),
            Self::DraftSize { size, expected, .. } => {
                write!(f, "The draft keeps {size} cards. Keep exactly {expected}.")
            }
            Self::UnknownCard { seat, card } => {
                write!(f, "The hand of {seat} has no card {card}. Use the id of one of its cards.")
            }
            Self::DeadCard { seat, card } => {
                write!(f, "Card {card} of {seat} is dead. Choose a living animal.")
            }
            Self::RepeatedCard { card, .. } => {
                write!(f, "Card {card} is named twice. Name each card once.")
            }
            Self::NoAttackers { .. } => {
                write!(f, "The attack has no attackers. Name at least one.")
            }
            Self::NoSuchAttack { card, species, attack, .. } => write!(
                f,
                "The {species} (card {card}) has no \"{attack}\" attack. Choose one of its own."
            ),
            Self::MixedAttacks { card, species, attack, expected, .. } => write!(
                f,
                "The {species} (card {card}) uses \"{attack}\" in a team that uses \"{expected}\". \
                 Under same-attack, give every attacker the same kind of attack."
            ),
            Self::NotEnoughEnergy { card, species, share, lacks, .. } => write!(
                f,
                "The {species} (card {card}) lacks {lacks} energy to pay its share of {share}. \
                 Choose weaker attacks or another team."
            ),
            Self::NoRestoresLeft { seat, .. } => write!(
                f,
                "All {RESTORES} restores of {seat} are used. Attack, or pass if no animal can."
            ),
            Self::EnergyFull { card, species, .. } => write!(
                f,
                "The {species} (card {card}) has full energy. Restore a tired animal, or attack."
            ),
            Self::CannotPass { .. } => {
                write!(
                    f,
                    "A player may pass only when nothing else is possible. Attack or restore."
                )
            }
            Self::NewerVersion { version, supported } => write!(
                f,
                "The record has version {version}, and this release reads up to {supported}. \
                 Update to open it."
            ),
            Self::UnknownVersion { version } => {
                write!(f, "No release writes records of version {version}. Use an unedited record.")
            }
            Self::MissingSeed {} => {
                write!(f, "The record's setup has no seed. Store a match's record whole.")
            }
            Self::TooManyActions { count, max } => write!(
                f,
                "The record has {count} actions, and no match has over {max}. Use an unedited record."
            ),
            Self::IllegalRecord { index, cause, .. } => {
                write!(f, "The record cannot be played past actions[{index}]. {cause}")
            }
            Self::BadTime { max } => {
                write!(f, "The time to think is out of range. Give 0 to {max} milliseconds.")
            }
            Self::BadDate { year, month, day } => write!(
                f,
                "There is no day {day} in month {month} of {year}. Give a Gregorian date."
            ),
        }
    }
}

impl std::error::Error for JungleError {}
