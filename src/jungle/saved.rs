//! A match as the page stores it: the record, and who played it how.

use std::fmt;

use serde::{Deserialize, Serialize};

use super::coach::daily_seed;
use super::{JungleError, Level, Match, MatchRecord, Seat};

/// The version that this release writes, and the newest that it reads.
pub const SAVED_MATCH_VERSION: u32 = 1;
/// The most characters in a player's name.
pub const MAX_PLAYER_NAME: usize = 100;

/// What is stored. Reading one checks its shape, and [`SavedMatch::open`] checks the rest.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "_wasm", derive(tsify::Tsify))]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct SavedMatch {
    /// The version of this format.
    pub version: u32,
    /// The setup and every action.
    pub record: MatchRecord,
    /// By seat. The page has a word of its own for an empty name.
    pub names: [String; 2],
    /// Absent between friends.
    pub computer: Option<ComputerPlayer>,
    /// Who gave up.
    pub resigned: Option<Seat>,
    /// The day, as `YYYY-MM-DD`, whose deal this is.
    pub daily: Option<String>,
    /// Whether the deal or the match came in a link.
    pub shared: bool,
    /// Whether a hint or a suggested draft was asked for, or a move taken back.
    pub helped: bool,
}

/// The computer's place in a match.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "_wasm", derive(tsify::Tsify))]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct ComputerPlayer {
    /// Where it sits.
    pub seat: Seat,
    /// How well it plays.
    pub level: Level,
}

/// A saved match that has been checked and replayed.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "_wasm", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct OpenedMatch {
    /// What is stored.
    pub saved: SavedMatch,
    /// The position after its last action.
    pub game: Match,
    /// Whether it has ended, by the rules or by giving up.
    pub finished: bool,
    /// Absent while it goes on, and after a draw.
    pub winner: Option<Seat>,
}

/// Why a saved match cannot be opened.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[serde(tag = "code", content = "details", rename_all = "kebab-case")]
#[non_exhaustive]
#[allow(missing_docs)]
pub enum SavedMatchError {
    /// It, or the record in it, was written by a later release.
    NewerVersion { version: u32, supported: u32 },
    /// Its record cannot be replayed.
    BadRecord { cause: JungleError },
    /// A name has more than `limit` characters.
    NameTooLong { seat: Seat, limit: usize },
    /// A player gave up a match that was already over.
    ResignedAfterEnd { seat: Seat },
    /// Its deal is not that of the day that it names.
    WrongDay {},
}

impl SavedMatch {
    /// Refuses a version that this release cannot read. A newer one may have another shape, so a
    /// reader should ask this before it reads the other fields.
    pub fn check_version(version: u32) -> Result<(), SavedMatchError> {
        match version {
            0 => Err(JungleError::UnknownVersion { version }.into()),
            1..=SAVED_MATCH_VERSION => Ok(()),
            _ => Err(SavedMatchError::NewerVersion { version, supported: SAVED_MATCH_VERSION }),
        }
    }

    /// Replays the record, and checks everything else against it.
    pub fn open(&self) -> Result<OpenedMatch, SavedMatchError> {
        Self::check_version(self.version)?;
        for (seat, name) in Seat::BOTH.into_iter().zip(&self.names) {
            if name.chars().nth(MAX_PLAYER_NAME).is_some() {
                return Err(SavedMatchError::NameTooLong { seat, limit: MAX_PLAYER_NAME });
            }
        }
        let game = Match::replay(&self.record)?;
        if let Some(day) = &self.daily
            && seed_of_day(day).is_none_or(|seed| self.record.setup.seed != Some(seed))
        {
            return Err(SavedMatchError::WrongDay {});
        }
        let (finished, winner) = match (game.result(), self.resigned) {
            (Some(_), Some(seat)) => return Err(SavedMatchError::ResignedAfterEnd { seat }),
            (Some(result), None) => (true, result.winner),
            (None, Some(seat)) => (true, Some(seat.other())),
            (None, None) => (false, None),
        };
        Ok(OpenedMatch { saved: self.clone(), game, finished, winner })
    }
}

fn seed_of_day(text: &str) -> Option<String> {
    let mut parts = text.split('-').map(|part| part.parse::<u32>().ok());
    let (year, month, day) = (parts.next()??, parts.next()??, parts.next()??);
    daily_seed(year, month, day).ok().filter(|_| text == format!("{year:04}-{month:02}-{day:02}"))
}

impl From<JungleError> for SavedMatchError {
    fn from(cause: JungleError) -> Self {
        match cause {
            JungleError::NewerVersion { version, supported } => {
                Self::NewerVersion { version, supported }
            }
            cause => Self::BadRecord { cause },
        }
    }
}

impl fmt::Display for SavedMatchError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            &Self::NewerVersion { version, supported } => {
                JungleError::NewerVersion { version, supported }.fmt(f)
            }
            Self::BadRecord { cause } => cause.fmt(f),
            Self::NameTooLong { seat, limit } => {
                write!(f, "The name of {seat} is too long. Use at most {limit} characters.")
            }
            Self::ResignedAfterEnd { seat } => {
                write!(f, "The match ended before {seat} gave up. Use an unedited copy.")
            }
            Self::WrongDay {} => {
                write!(f, "The match is not the deal of the day it names. Use an unedited copy.")
            }
        }
    }
}

impl std::error::Error for SavedMatchError {}
