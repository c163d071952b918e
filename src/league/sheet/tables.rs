//! Finds a grid's headers, and gathers the rows under each into a table.

use std::collections::HashMap;
use std::ops::Range;

use super::columns::{Field, Heading, Role};
use super::grid::{Grid, Parting, Row};
use super::{cell, dates, row};

/// A header further down than this has games above it, not a title.
const MOST_TITLE_LINES: usize = 20;
/// The most lines that stand between one table's last row and the next one's header.
const MOST_CAPTIONS: usize = 6;

/// The rows under one header, wherever it is repeated.
pub(super) struct Table {
    pub blocks: Vec<Block>,
    /// Whether its headings alone show that it is a table of games.
    pub is_known: bool,
}

/// Rows are given by their places in the grid.
pub(super) struct Block {
    /// The lines above its header.
    pub captions: Range<usize>,
    pub header: Option<usize>,
    pub rows: Range<usize>,
}

impl Table {
    pub fn has_header(&self) -> bool {
        self.blocks[0].header.is_some()
    }

    pub fn rows<'a>(&self, grid: &'a Grid) -> impl Iterator<Item = Row<'a>> + Clone {
        self.blocks.iter().flat_map(|block| block.rows.clone()).map(|index| grid.row(index))
    }

    /// A title parted at its spaces looks like a header, but seldom has a word for each column.
    pub fn is_as_wide_as_its_rows(&self, grid: &Grid) -> bool {
        let width = self.blocks[0].header.map_or(0, |header| grid.row(header).len());
        self.is_known || width > 2 && self.rows(grid).take(3).all(|row| row.len() == width)
    }
}

impl Block {
    /// The row just over the header, which may name groups of its columns.
    pub fn above<'a>(&self, grid: &'a Grid) -> Option<Row<'a>> {
        let last = self.captions.clone().next_back().filter(|_| grid.parting != Parting::Spaces);
        last.map(|index| grid.row(index))
    }
}

/// In the order of their first rows.
pub(super) fn find(grid: &Grid) -> Vec<Table> {
    let mut tables = Vec::<Table>::new();
    let mut by_header = HashMap::<Vec<&str>, usize>::new();
    let (mut open, mut open_table) = (Block { captions: 0..0, header: None, rows: 0..0 }, None);
    let mut index = 0;
    while index < grid.len() && grid.parting != Parting::Diary {
        let row = grid.row(index);
        let is_first = open.header.is_none() && index <= MOST_TITLE_LINES;
        if !may_be_header(row, is_first) {
            index += 1;
            continue;
        }
        let mut is_known = is_known_header(row, is_first);
        let is_title = |row: Row| {
            is_caption(row)
                && (row.filled().nth(1).is_none() || dates::find(&row.joined()).is_some())
        };
        let is_apart = is_first
            || row.after_gap
            || is_title(grid.row(index - 1)) && row.filled().count() * 2 > row.len();
        let is_header = is_known
            || by_header.contains_key(&row.cells().collect::<Vec<_>>())
            || is_apart && heads_values(grid, index);
        if !is_header {
            index += 1;
            continue;
        }
        if index + 1 < grid.len() && goes_on_with_header(grid, index + 1) {
            index += 1;
            is_known |= is_known_header(grid.row(index), false);
        }
        let start = first_caption(grid, open.rows.start..index, is_first);
        open.rows.end = start;
        close(&mut tables, open, open_table);
        let cells = grid.row(index).cells().collect();
        open_table = Some(*by_header.entry(cells).or_insert_with(|| {
            tables.push(Table { blocks: Vec::new(), is_known });
            tables.len() - 1
        }));
        open = Block { captions: start..index, header: Some(index), rows: index + 1..index + 1 };
        index += 1;
    }
    open.rows.end = grid.len();
    if open.header.is_none() && is_of_other_things(grid) {
        let block = Block { captions: 0..0, header: Some(0), rows: 1..grid.len() };
        return vec![Table { blocks: vec![block], is_known: false }];
    }
    close(&mut tables, open, open_table);
    tables
}

