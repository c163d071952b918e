//! Imports. A night keeps what each import said of it, and shows the latest that stands, under any
//! fields that were written by hand. Undoing an import is therefore one write.

use std::cmp::Reverse;
use std::collections::{BTreeMap, HashSet};

use nights::history::{Alias, Import, Known, KnownNight, is_imported};
use nights::night::NightRecord;
use serde::Serialize;
use serde_json::json;
use store::{Value, Write};

use crate::people::name_in;
use crate::record::{ADDED, IMPORTS, PEOPLE, STATE, UNREADABLE, is_bookkeeping};
use crate::{Edit, Kind, Record, State, Store, aliases};

const PREFIX: &str = "imports/";
/// Stands for an import in the edition that holds what a night had before its first.
const ORIGINAL: &str = "original";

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
    /// Whether this very file was imported before, and stands.
    pub(crate) fn has_import(&self, import: &str) -> bool {
        self.document(IMPORTS).has(&state_field(import)) && self.own_state(import) == State::Live
    }

    fn own_state(&self, import: &str) -> State {
        State::of(self.document(IMPORTS), &state_field(import))
    }

    /// A file that only repeats a night stores nothing for it. So an undone import's nights stay for as
    /// long as a later import stands that had them all.
    pub(crate) fn import_state(&self, import: &str) -> State {
        let own = self.own_state(import);
        let is_held =
            || self.containers(import).iter().any(|other| self.own_state(other) == State::Live);
        if own != State::Live && is_held() { State::Live } else { own }
    }

    fn containers(&self, import: &str) -> Vec<&str> {
        let lists = self.document(IMPORTS).values(&format!("{import}/containedIn"));
        lists.into_iter().filter_map(Value::as_array).flatten().filter_map(Value::as_str).collect()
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
            for edition in editions(record).filter(|edition| edition.import != ORIGINAL) {
                let id = edition.import;
                let value = |name| list.value(&format!("{id}/{name}"));
                let import = imports.entry(id).or_insert_with(|| ImportSummary {
                    id: id.to_owned(),
                    name: value("name").and_then(Value::as_str).unwrap_or_default().to_owned(),
                    time: 0,
                    state: self.own_state(id),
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
        store::sort_by_key(&mut imports, |import| Reverse(import.time));
        imports
    }

    /// What an import must know. It needs every night, season and tournament, and the bin, to have been read.
    pub fn known(&self) -> Known {
        let people = self.document(PEOPLE);
        let rename =
            |field| Some([name_in(field).to_owned(), self.name_of(people.value(field)?.as_str()?)]);
        let renames = people.names().filter_map(rename).collect();
        let mut known = Known { deleted: self.deleted_series(), renames, ..Known::default() };
        let mut dated = Vec::new();
        for record in self.all(Kind::Season).into_iter().chain(self.all(Kind::Tournament)) {
            for typed in self.typed_nights(record) {
                // An export lists a league's undated games before any others.
                let list =
                    if typed.night.date().is_some() { &mut dated } else { &mut known.nights };
                list.push(KnownNight {
                    id: record.id.clone(),
                    aliases: Vec::new(),
                    night: typed.night.record(),
                    import: None,
                    imported: None,
                    earlier: Vec::new(),
                });
            }
        }
        let nights = self.all(Kind::Night).into_iter();
        known.nights.extend(nights.filter_map(|record| self.known_night(record)).chain(dated));
        let mut alike = self.aliases_by_night();
        for night in &mut known.nights {
            let aliases = alike.remove(night.id.as_str()).unwrap_or_default();
            night.aliases.extend(aliases.into_iter().map(str::to_owned));
        }
        let binned = self
            .records()
            .filter(|record| is_imported(&record.id) && record.state() == State::Binned);
        known.binned = binned.filter_map(|record| self.known_night(record)).collect();
        store::sort_by_key(&mut known.binned, |night| night.id.clone());
        known
    }

    fn known_night(&self, record: &Record) -> Option<KnownNight> {
        let (night, shown) = (self.open(record)?.into_night()?, self.edition(record));
        let import = shown.as_ref().map(|edition| edition.import);
        let named = |edition: &Edition| {
            Some(edition.night()?.open(&|id| self.people().names(id)).ok()?.record())
        };
        let mut earlier: Vec<_> = editions(record)
            .filter(|edition| {
                Some(edition.import) != import && self.import_state(edition.import) == State::Live
            })
            .collect();
        store::sort_by_key(&mut earlier, |edition| Reverse((edition.depth(), edition.import)));
        Some(KnownNight {
            id: record.id.clone(),
            aliases: Vec::new(),
            night: night.record(),
            import: import.filter(|&import| import != ORIGINAL).map(str::to_owned),
            imported: shown
                .filter(|edition| self.is_corrected(record, edition))
                .and_then(|edition| named(&edition)),
            earlier: earlier
                .iter()
                .filter_map(|edition| Some((edition.import.to_owned(), named(edition)?)))
                .collect(),
        })
    }
}

impl Edit<'_> {
    pub fn import(
        &mut self,
        Import { id: import, nights, replaces, aliases, contains }: Import,
        name: &str,
    ) {
        if self.store.import_state(&import) != State::Live {
            self.forget_editions(&import, &nights.iter().map(|(id, _)| id).collect());
        }
        // Nights of one day, and those with no date, are listed by this time, which keeps the sheet's order.
        let times = self.now.saturating_sub(nights.len() as u64)..;
        for ((id, mut night), time) in nights.into_iter().zip(times) {
            let record = self.store.record(&id);
            night.map_names(&|name| self.id_of(name));
            let earlier =
                record.into_iter().flat_map(editions).filter(|edition| edition.import != import);
            let first = u64::from(record.is_some_and(|record| self.store.has_games(record)));
            let depth =
                earlier.map(|edition| edition.depth().saturating_add(1)).max().unwrap_or(first);
            self.write(&id, Kind::Night, &field_of(&import), value_of(depth, &night));
            record.into_iter().for_each(|record| self.make_way(record, &night));
            if record.is_none_or(|record| self.store.state(record) != State::Live) {
                self.write(&id, Kind::Night, ADDED, time.into());
            }
            if record.is_some_and(|record| record.state() != State::Live) {
                self.write(&id, Kind::Night, STATE, State::Live.value());
            }
            if self.store.document(IMPORTS).value(&aliases::field_of(&id)).is_some() {
                self.write(IMPORTS, Kind::Imports, &aliases::field_of(&id), Value::Null);
            }
        }
        for Alias { id, holder, is_partial } in aliases {
            let edition = self.store.record(&holder).and_then(|holder| self.store.edition(holder));
            let earlier = edition
                .filter(|_| !self.changes.records.contains_key(&holder))
                .map(|edition| edition.import);
            if !self.store.duplicates.contains(&id) || !replaces.is_empty() {
                let alias = json!([holder, import, earlier.unwrap_or(&import), is_partial]);
                self.write(IMPORTS, Kind::Imports, &aliases::field_of(&id), alias);
            }
        }
        self.note_contained(&import, &contains, &replaces);
        self.write(IMPORTS, Kind::Imports, &format!("{import}/name"), name.into());
        self.write(IMPORTS, Kind::Imports, &format!("{import}/time"), self.now.into());
        self.set_import(&import, true);
        replaces.iter().for_each(|replaced| self.set_import(replaced, false));
    }

    /// An import holds only those that it has this time, and nothing holds one that is replaced.
    fn note_contained(&mut self, import: &str, contains: &[String], replaces: &[String]) {
        let store = self.store;
        let listed =
            store.document(IMPORTS).names().filter_map(|field| field.strip_suffix("/containedIn"));
        for earlier in listed.chain(contains.iter().map(String::as_str)) {
            let (before, mut containers) = (store.containers(earlier), store.containers(earlier));
            containers.retain(|other| *other != import && !replaces.iter().any(|id| id == earlier));
            containers.extend(contains.iter().any(|id| id == earlier).then_some(import));
            if containers != before {
                self.write(
                    IMPORTS,
                    Kind::Imports,
                    &format!("{earlier}/containedIn"),
                    containers.into(),
                );
            }
        }
    }

    /// An import that is made again brings back only what it says this time.
    fn forget_editions(&mut self, import: &str, renewed: &HashSet<&String>) {
        let (store, field) = (self.store, field_of(import));
        for record in store.records().filter(|record| record.document.value(&field).is_some()) {
            let is_shown = store.edition(record).is_some_and(|shown| shown.import == import)
                && (store.has_games(record) || record.state() == State::Binned);
            if !is_shown && !renewed.contains(&record.id) {
                self.forget(record, &field);
            }
        }
    }

    /// Before a night's next edition. One with none keeps what it has, to go back to. Otherwise a value
    /// that its import agrees with is no longer a correction.
    fn make_way(&mut self, record: &Record, next: &NightRecord) {
        let Some(edition) = self.store.edition(record) else {
            if let Some(mut night) = self.store.night(&record.id).map(|night| night.record()) {
                night.map_names(&|name| self.id_of(name));
                self.write(&record.id, Kind::Night, &field_of(ORIGINAL), value_of(0, &night));
            }
            return;
        };
        if edition.import == ORIGINAL {
            return;
        }
        let (document, next) = (&record.document, next.fields());
        for (field, value) in edition.night().map(|night| night.fields()).unwrap_or_default().iter()
        {
            if document.values(field) == [value]
                && next.value(field).is_some_and(|next| next != value)
            {
                self.forget(record, field);
            }
        }
    }

    /// Replaces a field's writes with nothing, so that an edition shows through.
    fn forget(&mut self, record: &Record, field: &str) {
        let write = record.document.next_write(field, Value::Null, &self.store.writer(), &|_| true);
        self.insert(&record.id, record.kind, field, Write { value: None, ..write });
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
            fields.iter().for_each(|field| self.forget(record, field));
        }
        for field in store.document(IMPORTS).names().filter(|field| {
            State::of(store.document(IMPORTS), field) == State::Binned && field.ends_with(STATE)
        }) {
            self.write(IMPORTS, Kind::Imports, field, State::Erased.value());
        }
    }
}
