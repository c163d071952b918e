//! A game as the page stores it: a record, in an envelope that lets two versions be merged.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use serde_json::value::RawValue;

use crate::{Kind, Raw, Record};

/// How long what was deleted can be put back.
pub const BIN_DAYS: u64 = 30;
const DAY_MS: u64 = 24 * 60 * 60 * 1000;
/// The last moment that a JavaScript `Date` holds.
const LATEST_TIME: u64 = 8_640_000_000_000_000;

/// How many changes each writer has made.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Edits(pub BTreeMap<String, u32>);

/// The fields are described in `docs/reference/formats.md`. Version 1 has none after `data`.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Entry {
    pub id: String,
    pub kind: Kind,
    pub updated: u64,
    pub edits: Edits,
    pub writer: String,
    #[serde(deserialize_with = "Option::deserialize")]
    pub resume: Option<Vec<String>>,
    pub data: Raw,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub added: Option<u64>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub played: Option<u64>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub deleted: Option<u64>,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub undone: bool,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub from: Option<Raw>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub past: Vec<Snapshot>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub rivals: Vec<Entry>,
}

/// An earlier version of an entry's record.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Snapshot {
    pub edits: Edits,
    pub data: Raw,
}

impl Edits {
    pub fn include(&self, earlier: &Self) -> bool {
        earlier.0.iter().all(|(writer, count)| self.0.get(writer).unwrap_or(&0) >= count)
    }

    pub fn total(&self) -> u32 {
        self.0.values().fold(0, |sum, &count| sum.saturating_add(count))
    }

    pub fn join(&mut self, other: &Self) {
        for (writer, &count) in &other.0 {
            let held = self.0.entry(writer.clone()).or_default();
            *held = count.max(*held);
        }
    }
}

impl Entry {
    /// Reads the envelope, and leaves the record unopened.
    pub fn read(stored: &RawValue) -> Option<Self> {
        // serde would take a list for a struct, and the page would not.
        let text = Some(stored.get()).filter(|text| text.starts_with('{'))?;
        serde_json::from_str(text).ok().filter(Self::is_valid)
    }

    fn is_valid(&self) -> bool {
        !self.id.is_empty()
            && Some(self.updated).max(self.deleted).max(self.played) <= Some(LATEST_TIME)
            && self.edits.0.contains_key(&self.writer)
            && self.rivals.iter().all(|rival| rival.rivals.is_empty() && rival.is_valid())
    }

    pub fn open(&self) -> Option<Record> {
        Record::open(self.kind, &self.data)
    }

    /// Whether both hold one record, in whatever version of its format.
    pub fn has_record_of(&self, other: &Self) -> bool {
        self.data.get() == other.data.get()
            || self.open().is_some_and(|record| other.open() == Some(record))
    }

    pub fn snapshot(&self) -> Snapshot {
        Snapshot { edits: self.edits.clone(), data: self.data.clone() }
    }

    /// Whether all that is left of it is the fact that it was deleted.
    pub fn is_erased(&self) -> bool {
        self.deleted.is_some() && self.data.get() == RawValue::NULL.get()
    }

    pub fn erase(&mut self) {
        (self.data, self.resume, self.from) = (RawValue::NULL.to_owned(), None, None);
        self.past.clear();
    }

    pub fn has_expired(&self, now: u64) -> bool {
        self.deleted.is_some_and(|deleted| now >= deleted + BIN_DAYS * DAY_MS)
    }
}