/// Words over rows of their own width, with no score or ball in sight.
fn is_of_other_things(grid: &Grid) -> bool {
    let is_alike = |row: Row| row.len() == grid.row(0).len() && is_caption(row);
    matches!(grid.parting, Parting::Separator(_))
        && grid.len() > 1
        && grid.row(0).len() > 2
        && grid.row(0).cells().all(cell::is_name)
        && grid.rows().take(MOST_TITLE_LINES).all(is_alike)
}

fn close(tables: &mut Vec<Table>, block: Block, table: Option<usize>) {
    match table {
        Some(table) => tables[table].blocks.push(block),
        None if block.rows.is_empty() => {}
        None => tables.push(Table { blocks: vec![block], is_known: false }),
    }
}

/// Where the lines that belong to a header begin, among the rows since the last one.
fn first_caption(grid: &Grid, rows: Range<usize>, is_first: bool) -> usize {
    // Above the first header, `Games,120` is no game. A row of balls or of several scores is one.
    let is_title = |row: Row| {
        !row::has_marks(row) && row.filled().filter(|it| cell::is_likely_score(it)).count() < 2
    };
    let most = if is_first { rows.len() } else { MOST_CAPTIONS };
    let captions = rows.clone().rev().take(most).take_while(|&index| {
        let row = grid.row(index);
        is_caption(row) || counts_up(row) && may_be_header(row, false) || is_first && is_title(row)
    });
    captions.last().unwrap_or(rows.end)
}

/// Whether a row has nothing that could be a score or a ball.
pub(super) fn is_caption(row: Row) -> bool {
    let numbers = row.filled().filter_map(|text| cell::number(cell::value(text)));
    numbers.clone().take(3).all(|number| !(20.0..1900.0).contains(&number))
        && numbers.clone().nth(2).is_none()
        && !row.filled().any(|text| cell::several_totals(text).is_some())
        && !row.filled().any(cell::is_absence)
        && !row::has_marks(row)
}

/// The quick test, which nearly every row of games fails at its first score.
fn may_be_header(row: Row, is_first: bool) -> bool {
    let mut last = None;
    let is_next = |number: u32| match last.replace(number) {
        _ if (1900..2200).contains(&number) => true,
        Some(last) => number == 1 || last == 1 || number.abs_diff(last) == 1 || number == last,
        None => (1..=52).contains(&number),
    };
    row.filled().filter(|text| !cell::is_blank(text)).nth(1).is_some()
        && (is_first || row.filled().filter_map(cell::whole_number).all(is_next))
}

/// Whether its bare numbers number something, which a game's balls never do.
fn counts_up(row: Row) -> bool {
    let mut numbers: Vec<u32> = row.filled().filter_map(cell::whole_number).collect();
    if numbers.first() > numbers.last() && numbers.last() == Some(&1) {
        numbers.reverse();
    }
    let steps_up = |pair: &[u32]| pair[1] == 1 || pair[1].wrapping_sub(pair[0]) <= 1;
    numbers.first() == Some(&1)
        && numbers.contains(&2)
        && numbers.windows(2).all(steps_up)
        && (numbers.len() < 17 || numbers.contains(&3))
}

/// Whether it holds numbers or marks that are no headings.
fn has_values(row: Row) -> bool {
    let is_value = |text: &str| match cell::number(text) {
        Some(_) => !Heading::of(text).names_a_ball() && cell::whole_number(text).is_none(),
        None => {
            cell::is_absence(text)
                || cell::several_totals(text).is_some()
                || text.starts_with("X ")
                || matches!(text.as_bytes(), [b'0'..=b'9', b'/' | b'-'])
        }
    };
    let is_year = |number| (1900..2200).contains(&number);
    row.filled().any(|text| is_value(text) || row::is_game_text(text))
        || !row.filled().filter_map(cell::whole_number).all(is_year) && !counts_up(row)
}

