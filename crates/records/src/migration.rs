//! What releases 1.0.0 and 1.1.0 stored, as records.
//!
//! Their entries counted each writer's edits, and those counts become the versions of the writes. So
//! any device makes the same writes of one entry, and a later entry's replace an earlier one's.

use nights::history::is_imported;
use serde::Deserialize;
use store::{Fields, Value, Version, Write, ancestors};

use crate::imports::{field_of, state_field, value_of};
use crate::record::{
    ADDED, CHANGED, COPY_OF, DELETED, IMPORTS, PART_OF, PUT_AWAY, PUZZLES, STATE, UNREADABLE,
};
use crate::{Content, Kind, Raw, Record, State};

/// Version 1 has no fields after `data`.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct OldEntry {
    id: String,
    kind: Kind,
    updated: u64,
    edits: Version,
    writer: String,
    #[serde(deserialize_with = "Option::deserialize")]
    resume: Option<Vec<String>>,
    data: Raw,
    added: Option<u64>,
    played: Option<u64>,
    deleted: Option<u64>,
    /// Whether it was deleted by undoing its import.
    #[serde(default)]
    undone: bool,
    from: Option<Origin>,
    #[serde(default)]
    past: Vec<Snapshot>,
    #[serde(default)]
    rivals: Vec<OldEntry>,
}

/// For one game or one version of another entry: that entry's id, and its record before.
#[derive(Deserialize)]
struct Origin {
    id: String,
    before: Raw,
}

#[derive(Deserialize)]
struct Snapshot {
    edits: Version,
    data: Raw,
}

/// The records in a record of this release, or in an entry of an earlier one. What is neither is carried as it is.
pub fn records_in(text: &str) -> Vec<Record> {
    read(text).unwrap_or_else(|| vec![Record::unreadable(text)])
}

pub(crate) fn read(text: &str) -> Option<Vec<Record>> {
    // serde would take a list for a struct, and no release wrote one.
    let text = Some(text).filter(|text| text.starts_with('{'))?;
    if let Some(record) = Record::read(text) {
        return Some(vec![record]);
    }
    let mut entry = serde_json::from_str::<OldEntry>(text).ok()?;
    let mut records = Vec::new();
    for entry in std::mem::take(&mut entry.rivals).into_iter().chain([entry]).rev() {
        entry.migrate(&mut records)?;
    }
    Some(records)
}

/// Puzzle progress was a setting.
pub(crate) fn puzzles(text: &str) -> Option<Record> {
    let mut record = Record::new(PUZZLES, Kind::Puzzles);
    Content::open(Kind::Puzzles, text)?
        .fields()
        .iter()
        .for_each(|(field, value)| record.assume(field, value.clone()));
    Some(record)
}

impl OldEntry {
    fn migrate(mut self, records: &mut Vec<Record>) -> Option<()> {
        // Release 1.0.0 kept a second version under the id, a dot and a writer, and counted its edits apart.
        if let Some((id, copy)) = self.id.split_once('.').filter(|(id, _)| !id.is_empty()) {
            let writer = format!("+{}", copy.replace('.', "+"));
            (self.edits, self.writer, self.id) =
                (Version::of(&writer, self.edits.total().max(1)), writer, id.to_owned());
            self.past.clear();
        }
        (self.kind.is_game() && self.kind.fits(&self.id) && self.edits.count(&self.writer) > 0)
            .then_some(())?;

        let (mut record, version) = (Record::new(&self.id, self.kind), &self.edits);
        let mut write = |field: &str, value: Value| {
            _ = record.document.insert(field, Write::new(version.clone(), value))
        };
        if self.deleted.is_some() && self.data.get() == "null" {
            // An import that was undone may be made again.
            if !self.undone {
                write(STATE, State::Erased.value());
            }
            record.document.mark_whole(version.clone());
            records.push(record);
            return Some(());
        }
        let changed = self.played.unwrap_or(self.updated);
        write(ADDED, changed.min(self.added.unwrap_or(changed)).into());

        let content = Content::open(self.kind, self.data.get());
        let mut state = Some(if self.deleted.is_some() { State::Binned } else { State::Live });
        match content.clone() {
            None => write(UNREADABLE, self.data.get().into()),
            Some(Content::Night(mut night))
                if is_imported(&self.id)
                    && (self.undone || (self.past.is_empty() && version.total() == 1)) =>
            {
                let mut import = format!("earlier-{}", night.take_sheet_mark());
                if let Some(time) = self.deleted.filter(|_| self.undone) {
                    (import, state) = (format!("undone-{time}"), None);
                    let mut imports = Record::new(IMPORTS, Kind::Imports);
                    imports.assume(&state_field(&import), State::Binned.value());
                    records.push(imports);
                }
                write(&field_of(&import), value_of(0, &night.record()));
                state = state.filter(|&state| state != State::Live);
            }
            Some(content) => {
                write(CHANGED, changed.into());
                if self.resume.is_none() && content.resume().is_some() {
                    write(PUT_AWAY, true.into());
                }
            }
        }
        state.into_iter().for_each(|state| write(STATE, state.value()));
        self.deleted.into_iter().for_each(|time| write(DELETED, time.into()));
        if let Some(Origin { id, before }) = &self.from {
            let is_copy = Content::open(self.kind, before.get()) == content;
            write(if is_copy { COPY_OF } else { PART_OF }, id.as_str().into());
        }
        if let Some(content) = content.filter(|_| record.document.has(CHANGED)) {
            self.write_content(&mut record, content);
        }
        record.document.mark_whole(self.edits);
        records.push(record);
        Some(())
    }

    /// A value has the earliest version known to have had it, so that it gives way to a change made elsewhere since.
    fn write_content(&self, record: &mut Record, content: Content) {
        let mut snapshots: Vec<_> = self.past.iter().collect();
        store::sort_by_key(&mut snapshots, |snapshot| std::cmp::Reverse(snapshot.edits.total()));
        let mut versions = vec![(&self.edits, content)];
        for Snapshot { edits, data } in snapshots {
            if versions[versions.len() - 1].0.follows(edits) {
                versions
                    .extend(Content::open(self.kind, data.get()).map(|content| (edits, content)));
            }
        }
        let (mut past, mut earlier) = (Vec::<(&Version, Fields)>::new(), None);
        for (version, mut content) in versions.into_iter().rev() {
            match (&mut content, &earlier) {
                (Content::Night(night), _) => _ = night.take_sheet_mark(),
                (Content::Season(season), Some(Content::Season(earlier))) => {
                    season.follow_ids(earlier)
                }
                _ => {}
            }
            past.insert(0, (version, content.fields()));
            earlier = Some(content);
        }
        let fields = past.remove(0).1;
        for (field, value) in fields.iter() {
            // A name must outlast a removal elsewhere, since a score here may still need it.
            let is_name = field.ends_with("/person")
                || (field.starts_with("teams/") && field.ends_with("/name"));
            let same = past
                .iter()
                .take_while(|(_, earlier)| !is_name && earlier.value(field) == Some(value));
            let version = same.last().map_or(&self.edits, |(version, _)| version);
            for path in ancestors(field).chain([field]) {
                fields.value(path).into_iter().for_each(|value| {
                    _ = record.document.insert(path, Write::new(version.clone(), value.clone()))
                });
            }
        }
    }
}
