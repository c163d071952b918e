//! Opens a workbook with `calamine`, once it is known to be of a size that can be read.

use std::io::Cursor;

use calamine::{
    Data, DataRef, Ods, OdsError, Reader, SheetType, SheetVisible, Xls, XlsError, XlsOptions, Xlsx,
};

use super::archive::Archive;
use super::{DAMAGED, MOST_CELLS, MOST_UNPACKED_BYTES, TOO_LARGE, TOO_MANY_CELLS, ods, xlsx};
use crate::formats::sparse::{Place, SparseCells};
use crate::grid::{Cell, Grid, Kind};
use crate::{FileKind, SheetError, text};

const LOCKED: SheetError = SheetError::PasswordProtected {};
const NO_WORKBOOK: SheetError = SheetError::NotASheet { kind: FileKind::Workbook };
const DOCUMENT: SheetError = SheetError::NotASheet { kind: FileKind::Document };
/// No workbook is as short as this, so a file that is has only the signature of one.
pub const TOO_SHORT: usize = 100;
const MINUTES_A_DAY: f64 = 1440.0;

pub struct Book<'a> {
    format: Format<'a>,
    /// What the tabs that are still to be read may take up.
    bytes_left: usize,
}

enum Format<'a> {
    Xlsx(Box<Xlsx<Cursor<&'a [u8]>>>, xlsx::Parts<'a>),
    Xls(Xls<Cursor<&'a [u8]>>),
    /// With the merged regions and hidden rows of each tab.
    Ods(Ods<Cursor<&'a [u8]>>, Vec<(String, SparseCells)>),
}

pub struct Tab {
    pub name: String,
    pub is_visible: bool,
}

impl<'a> Book<'a> {
    pub fn open(bytes: &'a [u8]) -> Result<Self, SheetError> {
        if bytes.len() <= TOO_SHORT {
            return Err(NO_WORKBOOK);
        }
        let format = if bytes.starts_with(b"PK") { open_zip(bytes) } else { open_compound(bytes) }?;
        Ok(Self { format, bytes_left: MOST_UNPACKED_BYTES as usize })
    }

    /// Those that hold cells, and not a chart or a macro.
    pub fn tabs(&self) -> Vec<Tab> {
        let sheets = match &self.format {
            Format::Xlsx(book, _) => book.sheets_metadata(),
            Format::Xls(book) => book.sheets_metadata(),
            Format::Ods(book, _) => book.sheets_metadata(),
        };
        let tab = |sheet: &calamine::Sheet| Tab {
            name: sheet.name.clone(),
            is_visible: sheet.visible == SheetVisible::Visible,
        };
        sheets.iter().filter(|sheet| sheet.typ == SheetType::WorkSheet).map(tab).collect()
    }

    pub fn grid(&mut self, tab: &str) -> Result<Grid, SheetError> {
        let of_workbook = |error| match error {
            SheetError::SheetTooLarge { limit } => SheetError::WorkbookTooLarge { limit },
            error => error,
        };
        let mut cells = self.cells(tab).map_err(of_workbook)?;
        let grid = cells.grid(true).map_err(of_workbook);
        self.bytes_left = self.bytes_left.checked_sub(cells.bytes).ok_or(TOO_LARGE)?;
        grid
    }

    fn cells(&mut self, tab: &str) -> Result<SparseCells, SheetError> {
        let (range, mut cells) = match &mut self.format {
            Format::Xls(book) => {
                let regions = book.merge_cells_by_sheet_name(tab).unwrap_or_default();
                let mut cells = SparseCells::default();
                cells.merged = regions.iter().map(|region| (region.start, region.end)).collect();
                (book.worksheet_range(tab).or(Err(DAMAGED))?, cells)
            }
            Format::Ods(book, layouts) => {
                let layout = layouts.iter().find(|(name, _)| name == tab);
                let cells = layout.map(|(_, cells)| cells.clone()).unwrap_or_default();
                (book.worksheet_range(tab).or(Err(DAMAGED))?, cells)
            }
            Format::Xlsx(book, parts) => {
                let mut cells = parts.layout(tab)?;
                let mut reader = book.worksheet_cells_reader(tab).or(Err(DAMAGED))?;
                while let Some(cell) = reader.next_cell().or(Err(DAMAGED))? {
                    match cell.get_value() {
                        DataRef::Empty => {}
                        value => add(&mut cells, cell.get_position(), &value.clone().into())?,
                    }
                }
                return Ok(cells);
            }
        };
        let (top, left) = range.start().unwrap_or_default();
        for (row, column, value) in range.used_cells() {
            add(&mut cells, (top + row as u32, left + column as u32), value)?;
        }
        Ok(cells)
    }
}

fn add(cells: &mut SparseCells, place: Place, value: &Data) -> Result<(), SheetError> {
    let (text, kind) = match value {
        Data::String(text) => return cells.add(place, Cell::of(text::trim(text))),
        Data::Empty => return Ok(()),
        Data::Float(number) if number.fract() != 0.0 => {
            // To fifteen digits, as a spreadsheet shows it, so that a formula's 179.99999999999997 is 180.
            (format!("{number:.14e}").parse().unwrap_or(*number).to_string(), Kind::Number)
        }
        Data::Float(_) | Data::Int(_) => (value.to_string(), Kind::Number),
        Data::DateTime(time) if time.is_duration() || time.as_f64() < 1.0 => {
            let minutes = (time.as_f64() * MINUTES_A_DAY).round() as u64;
            (format!("{}:{:02}", minutes / 60, minutes % 60), Kind::Text)
        }
        Data::DateTime(moment) => {
            let (year, month, day, ..) = moment.to_ymd_hms_milli();
            (format!("{year:04}-{month:02}-{day:02}"), Kind::Date)
        }
        Data::DateTimeIso(moment) => (text::start_of(moment, 10).to_owned(), Kind::Date),
        Data::Error(error) => (error.to_string(), Kind::Error),
        Data::Bool(_) | Data::DurationIso(_) => (value.to_string(), Kind::Text),
    };
    cells.add(place, Cell::new(&text, kind))
}

fn open_zip(bytes: &[u8]) -> Result<Format<'_>, SheetError> {
    let mut archive = Archive::open(bytes)?;
    let is_ods = archive.has("content.xml");
    // A locked ods has this part in its place, if the whole of it is encrypted.
    if archive.has("encrypted-package") {
        return Err(LOCKED);
    }
    if archive.has("word/document.xml") {
        return Err(DOCUMENT);
    }
    if !is_ods && !archive.has("[Content_Types].xml") {
        return Err(NO_WORKBOOK);
    }
    archive.check_size()?;
    if is_ods {
        let layouts = ods::measure(&mut archive)?;
        return Ods::new(Cursor::new(bytes)).map(|book| Format::Ods(book, layouts)).map_err(
            |error| match error {
                OdsError::Password => LOCKED,
                OdsError::InvalidMime(_) => NO_WORKBOOK,
                _ => DAMAGED,
            },
        );
    }
    let is_xlsx = archive.has("xl/workbook.xml");
    match Xlsx::new(Cursor::new(bytes)) {
        Ok(book) if !book.sheets_metadata().is_empty() => {
            Ok(Format::Xlsx(Box::new(book), xlsx::Parts::of(archive)))
        }
        _ => Err(if is_xlsx { DAMAGED } else { NO_WORKBOOK }),
    }
}

/// The container of an xls, and also of an xlsx that has a password.
fn open_compound(bytes: &[u8]) -> Result<Format<'_>, SheetError> {
    let mut options = XlsOptions::default();
    options.max_cells = MOST_CELLS as usize;
    let book = Xls::new_with_options(Cursor::new(bytes), options);
    book.map(Format::Xls).map_err(|error| match error {
        XlsError::Password => LOCKED,
        XlsError::CellLimitExceeded { .. } => TOO_MANY_CELLS,
        _ if names_stream(bytes, "EncryptedPackage") => LOCKED,
        _ if names_stream(bytes, "WordDocument") => DOCUMENT,
        _ => DAMAGED,
    })
}

fn names_stream(container: &[u8], name: &str) -> bool {
    let name: Vec<u8> = name.encode_utf16().flat_map(u16::to_le_bytes).collect();
    container.windows(name.len()).any(|window| window == name)
}
