//! Cuts a grid into tables, and the lines above them.

pub mod captions;
mod contents;
mod header;

use std::collections::HashMap;
use std::ops::Range;

use pins_and_paws::bowling::Rules;

pub use self::contents::Contents;
pub use self::header::Header;
use crate::grid::{Grid, Row};
use crate::headings::summary::Likeness;
use crate::headings::{Heading, Meaning};
use crate::text;

/// A table is judged by this many of its rows.
const SAMPLE_ROWS: usize = 200;
/// Sums are looked for in this many tables and columns, since the search is of the third power.
const MOST_SUMMED_TABLES: usize = 300;
const MOST_SUMMED_COLUMNS: usize = 300;

/// The rows under one header, wherever it is repeated, or the rows that have none.
pub struct Table<'a> {
    pub grid: &'a Grid,
    /// Those of a row that names none.
    pub rules: Rules,
    pub header: Option<Header<'a>>,
    /// One for each column. They are blank if it has no header.
    pub headings: Vec<Heading<'a>>,
    pub contents: Vec<Contents>,
    /// Its first rows, but for captions and those that are labelled as summaries.
    pub sample: Vec<Row<'a>>,
    /// The columns of numbers whose sums may be tried.
    pub figures: Vec<usize>,
    pub blocks: Vec<Range<usize>>,
}

/// Rows that follow one another under a header.
pub struct Block {
    pub table: usize,
    /// The lines above it that are in no table.
    pub titles: Range<usize>,
    pub rows: Range<usize>,
}

pub fn cut(grid: &Grid, rules: Rules) -> (Vec<Table<'_>>, Vec<Block>) {
    let (mut headers, mut places) = (Vec::new(), HashMap::new());
    let mut blocks = Vec::<Block>::new();
    let mut begin = |blocks: &mut Vec<Block>, header: Option<_>, titles: Range<usize>, first| {
        if let Some(last) = blocks.last_mut() {
            last.rows.end = titles.start;
        }
        let table = *places.entry(header.map(Header::texts)).or_insert(headers.len());
        headers.extend((table == headers.len()).then_some(header));
        blocks.push(Block { table, titles, rows: first..grid.len() });
    };
    let (mut start, mut last_header) = (0, None);
    while start < grid.len() && !grid.is_diary {
        let end = (start..grid.len()).find(|&row| header::has_values(grid.row(row)));
        let words = start..end.unwrap_or(grid.len());
        start = words.end + 1;
        let is_open = !blocks.is_empty();
        if let Some(header) = Header::among(grid, words.clone(), is_open, last_header) {
            let top = header.upper.unwrap_or(header.row).index;
            let is_apart = |&row: &usize| grid.row(row).facts.follows_gap;
            let first_title =
                if is_open { (words.start..top).find(is_apart).unwrap_or(top) } else { 0 };
            begin(&mut blocks, Some(header), first_title..top, header.row.index + 1);
            last_header = Some(header);
        } else if let Some(first) =
            words.chain(end).find(|&row| !is_open && has_games(grid.row(row)))
        {
            begin(&mut blocks, None, 0..first, first);
        }
    }
    if blocks.is_empty() && grid.len() > 0 {
        let has_score = |row: &Row| {
            row.filled().any(|cell| cell.is_likely_score()) && !captions::is_caption(*row, &[])
        };
        let first = grid.rows().find(has_score).map_or(0, |row| row.index);
        begin(&mut blocks, None, 0..first, first);
    }

    let mut rows = vec![Vec::new(); headers.len()];
    blocks.iter().for_each(|block| rows[block.table].push(block.rows.clone()));
    let tables = headers.into_iter().zip(rows).enumerate();
    let table =
        |(place, (header, rows))| Table::new(grid, rules, header, rows, place < MOST_SUMMED_TABLES);
    (tables.map(table).collect(), blocks)
}

