use std::borrow::Cow;
use std::cmp::Reverse;
use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use serde_json::Value;

use crate::{Fields, ORDER, Version};

/// The writes that nothing has replaced, by field.
#[derive(Clone, Debug, Default, PartialEq, Eq, Deserialize)]
#[serde(from = "Stored")]
pub struct Document {
    fields: BTreeMap<String, Vec<Write>>,
    /// The versions at which it was stored whole, so that it then lacked each field that it lacks now.
    snapshots: Vec<Write>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Write {
    pub version: Version,
    /// Null removes the field. `None` replaces earlier writes too, but conflicts with nothing.
    pub value: Option<Value>,
}

impl Write {
    pub fn new(version: Version, value: Value) -> Self {
        Self { version, value: Some(value) }
    }

    fn covers(&self, other: &Self) -> bool {
        self.version.follows(&other.version)
            || (self.version == other.version
                && (other.value.is_none() || self.value == other.value))
    }

    /// The first counts: any value before a removal, a plain one before an object, and then the longer text.
    fn precedence(&self) -> impl Ord + use<> {
        let text = self.value.as_ref().filter(|value| !value.is_null()).map(Value::to_string);
        let length = text.as_ref().map(String::len);
        (
            self.value.is_none(),
            length.is_none(),
            self.value.as_ref().is_some_and(Value::is_object),
            Reverse((length, text)),
            self.version.clone(),
        )
    }
}

/// Says whether that changed anything.
fn add(writes: &mut Vec<Write>, write: Write) -> bool {
    if writes.iter().any(|held| held.covers(&write)) {
        return false;
    }
    writes.retain(|held| !write.covers(held));
    writes.push(write);
    crate::sort_by_key(writes, Write::precedence);
    true
}

impl Document {
    /// Takes in all of `other`, and says whether that changed anything.
    pub fn merge(&mut self, other: &Self) -> bool {
        let mut has_changed = false;
        for snapshot in &other.snapshots {
            let lacking = self.fields.iter_mut().filter(|(field, _)| !other.has(field));
            lacking.for_each(|(_, writes)| has_changed |= add(writes, snapshot.clone()));
        }
        for (field, writes) in &other.fields {
            has_changed |= !self.has(field);
            for write in writes {
                has_changed |= self.insert(field, write.clone());
            }
        }
        for snapshot in &other.snapshots {
            has_changed |= add(&mut self.snapshots, snapshot.clone());
        }
        has_changed
    }

    pub fn insert(&mut self, field: &str, write: Write) -> bool {
        add(self.fields.entry(field.to_owned()).or_insert_with(|| self.snapshots.clone()), write)
    }

    /// Says that at this version it had no fields but those that it has now.
    pub fn mark_whole(&mut self, version: Version) {
        add(&mut self.snapshots, Write { version, value: None });
    }

    /// Forgets all other fields.
    pub fn keep_only(&mut self, field: &str) {
        self.fields.retain(|name, _| name == field);
        self.snapshots.clear();
    }

    /// A write that replaces those of the field's writes that `has_seen` accepts.
    pub fn next_write(
        &self,
        field: &str,
        value: Value,
        writer: &str,
        has_seen: &dyn Fn(&Value) -> bool,
    ) -> Write {
        let writes = self.writes(field);
        let count = writes.iter().map(|write| write.version.count(writer)).max().unwrap_or(0);
        let seen = writes.iter().filter(|write| write.value.as_ref().is_none_or(has_seen));
        let own = Version::of(writer, count.saturating_add(1));
        Write::new(seen.fold(own, |version, write| version.joined(&write.version)), value)
    }

    /// A first write that every other replaces.
    pub fn default_write(&self, value: Value) -> Write {
        let versions = self.snapshots.iter().map(|snapshot| &snapshot.version);
        Write::new(versions.fold(Version::default(), Version::joined), value)
    }

    pub fn is_empty(&self) -> bool {
        self.fields.is_empty()
    }

