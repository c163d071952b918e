//! Cells parted by a separator, with or without quotes.

use std::borrow::Cow;

use csv_core::{ReadFieldResult, Reader, ReaderBuilder};

use crate::grid::{Grid, MOST_COLUMNS};
use crate::text::{self, is_ruling, line_breaks, lines};

pub fn grid(text: &str, separator: u8, most_rows: usize) -> Grid {
    let mut grid = Grid::default();
    let cells = text.bytes().filter(|&byte| byte == separator || byte == b'\n').count();
    grid.reserve(text.len() - cells, cells + 1);
    let is_framed =
        separator == b'|' && lines(text).take(20).any(|(_, line)| is_frame(line.trim()));
    let (mut rows, mut row) = (Rows::new(text, separator), Row::default());
    while !rows.rest.is_empty() && grid.len() < most_rows {
        if is_framed {
            rows.rest = rows.rest.trim_start_matches(' ');
            rows.rest = rows.rest.strip_prefix('|').unwrap_or(rows.rest);
        }
        rows.read_line(&mut row);
        if is_framed {
            row.cells.pop_if(|cell| cell.is_empty());
            row.cells
                .iter_mut()
                .filter(|cell| cell.starts_with("**"))
                .for_each(|cell| *cell = cell.trim_matches('*').to_owned().into());
        }
        if let Some(added) = grid.add_texts(row.line, &row.cells) {
            added.has_stray_quote = row.stray_quote;
        }
    }
    grid
}

/// The cells of one line, trimmed and without their quotes. The `separator` is ASCII.
pub fn split_line(line: &str, separator: u8) -> Vec<String> {
    let mut row = Row::default();
    Rows::new(line, separator).read_line(&mut row);
    row.cells.into_iter().map(Cow::into_owned).collect()
}

/// In Markdown and its like, a pipe at the start of a line opens no cell.
fn is_frame(line: &str) -> bool {
    line.starts_with('|') && line.ends_with('|')
        || line.contains('|') && line.contains("--") && is_ruling(line.split('|').map(str::trim))
}

#[derive(Default)]
struct Row<'a> {
    line: u32,
    /// Trimmed, and without their quotes. What lies past the last column stays in the last cell.
    cells: Vec<Cow<'a, str>>,
    stray_quote: bool,
}

struct Rows<'a> {
    rest: &'a str,
    line: u32,
    separator: u8,
    quoted: Reader,
}

impl<'a> Rows<'a> {
    fn new(text: &'a str, separator: u8) -> Self {
        let quoted = ReaderBuilder::new().delimiter(separator).build();
        Self { rest: text, line: 1, separator, quoted }
    }

    fn read_line(&mut self, row: &mut Row<'a>) {
        row.cells.clear();
        (row.line, row.stray_quote) = (self.line, false);
        loop {
            let separator = if row.cells.len() < MOST_COLUMNS { self.separator } else { b'\n' };
            let cell = self.read_cell(separator, &mut row.stray_quote);
            row.cells.push(cell);
            match self.rest.strip_prefix(char::from(self.separator)) {
                Some(rest) => self.rest = rest,
                None => break,
            }
        }
        if self.line > row.line {
            row.stray_quote |= row.cells.iter().any(|cell| self.holds_rows(cell, row.cells.len()));
        }
        self.rest = self.rest.strip_prefix('\r').unwrap_or(self.rest);
        self.rest = self.rest.strip_prefix('\n').unwrap_or(self.rest);
        self.line += 1;
    }

    fn read_cell(&mut self, separator: u8, stray_quote: &mut bool) -> Cow<'a, str> {
        self.rest = self.rest.trim_start_matches(' ');
        let opens_quote = self.rest.starts_with('"');
        if opens_quote && let Some(cell) = self.read_quoted() {
            return cell.into();
        }
        let ends_cell = |byte| byte == separator || byte == b'\n' || byte == b'\r';
        let length = self.rest.bytes().position(ends_cell).unwrap_or(self.rest.len());
        let (mut cell, rest) = self.rest.split_at(length);
        self.rest = rest;
        if opens_quote && !cell[1..].contains('"') {
            (cell, *stray_quote) = (&cell[1..], true);
        }
        text::trim(cell).into()
    }

    /// `None` unless the cell ends with its closing quote. A stray one must not swallow the file.
    fn read_quoted(&mut self) -> Option<String> {
        let (mut cell, mut buffer, mut taken) = (Vec::new(), [0; 256], 0);
        self.quoted.reset();
        let length = loop {
            let input = &self.rest.as_bytes()[taken..];
            let (result, read, written) = self.quoted.read_field(input, &mut buffer);
            cell.extend_from_slice(&buffer[..written]);
            taken += read;
            match result {
                ReadFieldResult::InputEmpty | ReadFieldResult::OutputFull => {}
                _ => break taken - usize::from(read > 0),
            }
        };
        let (written, rest) = self.rest.split_at_checked(length)?;
        if !written.trim_end().ends_with('"') || written.matches('"').count() % 2 == 1 {
            return None;
        }
        self.rest = rest;
        self.line += line_breaks(written);
        Some(text::trim(&String::from_utf8_lossy(&cell)).to_owned())
    }

    /// Two stray quotes, such as ditto marks, make one well-formed cell of all that lies between.
    fn holds_rows(&self, cell: &str, width: usize) -> bool {
        let count = |wanted: &dyn Fn(char) -> bool| cell.chars().filter(|&c| wanted(c)).count();
        let separators = count(&|c| c == char::from(self.separator));
        (line_breaks(cell) > 0 || cell.starts_with(char::from(self.separator)))
            && separators + 1 >= width
            && count(&|c| c.is_numeric() || c == 'X') >= 3
    }
}
