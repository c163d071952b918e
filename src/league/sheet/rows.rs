//! Splits text into rows of cells, and knows the line on which each row starts.

use std::borrow::Cow;

use csv_core::{ReadFieldResult, Reader, ReaderBuilder};

use super::cell;

/// As many as a spreadsheet has columns. What a row holds past them stays in its last cell.
const MOST_CELLS: usize = 16_384;

#[derive(Default)]
pub(super) struct Row<'a> {
    pub line: u32,
    /// Trimmed, and without their quotes.
    pub cells: Vec<Cow<'a, str>>,
    /// Whether a quotation mark is never closed, or seems to have swallowed other rows.
    pub stray_quote: bool,
}

pub(super) struct Rows<'a> {
    rest: &'a str,
    line: u32,
    separator: u8,
    quoted: Reader,
}

impl<'a> Rows<'a> {
    pub fn new(text: &'a str, separator: u8) -> Self {
        let quoted = ReaderBuilder::new().delimiter(separator).build();
        Self { rest: text, line: 1, separator, quoted }
    }

    pub fn bytes_left(&self) -> usize {
        self.rest.len()
    }

    /// Fills `row` with the next row that is not empty, if there is one.
    pub fn read(&mut self, row: &mut Row<'a>) -> bool {
        while !self.rest.is_empty() {
            self.read_line(row);
            if row.cells.iter().any(|cell| !cell.is_empty()) {
                return true;
            }
        }
        false
    }

    fn read_line(&mut self, row: &mut Row<'a>) {
        row.cells.clear();
        (row.line, row.stray_quote) = (self.line, false);
        loop {
            let separator = if row.cells.len() < MOST_CELLS { self.separator } else { b'\n' };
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
        cell::trim(cell).into()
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
        Some(cell::trim(&String::from_utf8_lossy(&cell)).to_owned())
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

pub(super) fn line_breaks(text: &str) -> u32 {
    (text.matches(['\n', '\r']).count() - text.matches("\r\n").count()) as u32
}
