//! A name or a date that is written on one row, and holds for those below it.

use crate::league::sheet::cell;
use crate::league::sheet::columns::Field;
use crate::league::sheet::grid::Row;
use crate::league::sheet::row::{Plan, balls};
use crate::league::sheet::summary::Likeness;

const ROWS_JUDGED: usize = 200;

/// Which of them a table writes once. Elsewhere an empty cell means that it is not known.
#[derive(Clone, Copy)]
pub(super) struct WrittenOnce {
    pub bowler: bool,
    pub date: bool,
}

impl WrittenOnce {
    pub fn of<'a>(plan: &Plan, rows: impl Iterator<Item = Row<'a>> + Clone) -> Self {
        let (name, date) = (plan.column(Field::Bowler), plan.column(Field::Date));
        let is_bowlers = |row: &Row| {
            (plan.own.start..plan.own.end.min(row.len())).any(|it| !row.cell(it).is_empty())
                && !row.cells().all(balls::is_padding)
                && plan.cell(*row, Field::Scoring).is_empty()
                && row.filled().take(2).all(|it| Likeness::of(it) < Likeness::Strong)
        };
        // Units may stand under the header.
        let is_of_header = |row: &Row| {
            [name, date].iter().flatten().all(|&it| row.cell(it).is_empty())
                && !row.filled().any(|it| it.contains(char::is_numeric))
        };
        let rows: Vec<Row> =
            rows.take(ROWS_JUDGED).skip_while(is_of_header).filter(is_bowlers).collect();
        let is_once = |column: Option<usize>, other: Option<usize>| {
            column.is_some_and(|column| is_written_once(&rows, column, other))
        };
        Self { bowler: is_once(name, date), date: is_once(date, name) }
    }
}

/// `other` is the column of dates if this is that of names, and the other way round.
fn is_written_once(rows: &[Row], column: usize, other: Option<usize>) -> bool {
    let cells: Vec<&str> = rows.iter().map(|row| row.value(column)).collect();
    let is_blank = |cell: &str| cell.is_empty() || cell::is_ditto(cell);
    let blanks = cells.iter().filter(|cell| is_blank(cell)).count();
    let blocks = cells.windows(2).filter(|pair| !is_blank(pair[0]) && is_blank(pair[1])).count();
    let is_repeated = cells.windows(2).any(|pair| !is_blank(pair[0]) && pair[0] == pair[1]);
    let has_other = |row: &Row| other.is_some_and(|other| !row.cell(other).is_empty());
    let mut unwritten = rows.iter().filter(|row| is_blank(row.value(column)));
    // A lone empty cell is a gap, unless its column heads the row and the row goes on without it.
    let is_one_block = other.is_none_or(|other| column < other)
        && (blanks > 1
            || unwritten.clone().any(|row| has_other(row) || row.filled().nth(1).is_some()))
        || blanks > 1 && !unwritten.any(has_other);
    cells.first().is_some_and(|first| !is_blank(first))
        && !is_repeated
        && (blocks > 1 && blanks * 4 >= cells.len()
            || is_one_block && blanks * 3 >= cells.len()
            || cells.iter().any(|it| cell::is_ditto(it)))
}
