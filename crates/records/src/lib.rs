//! Stored games as they pass between tabs and devices: merging, links and backups. A link or a
//! backup carries a format version, and is checked whole before the page acts on any of it.

mod backup;
mod entry;
mod error;
mod link;
mod merge;
mod received;
mod record;
mod summary;

pub use backup::{Backup, MAX_BACKUP_BYTES};
pub use entry::BIN_DAYS;
pub use error::RecordError;
pub use link::{Link, MAX_LINK_LENGTH, MAX_MESSAGE_LENGTH, SharedCard};
pub use merge::{Merged, Tally, merge};
pub use received::{StoredGame, Updated, id_of_link, sent_again};
pub use record::{Content, Kind, Record};
pub use summary::Summary;

/// JSON that is carried as it is.
pub type Raw = Box<serde_json::value::RawValue>;
