//! The stored night. Every released version opens.

mod v1;
mod v3;

use formats::{Stored, UnknownVersion};

pub use self::v3::NightRecord;
use super::{Night, NightError};

const VERSION: u32 = 3;

/// The night that a record holds, with every ball bowled again.
pub fn open<S: Stored<Error: From<NightError>>>(stored: &S) -> Result<Night, S::Error> {
    let night = match stored.version()? {
        1 => stored.read::<v1::NightRecord>()?.replay(),
        2 | 3 => stored.read::<NightRecord>()?.replay(),
        version => Err(UnknownVersion { version, supported: VERSION }.into()),
    };
    Ok(night?.checked()?.without_direction_controls())
}

impl NightRecord {
    /// The same, for a record that this release has just written.
    pub(crate) fn reopen(self) -> Result<Night, NightError> {
        self.replay()?.checked()
    }
}
