//! Imports. A night keeps what each import said of it, and shows the latest that stands, under any
//! fields that were written by hand. Undoing an import is therefore one write.

use std::collections::BTreeMap;

use nights::history::{Import, Known, KnownNight, is_imported};
use nights::night::NightRecord;
use serde::Serialize;
use store::{Value, Write};

use crate::record::{ADDED, IMPORTS, STATE, UNREADABLE, is_bookkeeping};
use crate::{Content, Edit, Kind, Record, State, Store, aliases};

const PREFIX: &str = "imports/";

/// What one import said of a night.
pub(crate) struct Edition<'a> {
    pub import: &'a str,
    /// How many editions came before it, and then the night as JSON text.
    pub value: &'a Value,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, tsify::Tsify)]
pub struct ImportSummary {
    pub id: String,
    /// The file's. It is empty for pasted text, and for what an earlier release imported.
    pub name: String,
    pub time: u64,
    pub state: State,
    /// How many games the nights have that it added or changed.
    pub games: usize,
    /// How many of those nights were changed by hand, and so outlast it.
    pub corrected: usize,
}

impl Edition<'_> {
    pub fn field(&self) -> String {
        field_of(self.import)
    }

    pub fn depth(&self) -> u64 {
        self.value[0].as_u64().unwrap_or(0)
    }

    pub fn night(&self) -> Option<NightRecord> {
        serde_json::from_str(self.value[1].as_str()?).ok()
    }
}

pub(crate) fn field_of(import: &str) -> String {
    format!("{PREFIX}{import}")
}

pub(crate) fn value_of(depth: u64, night: &NightRecord) -> Value {
    vec![Value::from(depth), serde_json::to_string(night).expect("a night is plain data").into()]
        .into()
}

pub(crate) fn state_field(import: &str) -> String {
    format!("{import}/{STATE}")
}

fn editions(record: &Record) -> impl Iterator<Item = Edition<'_>> {
    let document = &record.document;
    let names = document.names().filter(|_| is_imported(&record.id));
    names.filter_map(|field| {
        Some(Edition { import: field.strip_prefix(PREFIX)?, value: document.value(field)? })
    })
}

impl Store {
    pub(crate) fn import_state(&self, import: &str) -> State {
        State::of(self.document(IMPORTS), &state_field(import))
    }

    /// The latest whose import stands, or else the latest.
    pub(crate) fn edition<'a>(&self, record: &'a Record) -> Option<Edition<'a>> {
        editions(record).max_by_key(|edition| {
            (self.import_state(edition.import) == State::Live, edition.depth(), edition.import)
        })
    }

    pub(crate) fn has_games(&self, night: &Record) -> bool {
        match self.edition(night) {
            Some(edition) => {
                let stands = self.import_state(edition.import) == State::Live
                    && !self.duplicates.contains(&night.id);
                stands || self.is_corrected(night, &edition)
            }
            None => {
                ["games/0", UNREADABLE].iter().any(|field| night.document.value(field).is_some())
            }
        }
    }

    /// Naming its bowler does not count, since that is done to every night at once.
    fn is_corrected(&self, night: &Record, edition: &Edition) -> bool {
        let mut own = night
            .document
            .names()
            .filter(|field| !is_bookkeeping(field) && !field.starts_with("bowlers"))
            .peekable();
        own.peek().is_some() && {
            let (imported, shown) = (
                edition.night().map(|night| night.fields()).unwrap_or_default(),
                self.fields(night),
            );
            own.any(|field| imported.value(field) != shown.value(field))
        }
    }

    /// Newest first. It needs every night to have been read.
    pub fn imports(&self) -> Vec<ImportSummary> {
        let (list, mut imports) = (self.document(IMPORTS), BTreeMap::new());
        for record in self.records().filter(|record| record.state() == State::Live) {
            for edition in editions(record) {
                let id = edition.import;
                let value = |name| list.value(&format!("{id}/{name}"));
                let import = imports.entry(id).or_insert_with(|| ImportSummary {
                    id: id.to_owned(),
                    name: value("name").and_then(Value::as_str).unwrap_or_default().to_owned(),
                    time: 0,
                    state: self.import_state(id),
                    games: 0,
                    corrected: 0,
                });
                import.time = value("time")
                    .and_then(Value::as_u64)
                    .unwrap_or(import.time.max(record.time(ADDED).unwrap_or(0)));
                import.games += edition.night().map_or(0, |night| night.score_count());
                import.corrected += usize::from(
                    self.edition(record).is_some_and(|shown| self.is_corrected(record, &shown)),
                );
            }
        }
        let mut imports: Vec<_> =
            imports.into_values().filter(|import| import.state != State::Erased).collect();
        imports.sort_by_key(|import| std::cmp::Reverse(import.time));
        imports
    }

    /// What an import must know. It needs every night and season, and the bin, to have been read.
    pub fn known(&self) -> Known {
        let mut known = Known::default();
        for record in self.all(Kind::Night) {
            let Some(night) = self.open(record).and_then(Content::into_night) else { continue };
            let edition = self.edition(record);
            let imported = edition
                .as_ref()
                .filter(|edition| self.is_corrected(record, edition))
                .and_then(Edition::night);
            let imported =
                imported.and_then(|night| night.open(&|id| self.people().names(id)).ok());
            known.nights.push(KnownNight {
                id: record.id.clone(),
                night: night.record(),
                import: edition.map(|edition| edition.import.to_owned()),
                imported: imported.map(|night| night.record()),
            });
        }
        for record in self.all(Kind::Season) {
            let Some(Content::Season(season)) = self.open(record) else { continue };
            let nights = season.typed_nights().into_iter().map(|typed| typed.night.record());
            known.nights.extend(nights.map(|night| KnownNight {
                id: record.id.clone(),
                night,
                import: None,
                imported: None,
            }));
        }
        let deleted = self
            .records()
            .filter(|record| is_imported(&record.id) && record.state() != State::Live);
        known.deleted = deleted.map(|record| record.id.clone()).collect();
        known
    }
}

