//! Merging a backup in, and what that came to.

use std::collections::HashSet;

use serde::Serialize;

use crate::record::IMPORTS;
use crate::{Changes, Edit, Record, State, Store};

/// What became of a backup's games.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, tsify::Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Tally {
    pub added: usize,
    pub updated: usize,
    pub known: usize,
    /// Those that now have a conflict that they did not have.
    pub conflicts: usize,
    /// Here until now, and deleted where the backup came from.
    pub deleted_there: usize,
    /// In the backup, and deleted here since.
    pub deleted_here: usize,
    /// Whether it added solved puzzles or days of a streak.
    pub has_puzzles: bool,
}

impl Edit<'_> {
    /// It needs every record to have been read.
    pub fn restore(&mut self, records: Vec<Record>) -> Tally {
        let (store, mut offered, mut tally) = (self.store, Changes::default(), Tally::default());
        records.into_iter().for_each(|record| offered.add(record));
        // Whether an imported night counts depends on its import.
        let [mut theirs, mut both] = <[Store; 2]>::default();
        store.record(IMPORTS).into_iter().for_each(|imports| _ = both.take(imports.clone()));
        if let Some(imports) = offered.records.get(IMPORTS) {
            [&mut theirs, &mut both].into_iter().for_each(|side| _ = side.take(imports.clone()));
        }

        let mut erased_imports = HashSet::new();
        for (id, mut record) in offered.records {
            let was_offered_live = theirs.state(&record) == State::Live;
            let Some(held) = store.record(&id).filter(|held| held.kind == record.kind) else {
                tally.added +=
                    usize::from(record.kind.is_game() && both.state(&record) == State::Live);
                tally.deleted_here +=
                    usize::from(was_offered_live && both.state(&record) != State::Live);
                tally.has_puzzles |=
                    record.kind == crate::Kind::Puzzles && !record.document.is_empty();
                self.changes.add(if store.record(&id).is_some() {
                    Record::unreadable(&record.text())
                } else {
                    record
                });
                continue;
            };
            let has_live_copy = [held, &record].iter().any(|side| side.state() == State::Live);
            let mut merged = held.clone();
            let has_changed = merged.merge(&record);
            let (was_live, is_live) =
                (store.state(held) == State::Live, both.state(&merged) == State::Live);
            let counter = match (was_live, is_live) {
                _ if !record.kind.is_game() => None,
                (true, false) => Some(&mut tally.deleted_there),
                (false, false) => was_offered_live.then_some(&mut tally.deleted_here),
                _ if has_changed
                    && store.fields_in_conflict(&merged).len()
                        > store.fields_in_conflict(held).len() =>
                {
                    Some(&mut tally.conflicts)
                }
                (false, true) => Some(&mut tally.added),
                _ if has_changed && store.open(held) != store.open(&merged) => {
                    Some(&mut tally.updated)
                }
                _ => Some(&mut tally.known),
            };
            counter.into_iter().for_each(|count| *count += 1);
            tally.has_puzzles |=
                record.kind == crate::Kind::Puzzles && store.open(held) != store.open(&merged);

            // A game that was erased on one side, and never deleted on the other, goes to the bin.
            if merged.state() == State::Erased && has_live_copy {
                record.document.merge(&held.document);
                self.changes.records.insert(id.clone(), record);
                self.move_to_bin(&id, held.kind);
            } else if has_changed || was_offered_live {
                // So does an import.
                let side = if was_live { held } else { &record };
                let edition = store.edition(side).filter(|_| {
                    (was_live || was_offered_live) && store.edition(&merged).is_none() && !is_live
                });
                let edition = edition.map(|edition| {
                    (edition.import.to_owned(), edition.field(), edition.value.clone())
                });
                if has_changed || edition.is_some() {
                    self.changes.add(record);
                }
                if let Some((import, field, value)) =
                    edition.filter(|(import, ..)| both.import_state(import) != State::Live)
                {
                    self.write(&id, held.kind, &field, value);
                    erased_imports.insert(import);
                }
            }
        }
        erased_imports.iter().for_each(|import| self.set_import(import, false));
        tally
    }
}
