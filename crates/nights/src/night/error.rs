use std::fmt;

use formats::UnknownVersion;
use serde::Serialize;

use pins_and_paws::bowling::BowlingError;

/// Why a night, or a change to one, was refused. Each variant is a stable error code.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, tsify::Tsify)]
#[serde(
    tag = "code",
    content = "details",
    rename_all = "kebab-case",
    rename_all_fields = "camelCase"
)]
pub enum NightError {
    /// The record's `version` is above the `supported` one.
    NewerVersion { version: u32, supported: u32 },
    /// The record holds what no release writes.
    DamagedNight {},
    /// A ball of this `frame` is impossible.
    IllegalBall { frame: u8 },
    /// There are no bowlers, or more than `limit`.
    BowlerCount { limit: usize },
    /// There are no games, or more than `limit`.
    GameCount { limit: usize },
    /// A name, a label or a note has more than `limit` characters.
    NameTooLong { limit: usize },
    /// Two bowlers of a line-up have one `name`.
    RepeatedName { name: String },
    /// The date is no day of the calendar.
    InvalidNightDate {},
    /// A total or an absent score is above `limit`.
    ScoreTooHigh { limit: u16 },
    /// A handicap is above `limit`.
    HandicapTooHigh { limit: u16 },
    /// The night has no such bowler, team or game.
    NoSuchGame {},
    /// The bowler takes no balls in this game.
    NotBowling {},
    /// The change would throw away what the bowler called `name` has bowled.
    AlreadyBowled { name: String },
    /// The balls already bowled would fall into other frames, or a finished game would change.
    RulesDoNotFit {},
    /// The game has begun, on a team's card or on the bowlers' own, and cannot change to the other.
    CardsDoNotFit {},
}

impl From<UnknownVersion> for NightError {
    fn from(unknown @ UnknownVersion { version, supported }: UnknownVersion) -> Self {
        if unknown.is_newer() {
            Self::NewerVersion { version, supported }
        } else {
            Self::DamagedNight {}
        }
    }
}

// The scorer's own causes and their messages would add a twentieth to the lane's module.
impl From<BowlingError> for NightError {
    fn from(error: BowlingError) -> Self {
        Self::IllegalBall { frame: error.frame.unwrap_or(1) }
    }
}

impl fmt::Display for NightError {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::NewerVersion { .. } => {
                f.write_str("A newer release saved this night. Update to open it.")
            }
            Self::DamagedNight {} => {
                f.write_str("This night is damaged. Restore it from a backup.")
            }
            Self::IllegalBall { frame } => {
                write!(f, "Frame {frame} is impossible. Correct its balls.")
            }
            Self::BowlerCount { limit } => write!(f, "A night has 1 to {limit} bowlers."),
            Self::GameCount { limit } => write!(f, "A night has 1 to {limit} games."),
            Self::NameTooLong { limit } => {
                write!(f, "A name or a note is too long. Use {limit} characters at most.")
            }
            Self::RepeatedName { name } => {
                write!(f, "Two bowlers are called {name}. Change one name.")
            }
            Self::InvalidNightDate {} => {
                f.write_str("There is no such date. Write one as 2024-02-15.")
            }
            Self::ScoreTooHigh { limit } => write!(f, "A score is too high. Give 0 to {limit}."),
            Self::HandicapTooHigh { limit } => {
                write!(f, "A handicap is too high. Give 0 to {limit}.")
            }
            Self::NoSuchGame {} => f.write_str("This night has no such bowler, team or game."),
            Self::NotBowling {} => {
                f.write_str("This bowler is not in this game. Change the line-up.")
            }
            Self::AlreadyBowled { name } => {
                write!(f, "{name} has already bowled. Let them sit out instead.")
            }
            Self::RulesDoNotFit {} => {
                f.write_str("The balls so far do not fit these rules. Start a new night.")
            }
            Self::CardsDoNotFit {} => f.write_str("This game has begun. Change it from the next."),
        }
    }
}

impl std::error::Error for NightError {}
