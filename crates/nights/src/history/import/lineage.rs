//! The order of a sheet's games, kept across its versions.

use std::collections::BTreeMap;

use super::held::Held;
use super::ids;
use super::incoming::Incoming;
use super::matching::Links;
use super::memory::{Print, Source};

/// The slots that came from each sheet, in its order. Those of the first release count as one
/// sheet, and so do the games that were not imported.
pub(super) fn stored_orders(held: &Held) -> Vec<Vec<usize>> {
    let mut sheets = BTreeMap::<_, Vec<usize>>::new();
    for (index, slot) in held.slots.iter().enumerate() {
        let lineage = slot.source().map(|source| source.lineage);
        sheets.entry((held.runs[slot.run].is_imported, lineage)).or_default().push(index);
    }
    let order = |slot: usize| held.slots[slot].source().map_or(0.0, |source| source.order);
    for ((is_imported, _), slots) in &mut sheets {
        if *is_imported {
            slots.sort_by(|&one, &other| order(one).total_cmp(&order(other)));
        } else {
            slots.sort_by_key(|&slot| held.run_of(slot).date);
        }
    }
    sheets.into_values().collect()
}

/// The lineage that a sheet begins if it continues none.
pub(super) fn own(incoming: &Incoming) -> Print {
    Print::of(ids::of_games(incoming.rows.iter().map(|row| row.print)).to_le_bytes())
}

/// For each row, the source of its stored game, or one beside that of the nearest row that has one.
pub(super) fn sources(incoming: &Incoming, held: &Held, links: &Links) -> Vec<Source> {
    let (mut before, mut after) = (vec![None; held.slots.len()], vec![None; held.slots.len()]);
    for slots in stored_orders(held) {
        let order = |slot: usize| held.slots[slot].source().map(|source| source.order);
        for pair in slots.windows(2) {
            (after[pair[0]], before[pair[1]]) = (order(pair[1]), order(pair[0]));
        }
    }
    let placed = |row: usize| links.slot(row).and_then(|it| Some((it, held.slots[it].source()?)));
    let mut sources = Vec::with_capacity(incoming.rows.len());
    while sources.len() < incoming.rows.len() {
        let first = sources.len();
        if let Some((_, source)) = placed(first) {
            sources.push(source);
            continue;
        }
        let end = (first..incoming.rows.len()).find(|&row| placed(row).is_some());
        let count = end.unwrap_or(incoming.rows.len()) - first;
        let room = (count + 1) as f64;
        let (lineage, low, high) =
            match (first.checked_sub(1).and_then(placed), end.and_then(placed)) {
                (Some((slot, it)), _) => {
                    (it.lineage, it.order, after[slot].unwrap_or(it.order + room))
                }
                (_, Some((slot, it))) => {
                    (it.lineage, before[slot].unwrap_or(it.order - room), it.order)
                }
                _ => (own(incoming), 0.0, room),
            };
        let step = (high - low) / room;
        sources.extend((1..=count).map(|nth| Source { lineage, order: low + step * nth as f64 }));
    }
    sources
}
