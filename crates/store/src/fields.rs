use std::collections::BTreeMap;
use std::ops::Bound;

use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::Value;

/// Ends the name of a field that gives the order of some ids.
pub const ORDER: &str = ".order";

/// A record as values by path, such as `weeks/3/date`. An item of a list has a field of its own,
/// `weeks/3`, without which the fields under it do not count.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Fields(BTreeMap<String, Value>);

/// The shorter paths that a path begins with, shortest first.
pub fn ancestors(field: &str) -> impl Iterator<Item = &str> {
    field.match_indices('/').map(|(end, _)| &field[..end])
}

pub fn is_under(field: &str, path: &str) -> bool {
    field.strip_prefix(path).is_some_and(|rest| rest.starts_with('/'))
}

impl Fields {
    pub fn value(&self, field: &str) -> Option<&Value> {
        self.0.get(field)
    }

    /// Null removes the field.
    pub fn set(&mut self, field: &str, value: Value) {
        match value {
            Value::Null => self.0.remove(field),
            value => self.0.insert(field.to_owned(), value),
        };
    }

    pub fn iter(&self) -> impl Iterator<Item = (&str, &Value)> {
        self.0.iter().map(|(field, value)| (field.as_str(), value))
    }

    /// The fields under a path.
    pub fn under<'a>(&'a self, path: &str) -> impl Iterator<Item = (&'a str, &'a Value)> + use<'a> {
        // The character after the slash is the digit zero.
        let range = (Bound::Included(format!("{path}/")), Bound::Excluded(format!("{path}0")));
        self.0.range(range).map(|(field, value)| (field.as_str(), value))
    }

    /// A default is left out, so that it never conflicts with a value.
    pub fn put<T: Serialize + Default + PartialEq>(&mut self, path: &str, name: &str, value: &T) {
        if *value != T::default() {
            self.set(&join(path, name), to_value(value));
        }
    }

    pub fn get<T: DeserializeOwned + Default>(
        &self,
        path: &str,
        name: &str,
    ) -> serde_json::Result<T> {
        self.value(&join(path, name)).map_or_else(|| Ok(T::default()), from_value)
    }

    /// Adds an item to a list, and gives its path.
    pub fn put_item(&mut self, list: &str, id: impl std::fmt::Display) -> String {
        let path = format!("{list}/{id}");
        self.set(&path, true.into());
        path
    }

    pub fn put_order<Id: ToString>(&mut self, list: &str, ids: impl IntoIterator<Item = Id>) {
        let ids: Vec<_> = ids.into_iter().map(|id| Value::from(id.to_string())).collect();
        if ids.len() > 1 {
            self.set(&format!("{list}{ORDER}"), ids.into());
        }
    }

    /// The ids of a list's items, in order.
    pub fn items(&self, list: &str) -> Vec<&str> {
        let ids = self.under(list).map(|(field, _)| &field[list.len() + 1..]);
        self.in_order(list, ids.filter(|id| !id.contains('/') && !id.ends_with(ORDER)).collect())
    }

    /// Those that the list's order lacks come last, with numbers rising.
    pub fn in_order<'a>(&self, list: &str, mut ids: Vec<&'a str>) -> Vec<&'a str> {
        let order = self.value(&format!("{list}{ORDER}")).and_then(Value::as_array);
        let place = |id| order.and_then(|order| order.iter().position(|listed| listed == id));
        crate::sort_by_key(&mut ids, |&id| (place(id).unwrap_or(usize::MAX), id.len(), id));
        ids.dedup();
        ids
    }
}

/// These two go through text, whose reader and writer a module has for each type already.
pub fn to_value(value: &impl Serialize) -> Value {
    serde_json::to_string(value)
        .and_then(|text| serde_json::from_str(&text))
        .expect("a field is plain data")
}

pub fn from_value<T: DeserializeOwned>(value: &Value) -> serde_json::Result<T> {
    serde_json::from_str(&serde_json::to_string(value)?)
}

fn join(path: &str, name: &str) -> String {
    if path.is_empty() { name.to_owned() } else { [path, name].join("/") }
}
