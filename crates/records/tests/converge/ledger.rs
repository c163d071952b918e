//! Every write, and who had seen it. It follows what each device was sent, and never the store's versions.

use std::collections::BTreeSet;
use std::rc::Rc;

use records::{Changes, Conflict, Kind, Record, State, Store};
use store::{ORDER, Value, Version, ancestors, is_under};

/// Places in the ledger.
pub type Seen = BTreeSet<usize>;

#[derive(Debug)]
struct Written {
    id: String,
    field: String,
    value: Value,
    /// Clearing a field for an import replaces what was seen, and itself says nothing.
    is_clearing: bool,
    /// Tells a write that comes in again from a new one.
    version: Version,
    seen: Rc<Seen>,
}

#[derive(Default)]
pub struct Ledger(Vec<Written>);

impl Ledger {
    pub fn note(&mut self, changes: &Changes, seen: &mut Seen, is_own: &dyn Fn(&str) -> bool) {
        let before = Rc::new(seen.clone());
        for Record { id, document, .. } in changes.records.values() {
            for field in document.names().filter(|field| is_own(field)) {
                for write in document.writes(field) {
                    let (value, version) =
                        (write.value.clone().unwrap_or_default(), write.version.clone());
                    let is_it = |&known: &usize| {
                        let known = &self.0[known];
                        (&known.id, known.field.as_str(), &known.version, &known.value)
                            == (id, field, &version, &value)
                    };
                    // A default is nobody's choice.
                    if version != Version::default()
                        && !(field == "state" && before.iter().any(is_it))
                    {
                        seen.insert(self.0.len());
                        self.0.push(Written {
                            id: id.clone(),
                            field: field.into(),
                            value,
                            is_clearing: write.value.is_none(),
                            version,
                            seen: before.clone(),
                        });
                    }
                }
            }
        }
    }

    /// A link that holds a line shows that line, though not all of its fields.
    pub fn is_in(&self, write: usize, link: &Record) -> bool {
        let Written { id, field, .. } = &self.0[write];
        let line = ancestors(field).nth(2).unwrap_or(field);
        *id == link.id && (link.document.has(field) || link.document.has(line))
    }

    pub fn check(&self, store: &Store) {
        let conflicts = store.conflicts();
        for record in store.records() {
            let content = store.open(record);
            let is_game = matches!(record.kind, Kind::Night | Kind::Match | Kind::Season);
            assert!(
                content.is_some() || !is_game || store.state(record) == State::Erased,
                "{} does not open.",
                record.text()
            );
            if let Some(night) = content.clone().and_then(|content| content.into_night()) {
                night.recap();
                (0..night.game_count()).for_each(|game| _ = night.view(game).unwrap());
            }
            let shown = content.map(|content| content.fields()).unwrap_or_default();
            let conflicts: Vec<_> =
                conflicts.iter().filter(|conflict| conflict.id == record.id).collect();
            let own: Vec<_> =
                self.0.iter().enumerate().filter(|(_, write)| write.id == record.id).collect();
            for &(place, write) in own
                .iter()
                .filter(|(_, write)| !write.is_clearing && is_entered(record.kind, &write.field))
            {
                let (field, value) = (write.field.as_str(), &write.value);
                let mut informed = own.iter().map(|(_, other)| other).filter(|other| {
                    let is_same_edit = Rc::ptr_eq(&other.seen, &write.seen);
                    other.seen.contains(&place)
                        || (is_same_edit && other.value.is_null() && is_under(field, &other.field))
                });
                let is_replaced = informed.any(|other| {
                    let is_deletion = other.field == "state" && other.value != "live";
                    let takes_it_along = is_under(field, &other.field) && other.value != true;
                    other.field == field
                        || (takes_it_along && shown.value(field).is_none())
                        || (is_deletion && store.state(record) != State::Live)
                        || other.value == "erased"
                });
                let is_there = |conflict: &&Conflict| {
                    let offers_it = conflict
                        .choices
                        .iter()
                        .any(|choice| is_same(store, field, &choice.value, value));
                    (conflict.field == field && offers_it)
                        || ancestors(field).any(|path| path == conflict.field)
                };
                let is_in_force = match field {
                    "state" => {
                        (store.state(record) == State::Live) == (value == "live")
                            || is_imported(store, record)
                    }
                    _ if record.kind == Kind::People => is_same(
                        store,
                        "/person",
                        record.document.value(field).unwrap_or(&Value::Null),
                        value,
                    ),
                    // Whether an item is there also follows from what refers to it.
                    _ if value == true || field.ends_with("/team") => {
                        record.document.value(field) == Some(value).filter(|value| !value.is_null())
                    }
                    _ if value.is_null() => record.document.value(field).is_none(),
                    _ => {
                        shown.value(field).is_some_and(|shown| is_same(store, field, shown, value))
                    }
                };
                assert!(
                    is_replaced || is_in_force || conflicts.iter().any(is_there),
                    "{field} = {value} is lost from {}",
                    record.text()
                );
            }
        }
    }
}

/// Times, orders and the like are settled without asking.
fn is_entered(kind: Kind, field: &str) -> bool {
    let is_kept_for_the_store =
        ["time/", "imports/", "aliases/"].iter().any(|start| field.starts_with(start))
            || [ORDER, "/hasLines", "/formerly"].iter().any(|end| field.ends_with(end))
            || ["finished", "putAway", "partOf", "copyOf", "sheet"].contains(&field);
    kind != Kind::Imports && !is_kept_for_the_store
}

/// A person is the same under any of their names.
fn is_same(store: &Store, field: &str, one: &Value, other: &Value) -> bool {
    let name = |value: &Value| value.as_str().map(|id| store.name_of(id));
    let is_deletion = |value: &Value| field == "state" && value != "live";
    let is_shown_name = |shown: &Value, id| shown.as_str().map(str::to_owned) == name(id);
    one == other
        || (is_deletion(one) && is_deletion(other))
        || (field.ends_with("/person") && (name(one) == name(other) || is_shown_name(one, other)))
}

/// Such a night also comes and goes with its import.
fn is_imported(store: &Store, record: &Record) -> bool {
    record.id.starts_with("sheet-") && store.state(record) == State::Erased
}
