//! A file's text as rows of cells, however they are parted.

mod delimited;
mod diary;
mod spaced;

pub(super) use self::delimited::line_breaks;
pub use self::delimited::split_line;
use super::{MAX_SHEET_ROWS, cell};

/// Headers are rows too, and do not count toward the limit.
const MOST_ROWS: usize = MAX_SHEET_ROWS as usize + 1000;
/// As many as a spreadsheet has columns.
const MOST_CELLS: usize = 16_384;

/// What parts one cell from the next.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Parting {
    Separator(u8),
    Spaces,
    /// Lines of prose, which become the columns date, name, sum and games.
    Diary,
}

/// All cells lie in one text, so that a large file takes little more room than it has bytes.
pub(super) struct Grid {
    text: String,
    /// Where each cell starts, and where the last one ends.
    bounds: Vec<u32>,
    rows: Vec<RowStart>,
    pub parting: Parting,
    /// Whether some cell may have been put in the wrong column.
    pub is_doubtful: bool,
    after_gap: bool,
}

struct RowStart {
    first_cell: u32,
    line: u32,
    width: u16,
    stray_quote: bool,
    after_gap: bool,
}

/// A row that is not empty. Its cells are trimmed, and without their quotes.
#[derive(Clone, Copy)]
pub(super) struct Row<'a> {
    text: &'a str,
    bounds: &'a [u32],
    pub line: u32,
    /// How many cells it was written with, counting the empty ones at its end.
    pub width: usize,
    /// Whether a quotation mark is never closed, or seems to have swallowed other rows.
    pub stray_quote: bool,
    /// Whether an empty row comes before it.
    pub after_gap: bool,
}

impl Grid {
    /// Stops after `most_rows`, or just past the limit.
    pub fn of(text: &str, parting: Parting, most_rows: usize) -> Self {
        let mut grid = Self {
            text: String::with_capacity(text.len()),
            bounds: vec![0],
            rows: Vec::new(),
            parting,
            is_doubtful: false,
            after_gap: false,
        };
        let most_rows = most_rows.min(MOST_ROWS + 1);
        if let Parting::Separator(separator) = parting {
            // Growing by halves would leave as much again unused in WebAssembly's memory.
            let ends = text.bytes().filter(|&byte| byte == separator || byte == b'\n').count();
            grid.bounds.reserve_exact(ends + 1);
        }
        match parting {
            Parting::Separator(separator) => delimited::fill(&mut grid, text, separator, most_rows),
            Parting::Spaces => spaced::fill(&mut grid, text, most_rows),
            Parting::Diary => diary::fill(&mut grid, text, most_rows),
        }
        grid
    }

    pub fn len(&self) -> usize {
        self.rows.len()
    }

    pub fn is_past_limit(&self) -> bool {
        self.len() > MOST_ROWS
    }

    pub fn row(&self, index: usize) -> Row<'_> {
        let RowStart { first_cell, line, width, stray_quote, after_gap } = self.rows[index];
        let end =
            self.rows.get(index + 1).map_or(self.bounds.len() - 1, |it| it.first_cell as usize);
        let bounds = &self.bounds[first_cell as usize..=end];
        Row { text: &self.text, bounds, line, width: width.into(), stray_quote, after_gap }
    }

    pub fn rows(&self) -> impl Iterator<Item = Row<'_>> {
        (0..self.len()).map(|index| self.row(index))
    }

    fn push(&mut self, line: u32, cells: &[impl AsRef<str>], stray_quote: bool) {
        let Some(last) = cells.iter().rposition(|cell| !cell.as_ref().is_empty()) else {
            self.after_gap = true;
            return;
        };
        if is_ruling(cells.iter().map(AsRef::as_ref)) {
            return;
        }
        self.rows.push(RowStart {
            first_cell: self.bounds.len() as u32 - 1,
            line,
            width: cells.len().try_into().unwrap_or(u16::MAX),
            stray_quote,
            after_gap: std::mem::take(&mut self.after_gap),
        });
        for cell in &cells[..=last] {
            self.text.push_str(cell.as_ref());
            self.bounds.push(self.text.len() as u32);
        }
    }
}

impl<'a> Row<'a> {
    /// How many cells it has, up to the last that is not empty.
    pub fn len(&self) -> usize {
        self.bounds.len() - 1
    }

    pub fn cell(&self, column: usize) -> &'a str {
        match self.bounds.get(column..column + 2) {
            Some(&[start, end]) => &self.text[start as usize..end as usize],
            _ => "",
        }
    }

    /// A cell that holds a number, a date or marks.
    pub fn value(&self, column: usize) -> &'a str {
        cell::value(self.cell(column))
    }

    pub fn cells(self) -> impl Iterator<Item = &'a str> + Clone {
        (0..self.len()).map(move |column| self.cell(column))
    }

    pub fn filled(self) -> impl Iterator<Item = &'a str> + Clone {
        self.cells().filter(|cell| !cell.is_empty())
    }

    /// As one line of prose.
    pub fn joined(self) -> String {
        self.filled().collect::<Vec<_>>().join(", ")
    }
}

/// Each line with its number, under any mix of line ends.
fn lines(text: &str) -> impl Iterator<Item = (u32, &str)> {
    (1..).zip(text.lines().flat_map(|line| line.split('\r')))
}

/// A line drawn across a table, or the fence around one that was copied from a chat.
fn is_ruling<'a>(cells: impl Iterator<Item = &'a str> + Clone) -> bool {
    let mut filled = cells.filter(|cell| !cell.is_empty());
    let is_drawn =
        |cell: &str| cell.chars().all(|c| matches!(c, '─'..='╲') || "-=_*+:`~".contains(c));
    let is_line = |cell: &str| cell.len() > 2 && cell.len() != 20 || cell.contains(|c| c != '-');
    filled.clone().all(is_drawn)
        && (filled.clone().count() == 1 && filled.clone().all(|cell| cell.len() == 1)
            || filled.all(is_line))
}
