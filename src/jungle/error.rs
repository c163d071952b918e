//! Why a setup, an action or a record is refused.

use serde::Serialize;

use super::{AttackKind, Phase, RESTORES, Seat, Species};

/// A refusal. Where a variant has `seat` and `card`, the card is one of that seat's.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, thiserror::Error)]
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
    #[error("The seed is too long. Use at most {max} characters.")]
    SeedTooLong { max: usize },
    /// No seed was given, and the system has no randomness to draw one from.
    #[error("This system has no randomness to draw a seed from. Give a seed.")]
    NoRandomness {},
    /// A given hand is empty or has more than `max` cards.
    #[error("The hand of {seat} has {size} cards. Give it 1 to {max}.")]
    HandSize { seat: Seat, size: usize, max: usize },
    /// A table has the species `count` times, instead of once.
    #[error("The table has the {species} {count} times. List each of the twelve species once.")]
    SpeciesCount { species: Species, count: usize },
    /// A table gives an animal no attack, more than `max`, or two of one kind.
    #[error("Give the {species} 1 to {max} attacks, each of a different kind.")]
    BadAttacks { species: Species, max: usize },
    /// A table gives an animal an energy, a life or a power of 0, or of more than `max`.
    #[error("The {species} has a figure of {figure}. Use whole numbers from 1 to {max}.")]
    BadFigure { species: Species, figure: u32, max: u32 },
    /// In this table an animal's full `energy` is below the `power` of its weakest attack.
    #[error(
        "The {species} has {energy} energy, and its weakest attack costs {power}. \
         Give it more energy or a weaker attack."
    )]
    CannotAttack { species: Species, energy: u32, power: u32 },
    /// The action belongs to the `expected` phase, and the match is in another.
    #[error("{}", wrong_phase(*.seat, *.phase))]
    WrongPhase { seat: Seat, phase: Phase, expected: Phase },
    /// The match has ended.
    #[error("The match is over. Start a new one.")]
    MatchOver {},
    /// The draft keeps too few cards or too many.
    #[error("The draft keeps {size} cards. Keep exactly {expected}.")]
    DraftSize { seat: Seat, size: usize, expected: usize },
    /// The player was never dealt that card, or did not keep it.
    #[error("The hand of {seat} has no card {card}. Use the id of one of its cards.")]
    UnknownCard { seat: Seat, card: u32 },
    /// The card has been killed.
    #[error("Card {card} of {seat} is dead. Choose a living animal.")]
    DeadCard { seat: Seat, card: u32 },
    /// The card is named twice.
    #[error("Card {card} is named twice. Name each card once.")]
    RepeatedCard { seat: Seat, card: u32 },
    /// The attack has no attackers.
    #[error("The attack has no attackers. Name at least one.")]
    NoAttackers { seat: Seat },
    /// The animal has no attack of that kind.
    #[error("The {species} (card {card}) has no \"{attack}\" attack. Choose one of its own.")]
    NoSuchAttack { seat: Seat, card: u32, species: Species, attack: AttackKind },
    /// Under `same-attack`, an attacker's kind of attack differs from the first attacker's.
    #[error(
        "The {species} (card {card}) uses \"{attack}\" in a team that uses \"{expected}\". \
         Under same-attack, give every attacker the same kind of attack."
    )]
    MixedAttacks {
        seat: Seat,
        card: u32,
        species: Species,
        attack: AttackKind,
        expected: AttackKind,
    },
    /// Under `alone`, the match's first attack has this card for a second attacker.
    #[error("The first attack of this match is made by one animal alone. Leave card {card} out.")]
    FirstAttackAlone { seat: Seat, card: u32 },
    /// An attacker `lacks` that much energy to pay its `share`.
    #[error(
        "The {species} (card {card}) lacks {lacks} energy to pay its share of {share}. \
         Choose weaker attacks or another team."
    )]
    NotEnoughEnergy { seat: Seat, card: u32, species: Species, share: u32, lacks: u32 },
    /// The player has used every restore.
    #[error("All {RESTORES} restores of {seat} are used. Attack, or pass if no animal can.")]
    NoRestoresLeft { seat: Seat, card: u32 },
    /// The animal has no energy to regain.
    #[error("The {species} (card {card}) has full energy. Restore a tired animal, or attack.")]
    EnergyFull { seat: Seat, card: u32, species: Species },
    /// The player can still attack or restore.
    #[error("A player may pass only when nothing else is possible. Attack or restore.")]
    CannotPass { seat: Seat },
    /// The record was written by a later release.
    #[error(
        "The record has version {version}, and this release reads up to {supported}. \
         Update to open it."
    )]
    NewerVersion { version: u32, supported: u32 },
    /// No release has written records of this version.
    #[error("No release writes records of version {version}. Use an unedited record.")]
    UnknownVersion { version: u32 },
    /// The record's setup lacks the seed that decided its deal or first player.
    #[error("The record's setup has no seed. Store a match's record whole.")]
    MissingSeed {},
    /// The record has more than `max` actions.
    #[error("The record has {count} actions, and no match has over {max}. Use an unedited record.")]
    TooManyActions { count: usize, max: usize },
    /// The record's action at `index`, from 0, is refused for `cause`.
    #[error("The record cannot be played past actions[{index}]. {cause}")]
    IllegalRecord { index: usize, seat: Seat, card: Option<u32>, cause: Box<JungleError> },
    /// The time to think is negative, not a number, or more than `max` milliseconds.
    #[error("The time to think is out of range. Give 0 to {max} milliseconds.")]
    BadTime { max: u32 },
}

impl JungleError {
    /// The card that a refused action got wrong, with its owner; otherwise just the mover.
    pub(super) fn seat_and_card(&self, mover: Seat) -> (Seat, Option<u32>) {
        match *self {
            Self::UnknownCard { seat, card }
            | Self::DeadCard { seat, card }
            | Self::RepeatedCard { seat, card }
            | Self::NoSuchAttack { seat, card, .. }
            | Self::MixedAttacks { seat, card, .. }
            | Self::FirstAttackAlone { seat, card }
            | Self::NotEnoughEnergy { seat, card, .. }
            | Self::NoRestoresLeft { seat, card }
            | Self::EnergyFull { seat, card, .. } => (seat, Some(card)),
            _ => (mover, None),
        }
    }
}

fn wrong_phase(seat: Seat, phase: Phase) -> String {
    match phase {
        Phase::Draft => format!("The battle has not begun. Draft the cards of {seat} first."),
        _ => "The draft is over. Attack, restore or pass.".to_owned(),
    }
}
