//! Standings, statistics and any other table that has no games.

use super::{Clues, Proof, Proposal};
use crate::headings::Meaning::{Average, Count, Extreme, Sum};
use crate::rows::Reader;
use crate::tables::Table;
use crate::{ColumnRole, RowCause};

const MOST_TRIED: usize = 24;

/// Three columns of which the first, divided by the second, is the third.
pub(super) fn figures(table: &Table) -> Vec<usize> {
    let figures = || table.figures.iter().copied().take(MOST_TRIED);
    let may_count = |&games: &usize| {
        table.contents[games].highest > 1
            && table.contents[games].small + table.contents[games].scores > 0
    };
    let triples = figures().filter(may_count).flat_map(|games| {
        figures().flat_map(move |pins| figures().map(move |average| [pins, games, average]))
    });
    let divides = |&[pins, games, average]: &[usize; 3]| {
        pins != average
            && table.holds(|row| {
                let (count, mean) = (
                    row.own(games).whole().filter(|&count| count > 1)?,
                    row.own(average).number()?,
                );
                Some(
                    mean >= 30.0 && (row.own(pins).number()? / f64::from(count) - mean).abs() < 1.0,
                )
            })
    };
    triples.into_iter().find(divides).map_or(Vec::new(), Vec::from)
}

pub(super) fn propose(clues: &Clues) -> Option<Proposal> {
    let table = clues.table;
    let is_counted = !clues.standings().is_empty()
        || table.meaning(Count).any(|count| table.contents[count].highest > 1);
    Some(clues.propose(
        &[],
        ColumnRole::Unused,
        if is_counted { Proof::Sums } else { Proof::None },
        reader,
    ))
}

pub(super) fn reader<'a>(table: &'a Table<'a>, _: &[ColumnRole]) -> Option<Reader<'a>> {
    let has_figures = table
        .headings
        .iter()
        .any(|heading| matches!(heading.meaning, Average | Count | Extreme | Sum));
    let sums_up = has_figures || !figures(table).is_empty();
    Some(Box::new(move |section, found| {
        section.rows().filter(|_| sums_up).for_each(|row| found.skip(row, RowCause::SummaryRow {}));
    }))
}
