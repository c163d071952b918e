//! Writes a tab's cells as text: a line for each row, and every column in its place.

use std::fmt::Write;
use std::iter::repeat_n;
use std::ops::Range;

use calamine::{Data, ExcelDateTime};

use super::TOO_LARGE;
use crate::league::sheet::csv_field;
use crate::league::{MAX_SHEET_BYTES, SheetError};

pub(super) const SEPARATOR: u8 = b'\t';
/// Rows are padded to the widest, as in a saved CSV, but not out to a stray cell past this column.
const WIDEST_PADDING: u32 = 256;
const MINUTES_A_DAY: f64 = 1440.0;

pub(super) struct Grid<'a> {
    /// The text of all cells, end to end.
    texts: String,
    cells: Vec<((u32, u32), Range<u32>)>,
    /// What this tab and the later ones may take up.
    bytes_left: &'a mut usize,
}

impl<'a> Grid<'a> {
    pub fn new(bytes_left: &'a mut usize) -> Self {
        Self { texts: String::new(), cells: Vec::new(), bytes_left }
    }

    /// Rows and columns count from 0, and may come in any order.
    pub fn add(&mut self, row_and_column: (u32, u32), value: &Data) -> Result<(), SheetError> {
        let start = self.texts.len();
        write_value(&mut self.texts, value).ok();
        let end = self.texts.len();
        if end > start {
            self.cells.push((row_and_column, start as u32..end as u32));
        }
        self.spend(end - start, end)
    }

    pub fn into_text(mut self) -> Result<String, SheetError> {
        let mut cells = std::mem::take(&mut self.cells);
        cells.sort_by_key(|(place, _)| *place);
        cells.dedup_by_key(|(place, _)| *place);
        let columns = cells.iter().map(|&((_, column), _)| column);
        let last_column = columns.filter(|&column| column < WIDEST_PADDING).max().unwrap_or(0);

        let (mut text, mut line) = (String::new(), 0);
        for row in cells.chunk_by(|(one, _), (other, _)| one.0 == other.0) {
            let mut at = 0;
            for &((number, column), Range { start, end }) in row {
                self.repeat(&mut text, b'\n', number - line)?;
                self.repeat(&mut text, SEPARATOR, column - at)?;
                text.push_str(&self.texts[start as usize..end as usize]);
                (line, at) = (number, column);
            }
            self.repeat(&mut text, SEPARATOR, last_column.saturating_sub(at))?;
        }
        Ok(text)
    }

    fn repeat(&mut self, text: &mut String, sign: u8, count: u32) -> Result<(), SheetError> {
        self.spend(count as usize, text.len().saturating_add(count as usize))?;
        text.extend(repeat_n(char::from(sign), count as usize));
        Ok(())
    }

    fn spend(&mut self, bytes: usize, length_of_tab: usize) -> Result<(), SheetError> {
        if length_of_tab > MAX_SHEET_BYTES as usize {
            return Err(SheetError::WorkbookTooLarge { limit: MAX_SHEET_BYTES });
        }
        *self.bytes_left = self.bytes_left.checked_sub(bytes).ok_or(TOO_LARGE)?;
        Ok(())
    }
}

fn write_value(out: &mut String, value: &Data) -> std::fmt::Result {
    match value {
        Data::Empty => Ok(()),
        Data::Int(whole) => write!(out, "{whole}"),
        Data::Float(number) => write_number(out, *number),
        Data::Bool(is_true) => out.write_str(if *is_true { "TRUE" } else { "FALSE" }),
        Data::DateTime(moment) => write_moment(out, moment),
        Data::DateTimeIso(moment) => write_text(out, moment.split('T').next().unwrap_or(moment)),
        Data::String(text) | Data::DurationIso(text) => write_text(out, text),
        Data::Error(error) => write_text(out, &error.to_string()),
    }
}

/// To fifteen digits, as a spreadsheet shows it, so that a formula's 179.99999999999997 is 180.
fn write_number(out: &mut String, number: f64) -> std::fmt::Result {
    if number == f64::from(number as i32) {
        return write!(out, "{}", number as i32);
    }
    write!(out, "{}", format!("{number:.14e}").parse().unwrap_or(number))
}

/// A day without its time, or a time that has no day.
fn write_moment(out: &mut String, moment: &ExcelDateTime) -> std::fmt::Result {
    if moment.is_duration() || moment.as_f64() < 1.0 {
        let minutes = (moment.as_f64() * MINUTES_A_DAY).round() as u64;
        return write!(out, "{}:{:02}", minutes / 60, minutes % 60);
    }
    let (year, month, day, ..) = moment.to_ymd_hms_milli();
    write!(out, "{year:04}-{month:02}-{day:02}")
}

/// On one line, so that a line's number is its row's.
fn write_text(out: &mut String, text: &str) -> std::fmt::Result {
    let text = text.replace(char::is_control, " ");
    match text.trim() {
        text if text.contains('"') => out.write_str(&csv_field(text)),
        text => out.write_str(text),
    }
}
