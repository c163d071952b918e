//! Measures an ods before it is opened, since a few bytes of one can repeat a cell a billion times.
//! On the way it notes the merged regions and hidden rows, which `calamine` leaves out.

use std::io::{BufReader, Read};

use quick_xml::Reader;
use quick_xml::events::{BytesStart, Event};

use super::archive::Archive;
use super::{DAMAGED, MOST_CELLS, MOST_UNPACKED_BYTES, TOO_LARGE, TOO_MANY_CELLS, attribute};
use crate::SheetError;
use crate::formats::sparse::SparseCells;

const TABLE: &str = "table:table";
const ROW: &str = "table:table-row";
const CELLS: [&str; 2] = ["table:table-cell", "table:covered-table-cell"];

pub fn measure(archive: &mut Archive) -> Result<Vec<(String, SparseCells)>, SheetError> {
    let mut manifest = Vec::new();
    archive.part("META-INF/manifest.xml")?.read_to_end(&mut manifest).or(Err(DAMAGED))?;
    if String::from_utf8_lossy(&manifest).contains("<manifest:encryption-data") {
        return Err(SheetError::PasswordProtected {});
    }

    let mut reader = Reader::from_reader(BufReader::new(archive.part("content.xml")?));
    reader.config_mut().expand_empty_elements = true;
    let (mut extent, mut buffer) = (Extent::default(), Vec::new());
    loop {
        buffer.clear();
        match reader.read_event_into(&mut buffer).or(Err(DAMAGED))? {
            Event::Start(element) => extent.open(&element)?,
            Event::End(element) => extent.close(element.name().0)?,
            Event::Text(text) => extent.add_text(text.len() as u64),
            Event::GeneralRef(_) => extent.add_text(4),
            Event::Eof => return Ok(extent.tabs),
            _ => {}
        }
    }
}

/// What the tabs so far come to, once every repeat is written out.
#[derive(Default)]
struct Extent {
    cells_of_earlier_tabs: u64,
    text_bytes: u64,
    /// As far as the last row and the last column of this tab that hold anything.
    height: u64,
    width: u64,
    /// How far the repeats of the present row and cell reach.
    row_end: u64,
    column_end: u64,
    row_repeats: u64,
    cell: Option<Cell>,
    tabs: Vec<(String, SparseCells)>,
}

struct Cell {
    repeats: u64,
    bytes: u64,
    is_filled: bool,
}

impl Extent {
    fn open(&mut self, element: &BytesStart) -> Result<(), SheetError> {
        match element.name().0 {
            name if self.cell.is_some() && is_layout(name) => return Err(DAMAGED),
            TABLE => self
                .tabs
                .push((attribute(element, "name").unwrap_or_default(), SparseCells::default())),
            ROW => {
                self.row_repeats = count(element, "table:number-rows-repeated")?;
                (self.row_end, self.column_end) = (self.row_end + self.row_repeats, 0);
                let is_hidden =
                    attribute(element, "visibility").is_some_and(|state| state != "visible");
                if let Some((_, tab)) = self.tabs.last_mut().filter(|_| is_hidden) {
                    tab.hidden_rows
                        .push((self.row_end - self.row_repeats) as u32..=(self.row_end - 1) as u32);
                }
            }
            name if CELLS.contains(&name) => {
                let repeats = count(element, "table:number-columns-repeated")?;
                let rows = count(element, "table:number-rows-spanned")?;
                let columns = count(element, "table:number-columns-spanned")?;
                if let Some((_, tab)) = self.tabs.last_mut().filter(|_| rows > 1 || columns > 1) {
                    let (row, column) = (self.row_end.saturating_sub(1), self.column_end);
                    let last = ((row + rows - 1) as u32, (column + columns - 1) as u32);
                    tab.merged.push(((row as u32, column as u32), last));
                }
                self.column_end += repeats;
                let mut cell = Cell { repeats, bytes: 0, is_filled: false };
                for attribute in element.attributes().with_checks(false) {
                    let attribute = attribute.or(Err(DAMAGED))?;
                    if attribute.key.0.contains("value") || attribute.key.0 == "table:formula" {
                        cell.is_filled = true;
                        cell.bytes += attribute.value.len() as u64;
                    }
                }
                self.cell = Some(cell);
            }
            "text:s" => self.add_text(count(element, "text:c")?),
            _ => self.add_text(1),
        }
        Ok(())
    }

    fn add_text(&mut self, bytes: u64) {
        if let Some(cell) = &mut self.cell {
            cell.bytes += bytes;
        }
    }

    fn close(&mut self, name: &str) -> Result<(), SheetError> {
        if name == TABLE {
            self.cells_of_earlier_tabs = self.cells();
            (self.height, self.width, self.row_end) = (0, 0, 0);
        }
        let Some(cell) = self.cell.take_if(|_| CELLS.contains(&name)) else { return Ok(()) };
        if cell.is_filled {
            (self.height, self.width) = (self.row_end, self.width.max(self.column_end));
            let bytes = cell.bytes.saturating_mul(cell.repeats * self.row_repeats);
            self.text_bytes = self.text_bytes.saturating_add(bytes);
        }
        if self.cells() > MOST_CELLS.into() {
            Err(TOO_MANY_CELLS)
        } else if self.text_bytes > MOST_UNPACKED_BYTES.into() {
            Err(TOO_LARGE)
        } else {
            Ok(())
        }
    }

    fn cells(&self) -> u64 {
        self.height.saturating_mul(self.width).saturating_add(self.cells_of_earlier_tabs)
    }
}

fn is_layout(name: &str) -> bool {
    name == TABLE || name == ROW || CELLS.contains(&name)
}

/// From 1 to a number that is past every limit, but cannot overflow.
fn count(element: &BytesStart, name: &str) -> Result<u64, SheetError> {
    let Some(attribute) = element.try_get_attribute(name).or(Err(DAMAGED))? else { return Ok(1) };
    Ok(attribute.value.parse::<u64>().or(Err(DAMAGED))?.clamp(1, u32::MAX.into()))
}
