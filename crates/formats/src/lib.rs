//! What every stored format has in common.
//!
//! A format has one `open`. It asks for the version alone, since a newer one may have any shape,
//! reads the rest as the frozen type of that version, and migrates that to today's type.

mod clash;
pub mod match_record;
pub mod season_file;

use serde::Deserialize;
use serde::de::DeserializeOwned;

pub use clash::{Clash, ClashKind};

/// Gives the names that a stored person has had, ending with the one that they have now.
pub type NamesOf<'a> = &'a dyn Fn(&str) -> Vec<String>;

/// Stored data, which can be read more than once.
pub trait Stored {
    /// What the reader makes of a wrong shape. An `open` puts its own refusals into it too.
    type Error;

    fn read<T: DeserializeOwned>(&self) -> Result<T, Self::Error>;

    fn version(&self) -> Result<u32, Self::Error> {
        #[derive(Deserialize)]
        struct Versioned {
            version: u32,
        }
        self.read().map(|Versioned { version }| version)
    }
}

/// A version that an `open` does not know, and the newest that it does.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct UnknownVersion {
    pub version: u32,
    pub supported: u32,
}

impl UnknownVersion {
    /// Whether a later release wrote it. If not, no release did.
    pub fn is_newer(self) -> bool {
        self.version > self.supported
    }
}

/// Stored data as JSON text.
pub struct Json<'a, Error> {
    pub text: &'a str,
    /// The error for a text that is no JSON, or has the wrong shape.
    pub misshapen: fn(serde_json::Error) -> Error,
}

impl<Error> Stored for Json<'_, Error> {
    type Error = Error;

    fn read<T: DeserializeOwned>(&self) -> Result<T, Error> {
        serde_json::from_str(self.text).map_err(self.misshapen)
    }
}

/// FNV-1a. Stored ids are made with it, so it must stay as it is.
pub fn fingerprint(bytes: impl Iterator<Item = u8>) -> u64 {
    bytes.fold(0xcbf2_9ce4_8422_2325, |hash, byte| {
        (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3)
    })
}
