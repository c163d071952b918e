use std::fmt;

use formats::UnknownVersion;
use nights::night::NightError;
use pins_and_paws::jungle::JungleError;
use serde::Serialize;

/// Why a link or a backup was refused.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, tsify::Tsify)]
#[serde(tag = "code", content = "details", rename_all = "kebab-case")]
pub enum RecordError {
    LinkCutOff {},
    LinkAltered {},
    LinkTooLong {
        limit: usize,
    },
    /// The link arrived whole, and the rules refuse what it holds.
    ImpossibleLink {
        cause: String,
    },
    /// A link to a match would show one player's draft to the other.
    DraftUnfinished {},
    NewerVersion {
        version: u32,
        supported: u32,
    },
    NotABackup {},
    BackupCutOff {},
    BackupTooLarge {
        limit: usize,
    },
    DamagedBackup {
        line: usize,
    },
    /// The `position`, from 1, of the first game in a backup that cannot be read.
    DamagedBackupGame {
        position: usize,
    },
}

impl RecordError {
    /// `otherwise` is the error for a version that no release writes.
    pub(crate) fn unknown(unknown: UnknownVersion, otherwise: Self) -> Self {
        let UnknownVersion { version, supported } = unknown;
        if unknown.is_newer() { Self::NewerVersion { version, supported } } else { otherwise }
    }

    pub(crate) fn impossible(cause: impl fmt::Display) -> Self {
        Self::ImpossibleLink { cause: cause.to_string() }
    }
}

impl From<NightError> for RecordError {
    fn from(error: NightError) -> Self {
        match error {
            NightError::NewerVersion { version, supported } => {
                Self::NewerVersion { version, supported }
            }
            cause => Self::impossible(cause),
        }
    }
}

impl From<JungleError> for RecordError {
    fn from(error: JungleError) -> Self {
        match error {
            JungleError::NewerVersion { version, supported } => {
                Self::NewerVersion { version, supported }
            }
            cause => Self::impossible(cause),
        }
    }
}

impl fmt::Display for RecordError {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::LinkCutOff {} => f.write_str("The link is cut off. Copy all of it."),
            Self::LinkAltered {} => {
                f.write_str("The link was changed on its way. Ask for it again.")
            }
            Self::LinkTooLong { limit } => write!(f, "The link is longer than {limit} characters."),
            Self::ImpossibleLink { cause } => {
                write!(f, "The link holds an impossible game. {cause}")
            }
            Self::DraftUnfinished {} => {
                f.write_str("A match can be shared once both drafts are made.")
            }
            Self::NewerVersion { version, supported } => {
                write!(
                    f,
                    "This is in format {version}, and this release reads {supported}. Update it."
                )
            }
            Self::NotABackup {} => f.write_str("This file is not a Pins & Paws backup."),
            Self::BackupCutOff {} => f.write_str("The backup is cut off. Copy the whole file."),
            Self::BackupTooLarge { limit } => write!(f, "The backup is larger than {limit} bytes."),
            Self::DamagedBackup { line } => write!(f, "The backup is damaged at line {line}."),
            Self::DamagedBackupGame { position } => {
                write!(f, "Game {position} of the backup is damaged.")
            }
        }
    }
}

impl std::error::Error for RecordError {}
