//! A change that the user makes, as writes.

use std::cell::LazyCell;
use std::collections::{BTreeMap, HashSet};

use nights::history::is_imported;
use pins_and_paws::league::names::name_key;
use serde::{Deserialize, Serialize};
use store::{Change, Document, Fields, Value, Version, Write, ancestors, is_under};

use crate::people::{field_of, ids_of};
use crate::record::{ADDED, CHANGED, PEOPLE, PUT_AWAY, STATE};
use crate::{Content, Kind, Record, State, Store};

pub struct Edit<'a> {
    pub(crate) store: &'a Store,
    /// In milliseconds since 1970.
    pub(crate) now: u64,
    pub(crate) changes: Changes,
}

/// The new writes to each record.
#[derive(Clone, Debug, Default)]
pub struct Changes {
    pub records: BTreeMap<String, Record>,
    /// What takes them back.
    pub undo: Vec<Step>,
}

/// A field, the write that it was given, and the value that it had.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Step {
    id: String,
    field: String,
    written: Version,
    before: Value,
}

impl Changes {
    pub fn add(&mut self, record: Record) {
        match self.records.get_mut(&record.id) {
            Some(held) => _ = held.merge(&record),
            None => drop(self.records.insert(record.id.clone(), record)),
        }
    }
}

impl Store {
    pub fn edit(&self, now: u64) -> Edit<'_> {
        Edit { store: self, now, changes: Changes::default() }
    }

    pub fn apply(&mut self, changes: Changes) {
        changes.records.into_values().for_each(|record| _ = self.take(record));
    }
}

