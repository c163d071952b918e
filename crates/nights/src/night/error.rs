use formats::UnknownVersion;
use serde::Serialize;

use pins_and_paws::bowling::BowlingError;

/// Why a night, or a change to one, was refused. Each variant is a stable error code.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, tsify::Tsify, thiserror::Error)]
#[serde(
    tag = "code",
    content = "details",
    rename_all = "kebab-case",
    rename_all_fields = "camelCase"
)]
pub enum NightError {
    /// The record's `version` is above the `supported` one.
    #[error("A newer release saved this night. Update to open it.")]
    NewerVersion { version: u32, supported: u32 },
    /// The record holds what no release writes.
    #[error("This night is damaged. Restore it from a backup.")]
    DamagedNight {},
    /// A ball of this `frame` is impossible.
    #[error("Frame {frame} is impossible. Correct its balls.")]
    IllegalBall { frame: u8 },
    /// There are no bowlers, or more than `limit`.
    #[error("A night has 1 to {limit} bowlers.")]
    BowlerCount { limit: usize },
    /// There are no games, or more than `limit`.
    #[error("A night has 1 to {limit} games.")]
    GameCount { limit: usize },
    /// A name, a label or a note has more than `limit` characters.
    #[error("A name or a note is too long. Use {limit} characters at most.")]
    NameTooLong { limit: usize },
    /// Two bowlers of a line-up have one `name`.
    #[error("Two bowlers are called {name}. Change one name.")]
    RepeatedName { name: String },
    /// The date is no day of the calendar.
    #[error("There is no such date. Write one as 2024-02-15.")]
    InvalidNightDate {},
    /// A total or an absent score is above `limit`.
    #[error("A score is too high. Give 0 to {limit}.")]
    ScoreTooHigh { limit: u16 },
    /// A handicap is above `limit`.
    #[error("A handicap is too high. Give 0 to {limit}.")]
    HandicapTooHigh { limit: u16 },
    /// The night has no such bowler, team or game.
    #[error("This night has no such bowler, team or game.")]
    NoSuchGame {},
    /// The bowler takes no balls in this game.
    #[error("This bowler is not in this game. Change the line-up.")]
    NotBowling {},
    /// The change would throw away what the bowler called `name` has bowled.
    #[error("{name} has already bowled. Let them sit out instead.")]
    AlreadyBowled { name: String },
    /// The balls already bowled would fall into other frames, or a finished game would change.
    #[error("The balls so far do not fit these rules. Start a new night.")]
    RulesDoNotFit {},
    /// The game has begun, on a team's card or on the bowlers' own, and cannot change to the other.
    #[error("This game has begun. Change it from the next.")]
    CardsDoNotFit {},
    /// The substitute called `name` has bowled on a card, so it cannot go back to its starter.
    #[error("{name} has bowled on this card. Bring its starter back in the next game.")]
    CardIsShared { name: String },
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
