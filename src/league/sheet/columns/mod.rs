//! Works out what each column of a table is for, from its heading, from what it holds, and from
//! which columns add up to which.

mod arithmetic;
mod ball_columns;
mod choices;
mod contents;
mod days;
mod families;
mod heading;
mod labels;
mod scores;
mod sides;
mod vocabulary;

use std::ops::Range;

pub(super) use self::arithmetic::counted_in;
use self::contents::Contents;
pub(super) use self::heading::{FIELDS, Field, GUESSED, Heading, Role};
use super::grid::{Grid, Parting, Row};
use super::summary::Likeness;
use super::tables::{Table, is_caption};
use super::{ColumnChoice, cell, dates};
use crate::bowling::Rules;

const FIRST_ROWS: usize = 40;
const SPREAD_ROWS: usize = 40;
const MOST_SAMPLED_ROWS: usize = 200;

pub(super) struct Column<'a> {
    /// Its place in the table.
    pub index: usize,
    pub heading: Heading<'a>,
    /// What stands over its heading, or over the nearest to its left.
    above: &'a str,
    contents: Contents<'a>,
    pub role: Role,
    pub is_unsure: bool,
    /// The columns that it was found to be the sum of.
    pub summed: Vec<usize>,
}

/// Columns that are read together. Tables that stand side by side are a part each.
pub(super) struct Part {
    pub columns: Vec<usize>,
    /// Those that it does not share with the other parts.
    pub own: Range<usize>,
    /// Whether each row sums up games that the sheet does not hold.
    pub is_standings: bool,
}

pub(super) struct Columns<'a> {
    pub all: Vec<Column<'a>>,
    pub parts: Vec<Part>,
}

impl<'a> Columns<'a> {
    /// `choices` are those for this table. Each names a column that it has.
    pub fn of(grid: &'a Grid, table: &Table, rules: Rules, choices: &[ColumnChoice]) -> Self {
        let mut all = headed_columns(grid, table);
        let rows = sample(grid, table, &mut all);
        let mut parts = Vec::new();
        if grid.parting == Parting::Diary {
            let leading = [Role::Field(Field::Date, 0), Role::Field(Field::Bowler, 0), Role::Sum];
            for column in &mut all {
                column.role = leading.get(column.index).copied().unwrap_or(Role::Game);
            }
            parts.push(Part {
                columns: (0..all.len()).collect(),
                own: 0..all.len(),
                is_standings: false,
            });
        } else {
            let (shared, sides) = sides::find(&all);
            labels::check_headings(&mut all[shared.clone()]);
            for side in sides {
                let is_standings = judge(&mut all[side.clone()], rows, rules);
                parts.push(Part {
                    columns: shared.clone().chain(side.clone()).collect(),
                    own: side,
                    is_standings,
                });
            }
            sides::set_aside_panels(&mut all, &parts);
        }
        let is_shifted = grid.parting == Parting::Spaces
            && all.last().is_some_and(|it| it.contents.filled == 0 || it.heading.text.is_empty())
            && all.iter().all(|it| it.role != Role::Sum);
        for column in all.iter_mut().filter(|it| it.holds_games()) {
            column.is_unsure |= grid.is_doubtful || is_shifted;
        }
        choices::apply(&mut all, &parts, choices);
        Self { all, parts }
    }
}

impl Column<'_> {
    pub fn holds_games(&self) -> bool {
        matches!(self.role, Role::Game | Role::BowlersGame)
    }

    pub fn is(&self, field: Field) -> bool {
        matches!(self.role, Role::Field(held, _) if held == field)
    }

    /// Whether a cell of it can hold a whole game's marks.
    pub fn holds_marks(&self) -> bool {
        self.contents.games > 0
    }

    pub fn holds_balls(&self) -> bool {
        matches!(self.role, Role::Ball { .. } | Role::Frame(_) | Role::Roll(_))
    }

    pub fn varies(&self) -> bool {
        self.contents.distinct > 1
    }

    /// A typical good score in it.
    pub fn level(&self) -> f64 {
        self.contents.level
    }

    fn is_unexplained(&self) -> bool {
        matches!(self.role, Role::Unknown | Role::Blank)
    }
}

/// Gives each column its role, and says whether the rows are standings.
fn judge(columns: &mut [Column], rows: usize, rules: Rules) -> bool {
    let has_balls = ball_columns::find(columns, rows, rules);
    labels::check_headings(columns);
    days::find_parts(columns);
    let is_standings = !has_balls && scores::find(columns);
    labels::find_balls_of_games(columns);
    labels::find_names(columns);
    days::set_aside_births(columns);
    labels::check_numbers(columns);
    is_standings
}

fn headed_columns<'a>(grid: &'a Grid, table: &Table) -> Vec<Column<'a>> {
    let block = &table.blocks[0];
    let (header, above) = (block.header.map(|index| grid.row(index)), block.above(grid));
    let width = match header {
        // The last of ten merged headings spans three columns, which its row may not reach.
        Some(header)
            if header.cell(header.len() - 1) == "10"
                && header.cell(header.len() - 2).is_empty() =>
        {
            header.width.max(header.len() + 2)
        }
        Some(header) => header.width.max(above.map_or(0, |it| it.len())),
        None => table.rows(grid).map(|row| row.len()).max().unwrap_or(0),
    };
    // A title or a date over the header is no row of headings.
    let upper = above.filter(|row| row.filled().nth(1).is_some());
    let mut spanning = "";
    let column = |index: usize| {
        let over = upper.map_or("", |row| row.cell(index));
        if !over.is_empty() {
            spanning = over;
        }
        let (own, over) =
            (Heading::of(header.map_or("", |row| row.cell(index))), Heading::of(over));
        let inherits = own.role == Role::Blank
            && over.role != Role::Unknown
            && dates::find(over.text).is_none();
        let heading = if inherits { over } else { own };
        let contents = Contents::default();
        Column {
            index,
            role: heading.role,
            heading,
            above: spanning,
            contents,
            is_unsure: false,
            summed: Vec::new(),
        }
    };
    (0..width).map(column).collect()
}

/// Takes the first rows, some from all over, and any that fill a column which those leave empty.
/// Returns how many it took.
fn sample<'a>(grid: &'a Grid, table: &Table, columns: &mut [Column<'a>]) -> usize {
    let step =
        table.blocks.iter().map(|block| block.rows.len()).sum::<usize>().div_ceil(SPREAD_ROWS);
    let is_summary =
        |row: Row| row.filled().take(2).any(|text| Likeness::of(text) >= Likeness::Strong);
    let (mut taken, mut unseen) = (0, Vec::new());
    for (place, row) in table.rows(grid).enumerate() {
        if place == FIRST_ROWS {
            unseen = columns
                .iter()
                .filter(|it| it.contents.cells().next().is_none())
                .map(|it| it.index)
                .collect();
        }
        let mut reached = unseen.iter().take_while(|&&column| column < row.len());
        let is_wanted = place < FIRST_ROWS
            || place % step == 0
            || reached.any(|&it| !cell::is_blank(row.value(it)));
        let has_numbers = || {
            row.filled().any(|text| cell::number(text).is_some()) && row.filled().nth(1).is_some()
        };
        if is_wanted && (!is_caption(row) || has_numbers()) && !is_summary(row) {
            for column in columns.iter_mut().take(row.len()) {
                column.contents.set(taken, row.value(column.index));
            }
            unseen.retain(|&column| columns[column].contents.cells().nth(2).is_none());
            taken += 1;
        }
        if taken == MOST_SAMPLED_ROWS {
            break;
        }
    }
    columns.iter_mut().for_each(|column| column.contents.count());
    taken
}
