//! One file that holds everything that is stored.

use std::collections::BTreeMap;

use formats::UnknownVersion;
use serde::{Deserialize, Serialize};
use serde_json::value::RawValue;

use crate::record::UNREADABLE;
use crate::{Kind, Raw, Record, RecordError, State, Store, migration, records_in};

const FORMAT: &str = "pins-and-paws-backup";
const VERSION: u32 = 3;
/// The most bytes in a backup. 100,000 games take about 20 MB.
pub const MAX_BACKUP_BYTES: usize = 200_000_000;
/// Where versions 1 and 2 kept puzzle progress.
const PUZZLES_SETTING: &str = "jungle-puzzles";

/// A backup that has been read and checked.
#[derive(Debug)]
pub struct Backup {
    pub preferences: BTreeMap<String, Raw>,
    pub records: Vec<Record>,
}

#[derive(Default, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct File {
    format: String,
    version: u32,
    preferences: BTreeMap<String, Raw>,
    /// The records of people, imports and puzzles, from version 3.
    #[serde(default)]
    lists: Vec<Raw>,
    games: Vec<Raw>,
    /// What was deleted, from version 2.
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

#[derive(Debug, Serialize, tsify::Tsify)]
pub struct WrittenBackup {
    pub text: String,
    /// How many games this release can open, and how many it cannot.
    pub games: usize,
    pub unreadable: usize,
}

impl Store {
    /// A backup of all that has been read.
    ///
    /// # Errors
    /// If it has more than `limit` bytes, and so could not be restored.
    pub fn backup(
        &self,
        preferences: BTreeMap<String, Raw>,
        limit: usize,
    ) -> Result<WrittenBackup, RecordError> {
        let mut file =
            File { format: FORMAT.into(), version: VERSION, preferences, ..File::default() };
        let mut records: Vec<_> = self.records().collect();
        store::sort_by_key(&mut records, |&record| &record.id);
        for record in records {
            let carried = record.text_of(UNREADABLE).filter(|_| record.kind == Kind::Unreadable);
            let carried = carried.and_then(|text| RawValue::from_string(text.to_owned()).ok());
            let list = match record.kind {
                Kind::People | Kind::Imports | Kind::Puzzles => &mut file.lists,
                _ if self.state(record) != State::Live => &mut file.bin,
                _ if self.open(record).is_some() => &mut file.games,
                _ => &mut file.unreadable,
            };
            list.push(carried.unwrap_or_else(|| {
                serde_json::value::to_raw_value(record).expect("a record is plain data")
            }));
        }
        // The pretty form leaves each record's own text alone, so there is one a line.
        let text = serde_json::to_string_pretty(&file).expect("a backup is plain data");
        if text.len() > limit {
            return Err(RecordError::BackupTooLarge { limit });
        }
        Ok(WrittenBackup { text, games: file.games.len(), unreadable: file.unreadable.len() })
    }
}

impl Backup {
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
        let File { preferences, lists, games, bin, unreadable, .. } =
            match version.ok_or(RecordError::NotABackup {})? {
                1..=VERSION => serde_json::from_str(text).map_err(damaged)?,
                version => {
                    let unknown = UnknownVersion { version, supported: VERSION };
                    return Err(RecordError::unknown(unknown, RecordError::NotABackup {}));
                }
            };
        let (mut backup, store) = (Self::of_settings(preferences), Store::default());
        for (index, raw) in games.iter().chain(&bin).chain(&lists).enumerate() {
            let opens =
                |records: &Vec<Record>| index >= games.len() || store.open(&records[0]).is_some();
            let records = migration::read(raw.get()).filter(opens);
            backup
                .records
                .extend(records.ok_or(RecordError::DamagedBackupGame { position: index + 1 })?);
        }
        backup.records.extend(unreadable.iter().flat_map(|raw| records_in(raw.get())));
        Ok(backup)
    }

    /// The settings that still are settings, and the records of those that no longer are.
    pub fn of_settings(mut preferences: BTreeMap<String, Raw>) -> Self {
        let puzzles =
            preferences.remove(PUZZLES_SETTING).and_then(|raw| migration::puzzles(raw.get()));
        Self { preferences, records: puzzles.into_iter().collect() }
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
