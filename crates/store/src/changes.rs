use serde_json::Value;

use crate::{Fields, ORDER, ancestors};

/// What an edit does to one field.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Change {
    pub field: String,
    /// Null removes it.
    pub value: Value,
    /// Whether nobody chose the value, so that it should give way to any that someone did.
    pub is_default: bool,
}

impl Change {
    pub fn new(field: &str, value: Value) -> Self {
        Self { field: field.to_owned(), value, is_default: false }
    }
}

/// What to write so that a record which was shown as `before` becomes `after`. `held` is all that
/// its document has, which includes what is under removed items.
pub fn changes(held: &Fields, before: &Fields, after: &Fields) -> Vec<Change> {
    let mut changes = Vec::new();
    let mut gone: Vec<_> = before.iter().map(|(field, _)| field).collect();
    for (field, value) in after.iter().filter(|(field, value)| before.value(field) != Some(value)) {
        if !is_in_order(held, field, value) {
            changes.push(Change::new(field, value.clone()));
        }
        // An item that is added again starts afresh.
        if before.value(field).is_none() && held.value(field).is_none() {
            gone.extend(held.under(field).map(|(leftover, _)| leftover));
        }
    }
    // What is under a removed item stays, for whoever changed it meanwhile.
    let is_removed = |path: &str| {
        after.value(path).is_none() && held.value(path).or(before.value(path)).is_some()
    };
    gone.retain(|field| {
        after.value(field).is_none() && !field.ends_with(ORDER) && !ancestors(field).any(is_removed)
    });
    crate::sort_by_key(&mut gone, |&field| field);
    gone.dedup();
    changes.extend(gone.into_iter().map(|field| Change::new(field, Value::Null)));
    changes
}

/// Whether the field is an order that the items would have without it.
fn is_in_order(held: &Fields, field: &str, order: &Value) -> bool {
    field.strip_suffix(ORDER).zip(order.as_array()).is_some_and(|(list, order)| {
        let ids: Vec<_> = order.iter().filter_map(Value::as_str).collect();
        held.in_order(list, ids.clone()) == ids
    })
}
