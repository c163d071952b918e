//! The last guess: columns that could hold scores, under headings that say nothing.

use super::{Clues, Proof, Proposal};
use crate::ColumnRole::{Date, Unused};

pub(super) fn propose(clues: &Clues) -> Option<Proposal> {
    let table = clues.table;
    let is_open = |&column: &usize| clues.is_open(column) && !table.headings[column].is_known();
    let likely =
        table.columns().filter(is_open).find(|&column| table.contents[column].looks_like_scores());
    let first = likely.or_else(|| {
        table.columns().filter(is_open).find(|&column| table.contents[column].fits_scores())
    })?;
    let fits = |&column: &usize| is_open(&column) && table.contents[column].fits_scores();
    let games: Vec<usize> = (first..table.headings.len())
        .take_while(fits)
        .take(if table.header.is_some() { 6 } else { 100 })
        .collect();
    // With no header, a line of a date and scores alone is a diary's entry.
    let is_explained = |column: usize| {
        games.contains(&column) && table.contents[column].looks_like_scores()
            || clues.roles[column] != Unused
            || table.contents[column].filled == 0
    };
    let is_diary = table.header.is_none() && clues.has(Date) && table.columns().all(is_explained);
    Some(clues.propose_totals(&games, if is_diary { Proof::Headings } else { Proof::None }))
}