/// Whether a row begins a table with no header. One number beside a word may be a title's.
fn has_games(row: Row) -> bool {
    let is_keyed = || Heading::of(row.filled().next().unwrap_or_default().text).is_known();
    row.has_marks() || row.filled().filter(|cell| cell.is_likely_score()).count() > 1 && !is_keyed()
}

impl<'a> Table<'a> {
    fn new(
        grid: &'a Grid,
        rules: Rules,
        header: Option<Header<'a>>,
        blocks: Vec<Range<usize>>,
        may_sum: bool,
    ) -> Self {
        let rows = blocks.iter().cloned().flatten().map(|row| grid.row(row));
        let is_telling = |&row: &Row| {
            // A word that begins row after row, such as `Team`, labels no summary.
            let label = |row: usize| {
                (row < grid.len()).then(|| grid.row(row).filled().next().unwrap_or_default().text)
            };
            let own = label(row.index);
            (Likeness::of(own.unwrap_or("")) < Likeness::Strong
                || [row.index.wrapping_sub(1), row.index + 1].map(label).contains(&own))
                && !captions::is_caption(row, &[])
                && !row.filled().all(|cell| text::is_blank(cell.text))
        };
        let sample: Vec<_> =
            rows.take(SAMPLE_ROWS * 5).filter(is_telling).take(SAMPLE_ROWS).collect();
        let mut headings = header.map(Header::headings).unwrap_or_default();
        // Values past a header are a fault of their row, unless most rows have them.
        let mut lengths: Vec<usize> = sample.iter().map(|row| row.length).collect();
        lengths.sort_unstable();
        let has_list = headings.last().is_some_and(|last| last.meaning == Meaning::Game)
            && lengths.get(lengths.len() / 2) > Some(&(headings.len() + 8));
        let usual = match header {
            Some(_) if has_list || lengths.len() < 3 => None,
            Some(_) => lengths.get(lengths.len() / 4),
            None => lengths.last(),
        };
        headings.resize(headings.len().max(*usual.unwrap_or(&0)), Heading::default());

        let has_whole_names = |column| {
            !sample.is_empty() && sample.iter().all(|row| row.cell(column).text.contains(' '))
        };
        crate::headings::pair_names(&mut headings, &has_whole_names);
        let contents = Contents::of_columns(&sample, headings.len());
        let figures = (0..headings.len()).filter(|&column| may_sum && contents[column].numbers > 0);
        let figures = figures.take(MOST_SUMMED_COLUMNS).collect();
        Self { grid, rules, header, headings, contents, sample, figures, blocks }
    }

    pub fn columns(&self) -> Range<usize> {
        0..self.headings.len()
    }

    /// Those whose headings have this meaning.
    pub fn meaning(&self, meaning: Meaning) -> impl Iterator<Item = usize> + Clone {
        self.columns().filter(move |&column| self.headings[column].meaning == meaning)
    }

    /// The line of its header, or else of its first row.
    pub fn first_row(&self) -> Row<'a> {
        match self.header {
            Some(header) => header.upper.unwrap_or(header.row),
            None => self.grid.row(self.blocks[0].start),
        }
    }

    /// Whether something is so in most of the rows that can tell, and in one at least.
    pub fn holds(&self, mut test: impl FnMut(Row<'a>) -> Option<bool>) -> bool {
        self.holds_against(2, &mut test)
    }

    /// The same, where a row that disagrees outweighs so many that agree.
    pub fn holds_against(
        &self,
        weight: i32,
        test: &mut dyn FnMut(Row<'a>) -> Option<bool>,
    ) -> bool {
        const HOPELESS: i32 = -8;
        let (mut lead, mut is_shown) = (0, false);
        for is_so in self.sample.iter().filter_map(|&row| test(row)) {
            (lead, is_shown) = (lead + if is_so { 1 } else { -weight }, is_shown || is_so);
            if lead < HOPELESS {
                return false;
            }
        }
        is_shown && lead >= 0
    }
}
