use std::collections::{BTreeMap, HashSet};

use formats::UnknownVersion;
use serde::{Deserialize, Serialize};
use serde_json::value::to_raw_value;

use crate::entry::Entry;
use crate::merge::{id_of, merge};
use crate::{Raw, RecordError};

const FORMAT: &str = "pins-and-paws-backup";
const VERSION: u32 = 2;
/// The most bytes in a backup. 100,000 games take about 15 MB.
pub const MAX_BACKUP_BYTES: usize = 200_000_000;

/// One file that holds everything that is stored. It displays as that file's text.
#[derive(Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Backup {
    format: String,
    version: u32,
    preferences: BTreeMap<String, Raw>,
    games: Vec<Raw>,
    /// What was deleted. Version 1 has no such list.
    #[serde(default)]
    bin: Vec<Raw>,
    /// Whatever the release that wrote the backup could not open, carried as it was.
    unreadable: Vec<Raw>,
}

/// What every version of the format starts with.
#[derive(Deserialize)]
struct Heading {
    format: Option<String>,
    version: Option<u32>,
}

impl Backup {
    /// A backup of the `stored` entries, and of those that only the page holds.
    pub fn new(
        stored: Vec<Raw>,
        in_memory: &[Raw],
        preferences: BTreeMap<String, Raw>,
        now: u64,
    ) -> Self {
        let merged = merge(&stored, in_memory, now);
        let replaced: HashSet<_> =
            merged.changed.iter().filter_map(id_of).chain(merged.absorbed).collect();
        let is_kept =
            |raw: &Raw| Entry::read(raw).is_none_or(|entry| !replaced.contains(&entry.id));
        let (mut games, mut bin, mut unreadable) = <(Vec<_>, Vec<_>, Vec<_>)>::default();
        for stored in stored.into_iter().filter(is_kept).chain(merged.changed) {
            match Entry::read(&stored) {
                Some(Entry { deleted: Some(_), .. }) => bin.push(stored),
                Some(entry) if entry.open().is_some() => games.push(stored),
                _ => unreadable.push(stored),
            }
        }
        Self { format: FORMAT.into(), version: VERSION, preferences, games, bin, unreadable }
    }

    /// Reads a backup file, all or nothing.
    pub fn open(file: &[u8]) -> Result<Self, RecordError> {
        if file.len() > MAX_BACKUP_BYTES {
            return Err(RecordError::BackupTooLarge { limit: MAX_BACKUP_BYTES });
        }
        let text = unicode_text(file)
            .filter(|text| text.contains(FORMAT))
            .ok_or(RecordError::NotABackup {})?;
        let text = text.trim_start_matches('\u{feff}');
        let Heading { format, version } = serde_json::from_str(text).map_err(damaged)?;
        let version = version.filter(|_| format.as_deref() == Some(FORMAT));
        let backup: Self = match version.ok_or(RecordError::NotABackup {})? {
            1 | 2 => serde_json::from_str(text).map_err(damaged)?,
            version => {
                let unknown = UnknownVersion { version, supported: VERSION };
                return Err(RecordError::unknown(unknown, RecordError::NotABackup {}));
            }
        };
        let damaged_game = backup
            .games
            .iter()
            .map(|raw| Entry::read(raw).and_then(|entry| entry.open()).is_none());
        match damaged_game
            .chain(backup.bin.iter().map(|raw| Entry::read(raw).is_none()))
            .position(|is_damaged| is_damaged)
        {
            Some(index) => Err(RecordError::DamagedBackupGame { position: index + 1 }),
            None => Ok(Self { version: VERSION, ..backup }),
        }
    }

    /// The file's text, unless it would be too large to restore. The earlier versions of its records
    /// only help a merge, so they are left out if that makes it fit.
    pub fn text_within(mut self, limit: usize) -> Result<String, RecordError> {
        let fitting = |backup: &Self| Some(backup.to_string()).filter(|text| text.len() <= limit);
        if let Some(text) = fitting(&self) {
            return Ok(text);
        }
        for stored in self.games.iter_mut().chain(&mut self.bin) {
            if let Some(entry) = Entry::read(stored) {
                let shorter = to_raw_value(&Entry { past: Vec::new(), ..entry });
                *stored = shorter.expect("an entry is plain data");
            }
        }
        fitting(&self).ok_or(RecordError::BackupTooLarge { limit })
    }

    /// How many games this release can open, and how many it cannot.
    pub fn counts(&self) -> (usize, usize) {
        (self.games.len(), self.unreadable.len())
    }
}

impl std::fmt::Display for Backup {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        // The pretty form leaves each game's own text alone, so there is one game a line.
        f.write_str(&serde_json::to_string_pretty(self).map_err(|_| std::fmt::Error)?)
    }
}

/// UTF-8, or the UTF-16 with a byte-order mark that Windows editors save.
fn unicode_text(file: &[u8]) -> Option<String> {
    let unit = match file {
        [0xff, 0xfe, ..] => u16::from_le_bytes,
        [0xfe, 0xff, ..] => u16::from_be_bytes,
        // A file that is cut off may end in half a letter.
        _ => {
            return match std::str::from_utf8(file) {
                Err(error) if error.error_len().is_some() => None,
                _ => Some(String::from_utf8_lossy(file).into_owned()),
            };
        }
    };
    String::from_utf16(&file.as_chunks().0.iter().copied().map(unit).collect::<Vec<_>>()).ok()
}

fn damaged(error: serde_json::Error) -> RecordError {
    if error.is_eof() {
        RecordError::BackupCutOff {}
    } else {
        RecordError::DamagedBackup { line: error.line() }
    }
}
