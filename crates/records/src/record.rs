//! One stored thing: its id, its kind and its writes.

use formats::fingerprint;
use serde::{Deserialize, Serialize};
use store::{Document, Value};

const VERSION: u32 = 1;

/// The ids of the records of which there is one.
pub(crate) const PEOPLE: &str = "people";
pub(crate) const IMPORTS: &str = "imports";
pub const PUZZLES: &str = "puzzles";

/// The fields that a night, a match, a season or a tournament has beside its own.
pub(crate) const STATE: &str = "state";
pub(crate) const ADDED: &str = "time/added";
pub(crate) const CHANGED: &str = "time/changed";
pub(crate) const DELETED: &str = "time/deleted";
/// Whether it was taken off the list of games to carry on.
pub(crate) const PUT_AWAY: &str = "putAway";
/// In the bin: the id of the night that it is one game of, or of the record that it is an earlier copy of.
pub(crate) const PART_OF: &str = "partOf";
pub(crate) const COPY_OF: &str = "copyOf";
/// What could not be opened when it was first met, as JSON text.
pub(crate) const UNREADABLE: &str = "unreadable";

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, tsify::Tsify)]
#[serde(rename_all = "lowercase")]
pub enum Kind {
    Night,
    Match,
    Season,
    Tournament,
    Puzzles,
    People,
    Imports,
    Unreadable,
}

/// Of two that were written apart, the first here counts.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, tsify::Tsify,
)]
#[serde(rename_all = "lowercase")]
pub enum State {
    Live,
    Binned,
    /// Only the fact that it was deleted is left, so that an old backup does not bring it back.
    Erased,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Record {
    version: u32,
    pub id: String,
    pub kind: Kind,
    pub document: Document,
}

impl Kind {
    pub(crate) fn is_game(self) -> bool {
        matches!(self, Self::Night | Self::Match | Self::Season | Self::Tournament)
    }

    fn of_id(id: &str) -> Option<Self> {
        let single = [(PEOPLE, Self::People), (IMPORTS, Self::Imports), (PUZZLES, Self::Puzzles)];
        single.into_iter().find(|(known, _)| *known == id).map(|(_, kind)| kind)
    }

    pub(crate) fn fits(self, id: &str) -> bool {
        !id.is_empty()
            && Self::of_id(id)
                .map_or(self.is_game() || self == Self::Unreadable, |kind| kind == self)
    }
}

impl State {
    pub(crate) fn of(document: &Document, field: &str) -> Self {
        let is_written =
            |state: &Self| document.values(field).iter().any(|value| *value == state.word());
        [Self::Live, Self::Binned, Self::Erased].into_iter().find(is_written).unwrap_or(Self::Live)
    }

    pub(crate) fn value(self) -> Value {
        self.word().into()
    }

    fn word(self) -> &'static str {
        match self {
            Self::Live => "live",
            Self::Binned => "binned",
            Self::Erased => "erased",
        }
    }
}

impl Record {
    pub(crate) fn new(id: &str, kind: Kind) -> Self {
        Self { version: VERSION, id: id.to_owned(), kind, document: Document::default() }
    }

    pub fn read(text: &str) -> Option<Self> {
        serde_json::from_str::<Self>(text)
            .ok()
            .filter(|record| record.version == VERSION && record.kind.fits(&record.id))
    }

    /// Carries a text that is no record, so that backups keep it.
    pub(crate) fn unreadable(text: &str) -> Self {
        let text = serde_json::from_str::<Value>(text).unwrap_or_else(|_| text.into()).to_string();
        let mut record =
            Self::new(&format!("unreadable-{:x}", fingerprint(text.bytes())), Kind::Unreadable);
        record.assume(UNREADABLE, text.into());
        record
    }

    pub fn text(&self) -> String {
        serde_json::to_string(self).expect("a record is plain data")
    }

    /// Says whether that changed anything.
    pub fn merge(&mut self, other: &Self) -> bool {
        let erased = (self.state() == State::Erased).then(|| self.document.clone());
        let has_changed = self.document.merge(&other.document);
        if self.state() == State::Erased {
            self.document.keep_only(STATE);
        }
        erased.map_or(has_changed, |before| before != self.document)
    }

    pub(crate) fn assume(&mut self, field: &str, value: Value) {
        self.document.insert(field, self.document.default_write(value));
    }

    pub(crate) fn state(&self) -> State {
        State::of(&self.document, STATE)
    }

    pub(crate) fn text_of(&self, field: &str) -> Option<&str> {
        self.document.value(field)?.as_str()
    }

    /// Times order lists and are shown. They decide nothing.
    pub(crate) fn time(&self, field: &str) -> Option<u64> {
        /// The last moment that a JavaScript `Date` holds.
        const LATEST: u64 = 8_640_000_000_000_000;
        Some(self.document.value(field)?.as_u64()?.min(LATEST))
    }
}

/// Whether a field is about the record, and no part of its content.
pub(crate) fn is_bookkeeping(field: &str) -> bool {
    [STATE, PUT_AWAY, PART_OF, COPY_OF].contains(&field)
        || field.starts_with("time/")
        || field.starts_with("imports/")
}
