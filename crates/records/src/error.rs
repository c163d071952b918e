use std::fmt;

use formats::UnknownVersion;
use nights::night::NightError;
use pins_and_paws::jungle::JungleError;
use serde::Serialize;

/// Why a link or a backup was refused.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, tsify::Tsify, thiserror::Error)]
#[serde(tag = "code", content = "details", rename_all = "kebab-case")]
pub enum RecordError {
    #[error("The link is cut off. Copy all of it.")]
    LinkCutOff {},
    #[error("The link was changed on its way. Ask for it again.")]
    LinkAltered {},
    #[error("The link is longer than {limit} characters.")]
    LinkTooLong { limit: usize },
    /// The link arrived whole, and the rules refuse what it holds.
    #[error("The link holds something impossible. {cause}")]
    ImpossibleLink { cause: String },
    /// A link to a match would show one player's draft to the other.
    #[error("A match can be shared once both drafts are made.")]
    DraftUnfinished {},
    #[error("This is in format {version}, and this release reads {supported}. Update it.")]
    NewerVersion { version: u32, supported: u32 },
    #[error("This file is not a Pins & Paws backup.")]
    NotABackup {},
    #[error("The backup is cut off. Copy the whole file.")]
    BackupCutOff {},
    #[error("The backup is larger than {limit} bytes.")]
    BackupTooLarge { limit: usize },
    #[error("The backup is damaged at line {line}.")]
    DamagedBackup { line: usize },
    /// The `position`, from 1, of the first game in a backup that cannot be read.
    #[error("Game {position} of the backup is damaged.")]
    DamagedBackupGame { position: usize },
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
