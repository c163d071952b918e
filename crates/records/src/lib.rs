//! What leaves the device: links and backups. Each carries a format version, and is checked whole,
//! by replaying its games, before the page acts on any of it.

mod backup;
mod error;
mod link;
mod stored;

pub use backup::{Backup, MAX_BACKUP_BYTES};
pub use error::RecordError;
pub use link::{Link, MAX_LINK_LENGTH, SharedCard};
