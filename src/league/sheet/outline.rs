//! How a sheet's tables were read, and how a caller has them read otherwise.

use serde::{Deserialize, Serialize};

use super::columns::Column;
use super::grid::Row;
use super::problem::quote;

const MOST_NAMED_COLUMNS: usize = 30;
const SAMPLED_TABLES: usize = 100;
const FIRST_SAMPLE_ROWS: usize = 5;
const MOST_SAMPLE_ROWS: usize = 12;

/// The rows under one header, wherever it is repeated, or the rows that have none.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "_typescript", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct SheetTable {
    /// The line of its header, or else of its first row.
    pub line: u32,
    /// From left to right. Empty if each row was read by its own shape.
    pub columns: Vec<SheetColumn>,
    /// Its first few rows, and the first few that have a problem.
    pub sample: Vec<SampleRow>,
}

/// A column of a [`SheetTable`].
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "_typescript", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct SheetColumn {
    /// Its heading, cut short if it is long. It may be empty.
    pub heading: String,
    /// What it was taken for.
    pub role: ColumnRole,
    /// Whether it is one of those that `unsure-layout` names.
    pub unsure: bool,
}

/// A row of a [`SheetTable`], as it is written.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "_typescript", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct SampleRow {
    /// The line on which it starts, from 1.
    pub line: u32,
    /// Its cells, cut short if they are long.
    pub cells: Vec<String>,
}

/// What a column holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "_typescript", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum ColumnRole {
    /// Nothing that is read.
    Unused,
    /// The bowler's name, or their first name.
    Bowler,
    /// The rest of their name.
    Surname,
    /// The day.
    Date,
    /// A game in each cell, as a total or as marks.
    Game,
    /// The same, for the bowler whom the heading names.
    BowlersGame,
    /// The sum of the row's games, or the score of its balls. They are checked against it.
    Sum,
    /// The game's place in its series.
    Number,
    /// What the games of one series share, such as a week's number.
    Series,
    /// One frame's marks, or the running total after it.
    Frame,
    /// One ball's count or mark.
    Throw,
    /// Pins left standing.
    Leave,
    /// Who bowled a frame.
    FrameBowler,
    /// The handicap for each game.
    Handicap,
    /// A league's name or the like.
    Label,
    /// The team's name.
    Team,
    /// The bowling centre.
    Centre,
    /// The lanes.
    Lanes,
    /// The oil pattern.
    Oil,
    /// The ball that was used.
    Ball,
    /// A note.
    Note,
    /// `traditional` or `current-frame`.
    Scoring,
    /// The count that is a strike.
    NoTap,
}

/// What a caller says that a column holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[cfg_attr(feature = "_typescript", derive(tsify::Tsify))]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct ColumnChoice {
    /// The place of its table among the sheet's, from 0.
    #[serde(default)]
    pub table: u32,
    /// Its place in that table, from 0.
    pub column: u32,
    /// What it holds.
    pub role: ColumnRole,
}

impl ColumnChoice {
    /// Tables and columns count from 0.
    pub fn new(table: u32, column: u32, role: ColumnRole) -> Self {
        Self { table, column, role }
    }
}

/// A table as it was judged, still without its sample.
pub(super) fn table(line: u32, columns: &[Column]) -> SheetTable {
    let shown = |column: &Column| SheetColumn {
        heading: quote(column.heading.text),
        role: column.role.shown(),
        unsure: column.is_unsure,
    };
    SheetTable { line, columns: columns.iter().map(shown).collect(), sample: Vec::new() }
}

/// Each by its heading, or else by its number.
pub(super) fn unsure_columns(table: &SheetTable) -> Vec<String> {
    let unsure = (1..).zip(&table.columns).filter(|(_, column)| column.unsure);
    let name = |(number, column): (u32, &SheetColumn)| match column.heading.as_str() {
        "" => format!("#{number}"),
        heading => heading.to_owned(),
    };
    unsure.take(MOST_NAMED_COLUMNS).map(name).collect()
}

pub(super) fn add_sample(tables: &mut [SheetTable], table: usize, row: Row, has_problem: bool) {
    let most = match table {
        ..SAMPLED_TABLES if has_problem => MOST_SAMPLE_ROWS,
        ..SAMPLED_TABLES => FIRST_SAMPLE_ROWS,
        _ => 0,
    };
    let SheetTable { sample, columns, .. } = &mut tables[table];
    if sample.len() < most {
        let cells = (0..columns.len().max(row.len())).map(|column| quote(row.cell(column)));
        sample.push(SampleRow { line: row.line, cells: cells.collect() });
    }
}