fn is_known_header(row: Row, is_first: bool) -> bool {
    if row.filled().any(|text| text == "0") {
        return false;
    }
    let headings: Vec<Heading> = row.filled().map(Heading::of).collect();
    let count = |wanted: &dyn Fn(&Heading) -> bool| headings.iter().filter(|it| wanted(it)).count();
    let scores = count(&|it| matches!(it.role, Role::Game | Role::Field(Field::Total, _)));
    let named = count(&|it| matches!(it.role, Role::Game | Role::Field(..)));
    if has_values(row) {
        // A figure may stand beside the first header, as in `Name,Score,,Average,150`.
        let is_main = |it: &&Heading| {
            matches!(
                it.role,
                Role::Game | Role::Field(Field::Bowler | Field::Date | Field::Total, _)
            )
        };
        let leading = headings.iter().take_while(|it| cell::number(it.text).is_none());
        return is_first
            && scores > 0
            && leading.filter(is_main).count() > 1
            && !row::has_marks(row);
    }
    let numbers = count(&|it| matches!(it.role, Role::Number(_)));
    let has_date = row.filled().any(|text| dates::find(text).is_some());
    count(&|it| it.names_a_ball()) + numbers >= 9
        && (numbers < 17 || row.filled().any(|it| cell::whole_number(it) == Some(9)))
        || numbers >= 2
            && count(&|it| matches!(it.role, Role::Field(Field::Bowler | Field::Date, _))) > 0
        || scores > 0 && (named >= 2 || is_first && !has_date && numbers == 0)
}

/// Whether words that are not known stand over most of the numbers in the first row of scores.
fn heads_values(grid: &Grid, index: usize) -> bool {
    let header = grid.row(index);
    let is_rival = |row: Row| {
        let words = row.filled().filter(|it| it.contains(char::is_alphabetic)).count();
        is_caption(row) && words > 1 && row.filled().count() >= header.filled().count()
    };
    let below = (index + 1..grid.len()).take(MOST_CAPTIONS).map(|index| grid.row(index));
    let Some(row) = below.take_while(|&row| !is_rival(row)).find(|&row| !is_caption(row)) else {
        return false;
    };
    let is_value = |text: &str| cell::number(text).is_some() || cell::is_marks(text);
    let values: Vec<usize> = (0..row.len()).filter(|&column| is_value(row.value(column))).collect();
    let headed = values.iter().filter(|&&column| !header.cell(column).is_empty()).count();
    headed > 0
        && headed * 5 >= values.len() * 3
        && is_worded(header)
        && !is_pair(header, row)
        && !is_known_header(row, false)
}

/// Whether it is made of words. `X` may head a count of strikes, but only among many others.
fn is_worded(row: Row) -> bool {
    let is_ball = |text: &&str| {
        text.contains(['X', '/', '-']) && cell::is_marks(text) && !dates::is_day_heading(text)
    };
    let balls = row.filled().filter(is_ball).count();
    !has_values(row)
        && (balls == 0 || row.filled().filter(|it| it.chars().count() > 2).count() > 2 * balls)
}

/// Whether it is a caption in two cells, such as `Date,2025-06-13` or `Bowler,Ana`.
fn is_pair(row: Row, below: Row) -> bool {
    let key = Heading::of(row.cell(0)).role;
    let has_date = row.filled().any(|it| dates::find(it).is_some());
    row.filled().count() == 2
        && (has_date && !matches!(key, Role::Field(Field::Bowler, _))
            || matches!(key, Role::Field(..)) && below.len() > row.len())
}

/// Whether the headings take a second row.
fn goes_on_with_header(grid: &Grid, index: usize) -> bool {
    let row = grid.row(index);
    may_be_header(row, false)
        && !has_values(row)
        && (is_known_header(row, false)
            || counts_up(row) && row.len() > 20
            || heads_values(grid, index) && row.cell(0).is_empty())
}
