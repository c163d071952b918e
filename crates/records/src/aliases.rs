//! A device that had a series already keeps a file's games in that night, while one that lacked it makes
//! a night with the series' own id. The first notes the alias, so that the games count once when they meet.

use std::collections::{BTreeMap, HashSet};

use nights::history::is_imported;
use serde::Deserialize;

use crate::record::IMPORTS;
use crate::{State, Store};

const PREFIX: &str = "aliases/";

/// It holds the id of the night that has the games, the import that found them, and the one that made them.
pub(crate) fn field_of(id: &str) -> String {
    format!("{PREFIX}{id}")
}

impl Store {
    /// The ids of the imported nights whose games count in another.
    pub(crate) fn find_duplicates(&self) -> HashSet<String> {
        let imports = self.document(IMPORTS);
        let (mut neighbours, mut holders) = (BTreeMap::<&str, Vec<&str>>::new(), HashSet::new());
        for (field, id) in
            imports.names().filter_map(|field| Some((field, field.strip_prefix(PREFIX)?)))
        {
            for [holder, made @ ..] in
                imports.values(field).into_iter().flat_map(<[&str; 3]>::deserialize)
            {
                if made.iter().all(|import| self.import_state(import) == State::Live) {
                    neighbours.entry(id).or_default().push(holder);
                    neighbours.entry(holder).or_default().push(id);
                    holders.insert(holder);
                }
            }
        }
        let mut duplicates = HashSet::new();
        while let Some((first, mut waiting)) = neighbours.pop_first() {
            let mut group = vec![first];
            while let Some(id) = waiting.pop() {
                waiting
                    .extend(neighbours.remove(id).inspect(|_| group.push(id)).unwrap_or_default());
            }
            // A night from the lane comes before any that was imported.
            let kept = group
                .iter()
                .filter(|id| holders.contains(**id))
                .min_by_key(|id| (is_imported(id), **id));
            duplicates.extend(
                group
                    .iter()
                    .filter(|id| Some(*id) != kept && is_imported(id))
                    .map(|&id| id.to_owned()),
            );
        }
        duplicates
    }
}
