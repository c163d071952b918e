//! A device that had a series already keeps a file's games in that night, while one that lacked it makes
//! a night with the series' own id. The first notes the alias, so that the games count once when they meet.

use std::collections::{BTreeMap, HashMap, HashSet};

use nights::history::is_imported;
use serde::Deserialize;

use crate::record::IMPORTS;
use crate::{State, Store};

const PREFIX: &str = "aliases/";

/// The id of the night that has the games, the import that found them, the one that made them, and
/// whether the series and the night only overlap.
type Alias<'a> = (&'a str, &'a str, &'a str, bool);

pub(crate) fn field_of(id: &str) -> String {
    format!("{PREFIX}{id}")
}

impl Store {
    /// Each with the id of its series.
    fn aliases(&self) -> impl Iterator<Item = (&str, Alias<'_>)> {
        let imports = self.document(IMPORTS);
        let ids = imports.names().filter_map(|field| Some((field, field.strip_prefix(PREFIX)?)));
        ids.flat_map(|(field, id)| {
            let aliases = imports.values(field).into_iter().flat_map(Alias::deserialize);
            aliases.map(move |alias| (id, alias))
        })
    }

    /// The ids of the imported nights that were deleted, and of the series that were found in them.
    pub(crate) fn deleted_series(&self) -> Vec<String> {
        let is_deleted = |id: &str| {
            is_imported(id) && self.record(id).is_some_and(|record| record.state() != State::Live)
        };
        let own = self.records().map(|record| record.id.as_str()).filter(|id| is_deleted(id));
        let others = self.aliases().filter(|(_, alias)| is_deleted(alias.0)).map(|(id, _)| id);
        own.chain(others).map(str::to_owned).collect()
    }

    /// The ids of the imported nights whose games count in another.
    pub(crate) fn find_duplicates(&self) -> HashSet<String> {
        let (alike, parts) = self.group_aliases();
        alike.into_values().flatten().chain(parts).map(str::to_owned).collect()
    }

    /// The ids of the series that each night has stood for, also under an import that was undone.
    pub(crate) fn aliases_by_night(&self) -> HashMap<&str, Vec<&str>> {
        let (mut alike, _) = self.group_aliases();
        for (id, (holder, ..)) in self.aliases().filter(|(_, (.., is_partial))| !is_partial) {
            alike.entry(holder).or_default().push(id);
        }
        alike
    }

    /// The duplicates, by the night that stands for each, and apart from them those that only overlap with a night.
    fn group_aliases(&self) -> (HashMap<&str, Vec<&str>>, Vec<&str>) {
        let stands = |import| self.import_state(import) == State::Live;
        let (mut neighbours, mut holders) = (BTreeMap::<&str, Vec<&str>>::new(), HashSet::new());
        let (mut parts, mut wholes) = (Vec::new(), HashSet::new());
        for (id, (holder, found_by, made_by, is_partial)) in self.aliases() {
            if !stands(found_by) || !stands(made_by) {
                continue;
            }
            if is_partial {
                parts.push(id);
                wholes.insert(holder);
            } else {
                neighbours.entry(id).or_default().push(holder);
                neighbours.entry(holder).or_default().push(id);
                holders.insert(holder);
            }
        }
        // Where two devices have divided games differently, a double is better than a loss.
        parts.retain(|id| !wholes.contains(id) && !holders.contains(id));
        let mut alike = HashMap::new();
        while let Some((first, mut waiting)) = neighbours.pop_first() {
            let mut group = vec![first];
            while let Some(id) = waiting.pop() {
                waiting
                    .extend(neighbours.remove(id).inspect(|_| group.push(id)).unwrap_or_default());
            }
            // A night from the lane comes before any that was imported.
            let held = group.iter().copied().filter(|id| holders.contains(id));
            let kept = held.min_by_key(|&id| (is_imported(id), id)).unwrap_or(first);
            group.retain(|id| *id != kept && is_imported(id) && !wholes.contains(id));
            alike.insert(kept, group);
        }
        (alike, parts)
    }
}
