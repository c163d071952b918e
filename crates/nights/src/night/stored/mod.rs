//! The stored night. Every released version opens.

mod fields;
mod v1;
mod v3;

use formats::{NamesOf, Stored, UnknownVersion};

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
    /// The same, for a record of this release whose names are those of stored people.
    pub fn open(self, names_of: NamesOf) -> Result<Night, NightError> {
        self.replay()?.named(names_of).checked()
    }
}

impl Night {
    fn named(mut self, names_of: NamesOf) -> Self {
        for bowler in &mut self.bowlers {
            let mut names = names_of(&bowler.name);
            bowler.name = names.pop().unwrap_or_default();
            names.retain(|name| !bowler.formerly.contains(name));
            bowler.formerly.append(&mut names);
        }
        self.without_direction_controls()
    }
}