impl Edit<'_> {
    pub fn import(&mut self, Import { id: import, nights, replaces, aliases }: Import, name: &str) {
        // Nights of one day, and those with no date, are listed by this time, which keeps the sheet's order.
        let times = self.now.saturating_sub(nights.len() as u64)..;
        for ((id, mut night), time) in nights.into_iter().zip(times) {
            let record = self.store.record(&id);
            night.map_names(&|name| self.id_of(name));
            let earlier =
                record.into_iter().flat_map(editions).filter(|edition| edition.import != import);
            let depth = earlier.map(|edition| edition.depth().saturating_add(1)).max().unwrap_or(0);
            self.write(&id, Kind::Night, &field_of(&import), value_of(depth, &night));
            if record.is_none_or(|record| self.store.state(record) != State::Live) {
                self.write(&id, Kind::Night, ADDED, time.into());
            }
            if record.is_some_and(|record| record.state() != State::Live) {
                self.write(&id, Kind::Night, STATE, State::Live.value());
            }
            if self.store.duplicates.contains(&id) {
                self.write(IMPORTS, Kind::Imports, &aliases::field_of(&id), Value::Null);
            }
        }
        for [id, holder] in aliases {
            let edition = self.store.record(&holder).and_then(|holder| self.store.edition(holder));
            let earlier = edition
                .filter(|_| !self.changes.records.contains_key(&holder))
                .map(|edition| edition.import);
            if !self.store.duplicates.contains(&id) || !replaces.is_empty() {
                let alias = [&holder, &import, earlier.unwrap_or(&import)];
                self.write(
                    IMPORTS,
                    Kind::Imports,
                    &aliases::field_of(&id),
                    alias.as_slice().into(),
                );
            }
        }
        self.write(IMPORTS, Kind::Imports, &format!("{import}/name"), name.into());
        self.write(IMPORTS, Kind::Imports, &format!("{import}/time"), self.now.into());
        self.set_import(&import, true);
        replaces.iter().for_each(|replaced| self.set_import(replaced, false));
    }

    /// Undoes an import, or puts it back.
    pub fn set_import(&mut self, import: &str, stands: bool) {
        let state = if stands { State::Live } else { State::Binned };
        self.write(IMPORTS, Kind::Imports, &state_field(import), state.value());
    }

    pub(crate) fn erase_undone_imports(&mut self) {
        let store = self.store;
        for record in store.records().filter(|record| record.state() == State::Live) {
            let shown = store
                .edition(record)
                .filter(|_| store.has_games(record))
                .map(|edition| edition.field());
            let undone = editions(record)
                .filter(|edition| store.import_state(edition.import) != State::Live);
            let mut fields: Vec<_> = undone
                .map(|edition| edition.field())
                .filter(|field| Some(field) != shown.as_ref())
                .collect();
            if shown.is_none() && !fields.is_empty() {
                fields.extend(
                    record
                        .document
                        .names()
                        .filter(|field| !is_bookkeeping(field))
                        .map(str::to_owned),
                );
            }
            for field in fields {
                let write =
                    record.document.next_write(&field, Value::Null, &store.writer, &|_| true);
                self.insert(&record.id, record.kind, &field, Write { value: None, ..write });
            }
        }
        for field in store.document(IMPORTS).names().filter(|field| {
            State::of(store.document(IMPORTS), field) == State::Binned && field.ends_with(STATE)
        }) {
            self.write(IMPORTS, Kind::Imports, field, State::Erased.value());
        }
    }
}
