//! The match record. Programs store the public `MatchRecord` themselves, so that type is version 1.

use pins_and_paws::jungle::{JungleError, Match, RECORD_VERSION};
use serde::Deserialize;
use serde::de::DeserializeOwned;

use crate::{Stored, UnknownVersion};

/// The match that a record holds, with every action played again.
pub fn open<S: Stored<Error: From<JungleError>>>(stored: &S) -> Result<Match, S::Error> {
    let record = match stored.version()? {
        1 => stored.read()?,
        version => Err(JungleError::from(UnknownVersion { version, supported: RECORD_VERSION }))?,
    };
    Ok(Match::replay(&record)?)
}

/// The `record` of a match or a saved match.
pub struct RecordOf<'a, S>(pub &'a S);

impl<S: Stored> Stored for RecordOf<'_, S> {
    type Error = S::Error;

    fn read<T: DeserializeOwned>(&self) -> Result<T, S::Error> {
        #[derive(Deserialize)]
        struct Holder<T> {
            record: T,
        }
        self.0.read().map(|Holder { record }| record)
    }
}

impl From<UnknownVersion> for JungleError {
    fn from(unknown @ UnknownVersion { version, supported }: UnknownVersion) -> Self {
        if unknown.is_newer() {
            Self::NewerVersion { version, supported }
        } else {
            Self::UnknownVersion { version }
        }
    }
}
