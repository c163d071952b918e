//! The records that the page has read, and what they show.

use std::collections::{HashMap, HashSet};

use formats::Clash;
use nights::night::Night;
use serde::Serialize;
use serde_json::value::RawValue;
use store::{Document, Fields};

use crate::people::People;
use crate::record::{
    ADDED, CHANGED, COPY_OF, DELETED, PEOPLE, PUT_AWAY, UNREADABLE, is_bookkeeping,
};
use crate::{Content, Kind, Raw, Record, State};

#[derive(Clone, Default)]
pub struct Store {
    /// Each loaded page is one writer, until it sees a record erased.
    page: String,
    erasures: u64,
    pub(crate) records: HashMap<String, Record>,
    /// Follows from the record of imports.
    pub(crate) duplicates: HashSet<String>,
    /// Stands in for a record that is not there.
    pub(crate) blank: Document,
}

/// A record as the page shows it.
#[derive(Debug, Serialize, tsify::Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Entry {
    pub id: String,
    pub kind: Kind,
    pub state: State,
    /// Its night, saved match, saved season, tournament or puzzle progress. It may be damaged, or newer.
    #[tsify(type = "unknown")]
    pub data: Raw,
    /// The players' names, while it is there to be carried on.
    pub resume: Option<Vec<String>>,
    /// In milliseconds since 1970, by the clock of the device that wrote them.
    pub added: u64,
    pub changed: u64,
    pub deleted: u64,
    pub conflicts: usize,
    /// Whether putting it back replaces the record that it is a copy of.
    pub is_copy: bool,
}

/// A record as the database holds it.
#[derive(Debug, Serialize, tsify::Tsify)]
pub struct Row {
    pub id: String,
    pub text: String,
    /// The lists that it may belong in: its kind, `resume`, `conflict` and `tournament-night`, or else `bin`.
    pub tags: Vec<&'static str>,
}

impl Store {
    pub fn new(writer: &str) -> Self {
        Self { page: writer.to_owned(), ..Self::default() }
    }

    pub(crate) fn writer(&self) -> String {
        if self.erasures == 0 {
            self.page.clone()
        } else {
            format!("{}-{}", self.page, self.erasures)
        }
    }

    /// Merges a record in, and says whether that changed anything.
    pub fn take(&mut self, mut record: Record) -> bool {
        let is_imports = record.kind == Kind::Imports;
        let has_changed = match self.records.get_mut(&record.id) {
            Some(held) if held.kind == record.kind => {
                let has_changed = held.merge(&record);
                // Its counts are forgotten with its writes, so this page must not count under that name again.
                self.erasures += u64::from(has_changed && held.state() == State::Erased);
                has_changed
            }
            Some(_) => self.take(Record::unreadable(&record.text())),
            None => {
                record.merge(&Record::new(&record.id, record.kind));
                self.records.insert(record.id.clone(), record);
                true
            }
        };
        if is_imports && has_changed {
            self.duplicates = self.find_duplicates();
        }
        has_changed
    }

    /// Takes a row's text. `None` if it is damaged, though backups still carry it.
    pub fn take_text(&mut self, text: &str) -> Option<bool> {
        let Some(record) = Record::read(text) else {
            self.take(Record::unreadable(text));
            return None;
        };
        Some(self.take(record))
    }

    pub fn record(&self, id: &str) -> Option<&Record> {
        self.records.get(id)
    }

    pub fn records(&self) -> impl Iterator<Item = &Record> {
        self.records.values()
    }

    pub(crate) fn document(&self, id: &str) -> &Document {
        self.record(id).map_or(&self.blank, |record| &record.document)
    }

