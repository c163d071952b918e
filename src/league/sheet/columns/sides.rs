//! Tells apart tables that stand side by side.

use std::collections::HashMap;
use std::ops::Range;

use super::{Column, Field, Part, Role};
use crate::league::sheet::summary::Likeness;

/// The leading columns that all sides share, and the columns of each side.
pub(super) fn find(columns: &[Column]) -> (Range<usize>, Vec<Range<usize>>) {
    let mut starts = repeats(columns).unwrap_or_else(|| after_gutters(columns));
    starts.push(columns.len());
    (0..starts[0], starts.windows(2).map(|pair| pair[0]..pair[1]).collect())
}

/// Where the headings begin again, as in `Name,G1,G2,Name,G1,G2`.
fn repeats(columns: &[Column]) -> Option<Vec<usize>> {
    let mut places = HashMap::<&str, Vec<usize>>::new();
    for column in columns.iter().filter(|it| !it.heading.stem.is_empty()) {
        places.entry(&column.heading.stem).or_default().push(column.index);
    }
    let mut leading = columns.iter().take_while(|it| !is_scores(it)).take(8);
    leading.find_map(|first| {
        let starts = places.get(first.heading.stem.as_str()).filter(|it| it.len() > 1)?;
        let is_repeated =
            |it: &&Column| places.get(it.heading.stem.as_str()).is_some_and(|it| it.len() > 1);
        let side = &columns[starts[0]..starts[1]];
        (is_table(side) && side.iter().filter(is_repeated).any(is_label)).then(|| starts.clone())
    })
}

/// Where an empty column has a whole table on either hand.
fn after_gutters(columns: &[Column]) -> Vec<usize> {
    let is_gutter = |it: &Column| it.heading.text.is_empty() && it.contents.filled == 0;
    let stretches = columns.split(is_gutter).filter(|stretch| is_table(stretch));
    let later = stretches.skip(1).map(|stretch| stretch[0].index);
    std::iter::once(0).chain(later).collect()
}

fn is_table(columns: &[Column]) -> bool {
    columns.iter().skip_while(|it| !is_label(it)).any(is_scores)
}

fn is_label(column: &Column) -> bool {
    let may_label = column.is_unexplained()
        || column.is(Field::Bowler)
        || column.is(Field::Date)
        || column.role == Role::Average;
    may_label && (column.contents.is_names() || column.contents.is_dates())
}

fn is_scores(column: &Column) -> bool {
    (column.contents.is_scores() || column.holds_marks())
        && (column.is_unexplained()
            || column.is(Field::Total)
            || matches!(column.role, Role::Game | Role::Number(_) | Role::Roll(_)))
}

/// A few figures beside a table, under no headings of a game, are no second table.
pub(super) fn set_aside_panels(columns: &mut [Column], parts: &[Part]) {
    let stems = |columns: &[Column], part: &Part| -> Vec<String> {
        let games = part.columns.iter().map(|&at| &columns[at]).filter(|it| it.holds_games());
        games.take(1).map(|it| it.heading.stem.clone()).collect()
    };
    let main = stems(columns, &parts[0]);
    for part in parts.iter().skip(1).filter(|_| !main.is_empty()) {
        let own = || part.columns.iter().map(|&at| &columns[at]);
        if stems(columns, part) == main || !own().any(|it| it.holds_games() && it.is_unsure) {
            continue;
        }
        let is_figure = |text| Likeness::of(text) != Likeness::None;
        let is_summary =
            own().any(|it| it.contents.is_names() && it.contents.cells().any(is_figure));
        for &at in &part.columns {
            let column = &mut columns[at];
            column.is_unsure = column.holds_games() && !is_summary;
            column.role = Role::Other;
        }
    }
}
