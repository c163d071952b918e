//! All that the page stores, as records that merge: editing them, the bin, imports, conflicts,
//! backups, links, and what earlier releases stored.
//!
//! A [`Store`] holds the records that the page has read. An [`Edit`] leaves it as it is and gives
//! [`Changes`], which are records too. Changes, other tabs, backups and links all come in through
//! [`Store::take`].

mod aliases;
mod backup;
mod bin;
mod command;
mod conflicts;
mod content;
mod edit;
mod error;
mod history;
mod imports;
mod link;
mod migration;
mod people;
mod record;
mod restoring;
mod sharing;
mod store;
mod summary;

pub use self::backup::{Backup, MAX_BACKUP_BYTES, WrittenBackup};
pub use self::command::StoreCommand;
pub use self::conflicts::Conflict;
pub use self::content::Content;
pub use self::edit::{Changes, Edit, Step};
pub use self::error::RecordError;
pub use self::imports::ImportSummary;
pub use self::link::{Link, MAX_LINK_LENGTH, MAX_MESSAGE_LENGTH, SharedCard};
pub use self::migration::records_in;
pub use self::record::{Kind, PUZZLES, Record, State};
pub use self::restoring::Tally;
pub use self::store::{Entry, Row, Store};
pub use self::summary::Summary;

/// JSON that is carried as it is.
pub type Raw = Box<serde_json::value::RawValue>;
