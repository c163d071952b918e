//! Brings entries together, so that each game is stored once and nothing is lost.

mod base;
mod first_release;
mod superseded;
mod versions;

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use serde_json::value::to_raw_value;

use crate::Raw;
use crate::entry::Entry;

/// What to change in storage.
#[derive(Debug, Default, Serialize)]
pub struct Merged {
    pub changed: Vec<Raw>,
    /// The ids of copies that have become part of another entry.
    pub absorbed: Vec<String>,
    /// The ids of damaged entries whose places are needed.
    pub displaced: Vec<String>,
    pub tally: Tally,
}

/// What became of the offered games.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, tsify::Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Tally {
    pub added: usize,
    pub updated: usize,
    pub known: usize,
    pub conflicts: usize,
    /// Here until now, and deleted where the offer came from.
    pub deleted_there: usize,
    /// Offered, and deleted here since.
    pub deleted_here: usize,
}

/// All the entries of one game.
#[derive(Default)]
struct Family {
    held: Vec<Entry>,
    offered: Vec<Entry>,
}

/// Merges what is `offered` into what is `held`, and empties what has been in the bin long enough.
pub fn merge(held: &[Raw], offered: &[Raw], now: u64) -> Merged {
    let (mut merged, mut families) = (Merged::default(), BTreeMap::<String, Family>::new());
    let mut damaged = Vec::new();
    for stored in held {
        match Entry::read(stored) {
            Some(entry) => {
                families.entry(first_release::original_id(&entry)).or_default().held.push(entry)
            }
            None => damaged.extend(id_of(stored)),
        }
    }
    for entry in offered.iter().filter_map(|offer| Entry::read(offer)) {
        families.entry(first_release::original_id(&entry)).or_default().offered.push(entry);
    }

    let mut leftovers = first_release::Leftovers::default();
    while let Some((id, Family { held, offered })) = families.pop_first() {
        let all: Vec<_> =
            held.iter().chain(&offered).cloned().map(first_release::as_version).collect();
        let mut entry = versions::reconcile(all.iter().cloned(), now);
        for aside in superseded::set_aside(&all, &entry) {
            families.entry(aside.id.clone()).or_default().offered.push(aside);
        }
        leftovers.bin_if_one(&mut entry, now);
        let before = held.iter().find(|it| it.id == id);
        if !offered.is_empty() {
            merged.tally.count(before.or(held.first()), &offered, &entry);
        }
        if before.is_none_or(|before| !is_same_state(before, &entry)) {
            merged.changed.push(to_raw_value(&entry).expect("an entry is plain data"));
            merged.displaced.extend(damaged.contains(&id).then(|| id.clone()));
        }
        merged.absorbed.extend(held.into_iter().map(|it| it.id).filter(|copy| *copy != id));
    }
    merged
}

pub(crate) fn id_of(stored: &Raw) -> Option<String> {
    #[derive(Deserialize)]
    struct Named {
        id: String,
    }
    serde_json::from_str(stored.get()).ok().map(|Named { id }| id)
}

fn is_same_state(one: &Entry, other: &Entry) -> bool {
    (&one.edits, one.deleted, &one.resume) == (&other.edits, other.deleted, &other.resume)
        && one.has_record_of(other)
        && one.rivals.len() == other.rivals.len()
        && one.rivals.iter().zip(&other.rivals).all(|(one, other)| is_same_state(one, other))
}

impl Tally {
    fn count(&mut self, before: Option<&Entry>, offered: &[Entry], after: &Entry) {
        let before = before.filter(|it| it.deleted.is_none());
        let was_offered_live = offered.iter().any(|it| it.deleted.is_none());
        let counter = match (before, after.deleted) {
            (Some(_), Some(_)) => &mut self.deleted_there,
            (None, Some(_)) if was_offered_live => &mut self.deleted_here,
            (None, Some(_)) => return,
            _ if after.rivals.len() > before.map_or(0, |it| it.rivals.len()) => &mut self.conflicts,
            (None, None) => &mut self.added,
            (Some(before), None) if before.has_record_of(after) => &mut self.known,
            (Some(_), None) => &mut self.updated,
        };
        *counter += 1;
    }
}
