//! The stored night. The types of a released version never change.

mod v1;
mod v2;

use formats::{Stored, UnknownVersion};

pub use self::v2::NightRecord;
use super::{Night, NightError, Play, packed};
use pins_and_paws::bowling::Rules;

const VERSION: u32 = 2;

/// The night that a record holds, with every ball bowled again.
pub fn open<S: Stored<Error: From<NightError>>>(stored: &S) -> Result<Night, S::Error> {
    let night = match stored.version()? {
        1 => stored.read::<v1::NightRecord>()?.replay(),
        2 => stored.read::<NightRecord>()?.replay(),
        version => Err(UnknownVersion { version, supported: VERSION }.into()),
    };
    Ok(night?.checked()?)
}

/// Both versions hold a game under one of four keys: `balls`, `dropped`, `total` and `absent`.
fn replay(
    [balls, dropped]: [&Option<String>; 2],
    [total, absent]: [Option<u16>; 2],
    rules: Rules,
) -> Result<Option<Play>, NightError> {
    Ok(Some(match (balls, dropped, total, absent) {
        (Some(balls), None, None, None) => Play::Balls(packed::unpack(balls, rules)?),
        (None, Some(balls), None, None) => Play::Dropped(packed::unpack(balls, rules)?),
        (None, None, Some(total), None) => Play::Total(total),
        (None, None, None, Some(score)) => Play::Absent(score),
        (None, None, None, None) => return Ok(None),
        _ => return Err(NightError::DamagedNight {}),
    }))
}
