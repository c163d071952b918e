//! What two versions of a game both started from.

use formats::ThreeWay;

use crate::Record;
use crate::entry::{Edits, Entry, Snapshot};

type Known = (Edits, Record);

/// The latest record that both went through.
pub(super) fn common_base(one: &Entry, other: &Entry) -> Option<Record> {
    let open = |Snapshot { edits, data }| Some((edits, Record::open(one.kind, &data)?));
    let all = one.past.iter().chain(&other.past).cloned().chain([one, other].map(Entry::snapshot));
    // Of two records with the same edits, neither grew from the other.
    let is_tied = |it: &Snapshot| it.edits == one.edits && it.edits == other.edits;
    let known: Vec<_> = all.filter(|it| !is_tied(it)).filter_map(open).collect();
    let sides = [&one.edits, &other.edits];
    let (since, ancestor) = common_ancestor(&known, sides).unzip();
    reached_apart(&known, sides, &since.unwrap_or_default()).or(ancestor)
}

/// Where backups have crossed, there are several, and it is what they come to together.
fn common_ancestor(known: &[Known], sides: [&Edits; 2]) -> Option<Known> {
    let mut shared: Vec<_> = known
        .iter()
        .filter(|(edits, _)| sides.iter().all(|side| side.include(edits)))
        .cloned()
        .collect();
    shared.sort_by_key(|(edits, _)| edits.total());
    let (mut edits, mut record) = shared.pop()?;
    while let Some((more_edits, more)) = shared.pop() {
        if edits.include(&more_edits) {
            continue;
        }
        let base = shared.iter().rfind(|(it, _)| edits.include(it) && more_edits.include(it));
        let (since, base) = base.cloned().unzip();
        let base = reached_apart(known, [&edits, &more_edits], &since.unwrap_or_default()).or(base);
        let versions = ThreeWay { base: base.as_ref(), sides: [&record, &more] };
        if let Some(both) = Record::combine(versions) {
            record = both;
            edits.join(&more_edits);
        }
    }
    Some((edits, record))
}

/// A record that each side came to by itself, as with two imports of one sheet.
fn reached_apart(known: &[Known], sides: [&Edits; 2], since: &Edits) -> Option<Record> {
    let reached_at = |side: &Edits, record: &Record| {
        let is_on_the_way = |edits: &Edits| side.include(edits) && edits.include(since);
        let same = known.iter().filter(|(edits, it)| it == record && is_on_the_way(edits));
        same.map(|(edits, _)| edits.total()).max()
    };
    let shared = known
        .iter()
        .filter_map(|(_, it)| Some((reached_at(sides[0], it).min(reached_at(sides[1], it))?, it)));
    shared.max_by_key(|&(reached, _)| reached).map(|(_, record)| record.clone())
}