    /// Whether the field was ever written.
    pub fn has(&self, field: &str) -> bool {
        self.fields.contains_key(field)
    }

    pub fn names(&self) -> impl Iterator<Item = &str> {
        self.fields.keys().map(String::as_str)
    }

    pub fn writes(&self, field: &str) -> &[Write] {
        self.fields.get(field).unwrap_or(&self.snapshots)
    }

    /// The field's different values, of which the first counts.
    pub fn values(&self, field: &str) -> Vec<&Value> {
        let mut values: Vec<_> = self.writes(field).iter().flat_map(|write| &write.value).collect();
        values.dedup();
        values
    }

    /// The value that counts, unless it is a removal.
    pub fn value(&self, field: &str) -> Option<&Value> {
        self.writes(field).first()?.value.as_ref().filter(|value| !value.is_null())
    }

    /// The fields with values that differ. Two orders differ only if they disagree on what both list.
    pub fn conflicts(&self) -> impl Iterator<Item = &str> {
        let disagree = |one: &Value, other: &Value| {
            let [one, other] = [one, other].map(ids);
            !one.iter()
                .filter(|id| other.contains(id))
                .eq(other.iter().filter(|id| one.contains(id)))
        };
        let several = self.fields.iter().filter(|(_, writes)| writes.len() > 1);
        several.map(|(field, _)| field.as_str()).filter(move |field| {
            let values = self.values(field);
            let differs = |other: &&Value| !field.ends_with(ORDER) || disagree(values[0], other);
            values.iter().skip(1).any(differs)
        })
    }

    /// The values that count, laid over `base`. A write with the default version only fills a gap.
    pub fn fields_over(&self, mut base: Fields) -> Fields {
        for (field, writes) in &self.fields {
            let Some(Write { version, value: Some(value) }) = writes.first() else { continue };
            if field.ends_with(ORDER) {
                base.set(field, self.values(field).into_iter().flat_map(ids).cloned().collect());
            } else if *version != Version::default() || base.value(field).is_none() {
                base.set(field, value.clone());
            }
        }
        base
    }
}

fn ids(order: &Value) -> &[Value] {
    order.as_array().map_or(&[], Vec::as_slice)
}

/// Writes are stored by version, since many share one.
#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct Stored<'a> {
    writes: Vec<Group<'a>>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    snapshots: Vec<Version>,
}

#[derive(Default, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct Group<'a> {
    seen: Version,
    set: BTreeMap<Cow<'a, str>, Cow<'a, Value>>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    unset: Vec<Cow<'a, str>>,
}

impl From<Stored<'_>> for Document {
    fn from(Stored { writes, snapshots }: Stored) -> Self {
        let mut document = Self::default();
        for Group { seen, set, unset } in writes {
            let set = set.into_iter().map(|(field, value)| (field, Some(value.into_owned())));
            for (field, value) in set.chain(unset.into_iter().map(|field| (field, None))) {
                let writes = document.fields.entry(field.into_owned()).or_default();
                add(writes, Write { version: seen.clone(), value });
            }
        }
        snapshots.into_iter().for_each(|version| document.mark_whole(version));
        document
    }
}

impl Serialize for Document {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut groups = BTreeMap::<_, Group>::new();
        for (field, writes) in &self.fields {
            for (place, Write { version, value }) in writes.iter().enumerate() {
                let repeat = writes[..place].iter().filter(|other| other.version == *version);
                let group = groups.entry((version, repeat.count())).or_default();
                group.seen.clone_from(version);
                match value {
                    Some(value) => drop(group.set.insert(field.into(), Cow::Borrowed(value))),
                    None => group.unset.push(field.into()),
                }
            }
        }
        let snapshots = self.snapshots.iter().map(|write| write.version.clone()).collect();
        Stored { writes: groups.into_values().collect(), snapshots }.serialize(serializer)
    }
}
