//! The tables of a web page, which is also what many sites save as ".xls".

use html_escape::decode_html_entities;
use pins_and_paws::league::names::tidy_name;
use quick_xml::Reader;
use quick_xml::events::{BytesStart, Event};

use super::sparse::{Place, SparseCells};
use crate::grid::{Cell, Grid, MOST_COLUMNS};
use crate::headings::is_among;
use crate::{FileKind, SheetError, text};

const TITLES: &str = "caption h1 h2 h3 h4 h5 h6";
const MOST_SPANNED: u32 = 1000;

#[derive(Default)]
struct Page {
    cells: SparseCells,
    /// Where the next cell goes. A row has its tag's line, unless another row has taken that.
    next: Place,
    /// For each column, how many more rows a cell above takes up.
    spanned: Vec<u32>,
    /// The place and the source text of the cell that is being read.
    open: Option<(Place, String)>,
    /// The rows of the tables, since a span counts rows and not lines.
    rows: Vec<u32>,
    /// Each spanning cell's place in `rows`, its column, and how many rows and columns it takes.
    spans: Vec<(usize, u32, u32, u32)>,
    has_gap: bool,
}

pub fn grid(source: &str) -> Result<Grid, SheetError> {
    let mut page = Page::default();
    page.read(source)?;
    if page.rows.is_empty() {
        return Err(SheetError::NotASheet { kind: FileKind::Document });
    }
    for &(row, column, rows, columns) in &page.spans {
        let last_row = page.rows[(row + rows as usize).min(page.rows.len()) - 1];
        page.cells.merged.push(((page.rows[row], column), (last_row, column + columns - 1)));
    }
    page.cells.grid(false)
}

impl Page {
    fn read(&mut self, source: &str) -> Result<(), SheetError> {
        let lower_case = source.to_ascii_lowercase();
        let (mut at, mut line, mut counted) = (0, 0, 0);
        while let Some(length) = source[at..].find('<') {
            if let Some((_, text)) = &mut self.open {
                text.push_str(&source[at..at + length]);
            }
            at += length;
            // A lone `<` is text, and a script may hold anything, so each tag is read afresh.
            if !source[at + 1..]
                .starts_with(|next: char| next.is_ascii_alphabetic() || "/!?".contains(next))
            {
                at += 1;
                continue;
            }
            let mut reader = Reader::from_str(&lower_case[at..]);
            reader.config_mut().allow_unmatched_ends = true;
            let event = reader.read_event().or(Err(SheetError::DamagedFile {}))?;
            line += text::line_breaks(&source[counted..at]);
            (counted, at) = (at, at + (reader.buffer_position() as usize).max(1));
            match event {
                Event::Start(tag) if is_among("script style", tag.name().0) => {
                    let end = lower_case[at..].find(&format!("</{}", tag.name().0));
                    at = end.map_or(source.len(), |length| at + length);
                }
                Event::Start(tag) | Event::Empty(tag) => self.open(&tag, line)?,
                Event::End(tag) if is_among("td th tr table", tag.name().0) => self.close()?,
                Event::End(tag) if is_among(TITLES, tag.name().0) => self.close()?,
                _ => {}
            }
        }
        self.close()
    }

    fn open(&mut self, tag: &BytesStart, line: u32) -> Result<(), SheetError> {
        match tag.name().0 {
            "table" => {
                self.close()?;
                self.spanned.clear();
                self.has_gap = true;
            }
            "tr" => {
                self.begin_row(line)?;
                self.rows.push(self.next.0);
                self.spanned.iter_mut().for_each(|rows| *rows = rows.saturating_sub(1));
                while self.spanned.pop_if(|rows| *rows == 0).is_some() {}
            }
            "td" | "th" if !self.rows.is_empty() => self.begin_cell(tag)?,
            name if is_among(TITLES, name) && self.open.is_none() => {
                self.has_gap = true;
                self.begin_row(line)?;
                self.open = Some((self.next, String::new()));
            }
            "br" | "p" | "div" | "li" => self.open.iter_mut().for_each(|(_, text)| text.push(' ')),
            _ => {}
        }
        Ok(())
    }

    fn begin_row(&mut self, line: u32) -> Result<(), SheetError> {
        self.close()?;
        self.next = (line.max(self.next.0 + 1), 0);
        if std::mem::take(&mut self.has_gap) {
            self.cells.gaps.push(self.next.0);
        }
        self.cells.spend(self.spanned.len())
    }

    fn begin_cell(&mut self, tag: &BytesStart) -> Result<(), SheetError> {
        self.close()?;
        while self.spanned.get(self.next.1 as usize).is_some_and(|&rows| rows > 0) {
            self.next.1 += 1;
        }
        let span = |name: &str| {
            let mut attributes = tag.html_attributes();
            let found =
                attributes.with_checks(false).flatten().find(|attribute| attribute.key.0 == name);
            found
                .and_then(|found| text::whole_number(&found.value))
                .unwrap_or(1)
                .clamp(1, MOST_SPANNED)
        };
        let (rows, columns, column) = (span("rowspan"), span("colspan"), self.next.1);
        if rows > 1 || columns > 1 {
            self.spans.push((self.rows.len() - 1, column, rows, columns));
        }
        self.open = Some((self.next, String::new()));
        self.next.1 = (column + columns).min(MOST_COLUMNS as u32);
        self.spanned.resize(self.spanned.len().max(self.next.1 as usize), 0);
        self.spanned[column as usize..self.next.1 as usize].fill(rows);
        self.cells.spend(columns as usize)
    }

    fn close(&mut self) -> Result<(), SheetError> {
        let Some((place, source)) = self.open.take() else { return Ok(()) };
        self.cells.add(place, Cell::of(&tidy_name(&decode_html_entities(&source))))
    }
}
