//! A deleted game stays in the bin when its id is taken again, as by importing its sheet anew.

use formats::ThreeWay;
use serde::Serialize;
use serde_json::value::to_raw_value;

use crate::entry::Entry;
use crate::{Raw, Record};

#[derive(Serialize)]
struct Origin<'a> {
    id: &'a str,
    before: &'a Raw,
    after: &'a Raw,
}

/// An entry of its own for each deleted version that holds something which `merged` lacks.
pub(super) fn set_aside(versions: &[Entry], merged: &Entry) -> Vec<Entry> {
    let is_superseded = |gone: &&Entry| {
        let was_revised = |it: &Entry| it.edits != gone.edits && it.edits.include(&gone.edits);
        gone.deleted.is_some()
            && merged.deleted.is_none()
            && merged.edits.include(&gone.edits)
            && !versions.iter().any(was_revised)
            && adds_to(gone, merged)
    };
    let aside = |gone: &Entry| {
        let origin = Origin { id: &merged.id, before: &gone.data, after: &merged.data };
        Entry {
            id: format!("{}-{}-{}", merged.id, gone.writer, gone.edits.0[&gone.writer]),
            from: Some(to_raw_value(&origin).expect("a record is plain data")),
            undone: false,
            past: Vec::new(),
            rivals: Vec::new(),
            ..gone.clone()
        }
    };
    versions.iter().filter(is_superseded).map(aside).collect()
}

fn adds_to(gone: &Entry, live: &Entry) -> bool {
    let (Some(gone), Some(live)) = (gone.open(), live.open()) else { return false };
    Record::combine(ThreeWay { base: None, sides: [&live, &gone] }).is_none_or(|both| both != live)
}
