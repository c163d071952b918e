//! The season file. Clubs keep the public `Season` themselves, so that type is version 1.

use pins_and_paws::league::season::{Fault, SEASON_VERSION};
use pins_and_paws::league::{Season, SeasonError};

use crate::{Stored, UnknownVersion};

/// The season that a file holds. Whatever works it out checks it.
pub fn open<S: Stored>(
    stored: &S,
    refuse: fn(SeasonError) -> S::Error,
) -> Result<Season, S::Error> {
    match stored.version()? {
        1 => stored.read(),
        version => Err(refuse(UnknownVersion { version, supported: SEASON_VERSION }.into())),
    }
}

impl From<UnknownVersion> for SeasonError {
    fn from(unknown @ UnknownVersion { version, supported }: UnknownVersion) -> Self {
        Self::from(if unknown.is_newer() {
            Fault::NewerVersion { version, supported }
        } else {
            Fault::UnknownVersion { version }
        })
    }
}
