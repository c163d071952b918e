//! What the first release stored beside the games: copies, and deals that nobody played.

use std::collections::HashSet;

use crate::Record;
use crate::entry::{Edits, Entry};

/// The writer of the deletions that are made here.
const TIDIER: &str = "tidy";

/// A copy's id is the original's, a dot and a writer.
pub(super) fn original_id(entry: &Entry) -> String {
    entry.id.split('.').next().filter(|id| !id.is_empty()).unwrap_or(&entry.id).to_owned()
}

/// A copy went on counting edits apart from its original, so neither's count covers the other's.
pub(super) fn as_version(entry: Entry) -> Entry {
    let id = original_id(&entry);
    if id == entry.id {
        return entry;
    }
    let writer = entry.id[id.len()..].replace('.', "+");
    let edits = Edits([(writer.clone(), entry.edits.total())].into());
    Entry { id, writer, edits, past: Vec::new(), ..entry }
}

/// Finds deals that were only looked at, and links that were kept a second time.
#[derive(Default)]
pub(super) struct Leftovers {
    kept_links: HashSet<String>,
}

impl Leftovers {
    pub fn bin_if_one(&mut self, entry: &mut Entry, now: u64) {
        // Dealing is one edit, and the computer's draft another.
        let is_untouched =
            entry.added.is_none() && entry.deleted.is_none() && entry.edits.total() <= 2;
        if !is_untouched || entry.id.starts_with("sheet-") || !entry.rivals.is_empty() {
            return;
        }
        // Only a link brought in several balls or moves with a single edit.
        let may_be_link = match entry.open() {
            Some(Record::Match(table)) if !table.has_begun() => return bin(entry, now),
            Some(Record::Match(table)) => table.saved().shared,
            Some(Record::Night(night)) => {
                let games: Vec<_> = night.games().map(|game| game.entry.game()).collect();
                matches!(games[..], [Some(game)] if game.throws().len() > 1)
            }
            Some(Record::Season(_)) | None => false,
        };
        if may_be_link
            && entry.edits.total() == 1
            && !self.kept_links.insert(entry.data.get().to_owned())
        {
            bin(entry, now);
        }
    }
}

fn bin(entry: &mut Entry, now: u64) {
    entry.edits.0.insert(TIDIER.to_owned(), 1);
    entry.deleted = Some(now);
}