    pub(crate) fn people(&self) -> People<'_> {
        People(self.document(PEOPLE))
    }

    /// What the person with this id is called now.
    pub fn name_of(&self, id: &str) -> String {
        self.people().name(id)
    }

    /// The nights of an import that was undone are as good as erased.
    pub fn state(&self, record: &Record) -> State {
        if record.kind == Kind::Night && !self.has_games(record) {
            State::Erased
        } else {
            record.state()
        }
    }

    /// All the values that count, with those under removed items.
    pub fn fields(&self, record: &Record) -> Fields {
        let imported = self.edition(record).and_then(|edition| edition.night());
        record.document.fields_over(imported.map(|night| night.fields()).unwrap_or_default())
    }

    pub(crate) fn open_with_clashes(&self, record: &Record) -> Option<(Content, Vec<Clash>)> {
        let names_of = &|id: &str| self.people().names(id);
        match self.edition(record) {
            _ if record.state() == State::Erased || record.document.value(UNREADABLE).is_some() => {
                None
            }
            Some(edition) if record.document.names().all(is_bookkeeping) => {
                Some((edition.night()?.open(names_of).ok()?.into(), Vec::new()))
            }
            _ => Content::from_fields(record.kind, &self.fields(record), names_of),
        }
    }

    pub fn open(&self, record: &Record) -> Option<Content> {
        Some(self.open_with_clashes(record)?.0)
    }

    /// What a record outside the bin holds.
    pub fn live(&self, id: &str) -> Option<Content> {
        self.open(self.record(id).filter(|record| self.state(record) == State::Live)?)
    }

    pub fn night(&self, id: &str) -> Option<Night> {
        self.live(id)?.into_night()
    }

    /// Those of one kind outside the bin, oldest first.
    pub fn all(&self, kind: Kind) -> Vec<&Record> {
        let is_live = |record: &&Record| record.kind == kind && self.state(record) == State::Live;
        let mut all: Vec<_> = self.records().filter(is_live).collect();
        store::sort_by_key(&mut all, |&record| (record.time(ADDED), &record.id));
        all
    }

    pub fn entry(&self, id: &str) -> Option<Entry> {
        let record = self.record(id)?;
        let (content, clashes) = self.open_with_clashes(record).unzip();
        let unopened = || RawValue::from_string(record.text_of(UNREADABLE)?.to_owned()).ok();
        let added = record.time(ADDED).unwrap_or(0);
        Some(Entry {
            id: id.to_owned(),
            kind: record.kind,
            state: self.state(record),
            resume: content.as_ref().and_then(|content| resume(record, content)),
            data: content
                .map(|content| content.data())
                .or_else(unopened)
                .unwrap_or_else(|| RawValue::NULL.to_owned()),
            changed: record.time(CHANGED).unwrap_or(added),
            deleted: record.time(DELETED).unwrap_or(0),
            conflicts: self.fields_in_conflict(record).len()
                + clashes.map_or(0, |clashes| clashes.len()),
            is_copy: record.text_of(COPY_OF).is_some(),
            added,
        })
    }

    /// The row of a stored record with `more` merged in.
    pub fn row(&self, id: &str, more: Option<&Record>) -> Option<Row> {
        let mut merged = None;
        if let Some((held, more)) =
            self.record(id).zip(more).filter(|(held, more)| held.kind == more.kind)
        {
            merged.insert(held.clone()).merge(more);
        }
        let record = merged.as_ref().or(self.record(id)).or(more)?;
        Some(Row { id: id.to_owned(), text: record.text(), tags: self.tags(record) })
    }

    fn tags(&self, record: &Record) -> Vec<&'static str> {
        let kind = match (record.state(), record.kind) {
            (State::Erased, _) => return Vec::new(),
            (State::Binned, _) => return vec!["bin"],
            (_, Kind::Night) => "night",
            (_, Kind::Match) => "match",
            (_, Kind::Season) => "season",
            (_, Kind::Tournament) => "tournament",
            _ => return Vec::new(),
        };
        // A season or a tournament is slow to open, and an imported night that nobody has touched is finished.
        let is_worth_opening = matches!(record.kind, Kind::Night | Kind::Match)
            && !record.document.names().all(is_bookkeeping);
        let opened = is_worth_opening.then(|| self.open_with_clashes(record)).flatten();
        let resumes = opened.as_ref().is_some_and(|(content, _)| resume(record, content).is_some());
        let has_conflicts = opened.is_some_and(|(_, clashes)| !clashes.is_empty())
            || !self.fields_in_conflict(record).is_empty();
        let tournament = tournaments::tournament_of(&record.id).map(|_| "tournament-night");
        [Some(kind), resumes.then_some("resume"), has_conflicts.then_some("conflict"), tournament]
            .into_iter()
            .flatten()
            .collect()
    }
}

fn resume(record: &Record, content: &Content) -> Option<Vec<String>> {
    content.resume().filter(|_| record.document.value(PUT_AWAY).is_none())
}