impl Edit<'_> {
    pub fn finish(self) -> Changes {
        self.changes
    }

    /// Writes the fields in which `after` differs from `before`, which is what the user was looking at.
    /// If another tab has changed one of those since, both values stay, as a conflict.
    pub fn save(&mut self, id: &str, before: Option<&Content>, after: &Content) {
        let (store, kind) = (self.store, after.kind());
        let record = store.record(id).filter(|record| record.state() != State::Erased);
        let held = record.map(|record| store.fields(record)).unwrap_or_default();
        let current = LazyCell::new(|| record.and_then(|record| store.open(record)));
        let shown = LazyCell::new(|| current.as_ref().map(Content::fields).unwrap_or_default());
        let before = record.and(before).or_else(|| current.as_ref());
        let (mut changes, [old, new]) = after.changes_from(&held, before);
        if kind == Kind::Season {
            self.rename_members(&mut changes, &held, &old);
        }

        // An item that is shown only because something refers to it must outlast that.
        for list in ["members", "teams", "bowlers"] {
            let paths = new.items(list).into_iter().map(|id| format!("{list}/{id}"));
            let revived =
                paths.filter(|path| held.value(path).is_none() && old.value(path).is_some());
            changes.extend(revived.map(|path| Change::new(&path, true.into())));
        }

        let (mut written, mut around) = (HashSet::new(), HashSet::new());
        for Change { field, value, is_default } in &changes {
            let value = match value.as_str() {
                Some(name) if field.ends_with("/person") => self.id_of(name).into(),
                _ => value.clone(),
            };
            let was = held.value(field).unwrap_or(&Value::Null);
            let has_seen = held.value(field) == old.value(field)
                || shown.value(field) == old.value(field)
                || field.ends_with(store::ORDER);
            if *is_default && !is_imported(id) && !store.document(id).has(field) {
                self.insert(id, kind, field, store.document(id).default_write(value));
                continue;
            }
            // A removal in the name of an item that was only added again must spare what another tab put there.
            let is_leftover = value.is_null() && old.value(field).is_none() && !has_seen;
            if !is_leftover
                && (*was != value || (value.is_null() && !store.document(id).has(field)))
            {
                let version = self.write_seeing(id, kind, field, value, &|_| has_seen);
                if record.is_some() && kind.is_game() {
                    self.note_step(id, field, version, was.clone());
                }
                written.insert(field.as_str());
                around.extend(ancestors(field));
            }
        }
        // Changing part of an item says that the item is wanted, which conflicts with its removal elsewhere.
        for path in around.difference(&written) {
            new.value(path)
                .into_iter()
                .for_each(|value| self.confirm(id, kind, path, value.clone()));
        }
        if kind.is_game() && self.changes.records.contains_key(id) {
            self.note_change(id, kind);
        }
    }

    /// Takes a game off the list of those to carry on, or puts it back there.
    pub fn put_away(&mut self, id: &str, is_put_away: bool) {
        let record = self
            .store
            .record(id)
            .filter(|record| record.document.value(PUT_AWAY).is_some() != is_put_away);
        if let Some(record) = record {
            self.write(id, record.kind, PUT_AWAY, is_put_away.then_some(true).into());
        }
    }

    /// Renames everyone who has one of the first names, all at once so that two can exchange theirs.
    /// Taking another's name merges the two.
    pub fn rename(&mut self, names: &[[&str; 2]]) {
        let people = self.store.document(PEOPLE);
        let is_named = |name| ids_of(name).map(|id| field_of(&id));
        let in_use = |name| {
            is_named(name).take(is_named(name).take_while(|field| people.has(field)).count() + 1)
        };
        let fields: Vec<Vec<_>> = names
            .iter()
            .map(|[from, _]| in_use(from).filter(|field| people.value(field).is_none()).collect())
            .collect();
        let is_free = |id: &String| {
            !people.has(&field_of(id))
                && fields.iter().flatten().all(|field| *field != field_of(id))
        };
        for ([_, to], own) in names.iter().zip(&fields) {
            let id = ids_of(to).find(is_free).unwrap_or_default();
            for field in own {
                let version = self.write(PEOPLE, Kind::People, field, id.as_str().into());
                self.note_step(PEOPLE, field, version, Value::Null);
            }
        }
    }

    /// Takes changes back, unless any of their fields has been written since.
    pub fn undo(&mut self, steps: &[Step]) -> bool {
        let stands = |Step { id, field, written, .. }: &Step| matches!(self.store.document(id).writes(field), [write] if write.version == *written);
        let can_undo = steps.iter().all(stands);
        let goes_with_item = |step: &Step| {
            steps.iter().any(|item| {
                item.before.is_null() && item.id == step.id && is_under(&step.field, &item.field)
            })
        };
        for Step { id, field, before, .. } in
            steps.iter().filter(|step| can_undo && !goes_with_item(step))
        {
            let Some(record) = self.store.record(id) else { continue };
            self.write(id, record.kind, field, before.clone());
            self.confirm_around(record, field);
        }
        can_undo
    }

    /// The id of whoever is called this now.
    pub(crate) fn id_of(&self, name: &str) -> String {
        let is_free =
            |id: &String| name.is_empty() || !self.holder(PEOPLE, &field_of(id)).has(&field_of(id));
        ids_of(name).find(is_free).unwrap_or_default()
    }

    /// A new name on a roster is the person's everywhere, unless the league has two of them.
    fn rename_members(&mut self, changes: &mut Vec<Change>, held: &Fields, old: &Fields) {
        let people = self.store.people();
        let name_at = |field: &str| Some(people.name(held.value(field)?.as_str()?));
        let members = || {
            held.items("members")
                .into_iter()
                .filter_map(|id| name_at(&format!("members/{id}/person")))
        };
        let mut names = Vec::new();
        changes.retain(|Change { field, value, .. }| {
            let was =
                old.value(field).and_then(Value::as_str).filter(|_| field.ends_with("/person"));
            let was = was.filter(|&was| {
                name_at(field).as_deref() == Some(was)
                    && members().filter(|name| name_key(name) == name_key(was)).count() == 1
            });
            let renamed =
                was.zip(value.as_str()).map(|(was, name)| [was.to_owned(), name.to_owned()]);
            names.extend(renamed.clone());
            renamed.is_none()
        });
        self.rename(&names.iter().map(|[was, name]| [was.as_str(), name]).collect::<Vec<_>>());
    }

    pub(crate) fn confirm_around(&mut self, record: &Record, field: &str) {
        for path in ancestors(field) {
            if let Some(value) = self.holder(&record.id, path).value(path).cloned() {
                self.confirm(&record.id, record.kind, path, value);
            }
        }
        if record.kind.is_game() {
            self.note_change(&record.id, record.kind);
        }
    }

    fn note_change(&mut self, id: &str, kind: Kind) {
        let record = self.store.record(id);
        match record.map(Record::state) {
            Some(State::Erased) => drop(self.write(id, kind, STATE, State::Live.value())),
            _ => self.confirm(id, kind, STATE, State::Live.value()),
        }
        if let Some(edition) = record.and_then(|record| self.store.edition(record)) {
            self.confirm(id, kind, &edition.field(), edition.value.clone());
        }
        if record.and_then(|record| record.time(ADDED)).is_none() {
            self.write(id, kind, ADDED, self.now.into());
        }
        self.write(id, kind, CHANGED, self.now.into());
    }

    /// Writes a value again, and leaves any conflict in its field as it is.
    fn confirm(&mut self, id: &str, kind: Kind, field: &str, value: Value) {
        self.write_seeing(id, kind, field, value.clone(), &|held| *held == value);
    }

    pub(crate) fn write(&mut self, id: &str, kind: Kind, field: &str, value: Value) -> Version {
        self.write_seeing(id, kind, field, value, &|_| true)
    }

    pub(crate) fn write_seeing(
        &mut self,
        id: &str,
        kind: Kind,
        field: &str,
        value: Value,
        has_seen: &dyn Fn(&Value) -> bool,
    ) -> Version {
        let mut known = Document::default();
        for document in [
            Some(self.store.document(id)),
            self.changes.records.get(id).map(|record| &record.document),
        ]
        .into_iter()
        .flatten()
        {
            document.writes(field).iter().for_each(|write| _ = known.insert(field, write.clone()));
        }
        let write = known.next_write(field, value, &self.store.writer(), has_seen);
        let version = write.version.clone();
        self.insert(id, kind, field, write);
        version
    }

    pub(crate) fn note_step(&mut self, id: &str, field: &str, written: Version, before: Value) {
        self.changes.undo.push(Step {
            id: id.to_owned(),
            field: field.to_owned(),
            written,
            before,
        });
    }

    pub(crate) fn insert(&mut self, id: &str, kind: Kind, field: &str, write: Write) {
        let record =
            self.changes.records.entry(id.to_owned()).or_insert_with(|| Record::new(id, kind));
        record.document.insert(field, write);
    }

    /// The document with the latest writes to a field: this edit's, or else the store's.
    fn holder(&self, id: &str, field: &str) -> &Document {
        let own = self.changes.records.get(id).map(|record| &record.document);
        own.filter(|document| document.has(field)).unwrap_or(self.store.document(id))
    }
}
