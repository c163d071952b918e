//! Opens a workbook with `calamine`, once it is known to be of a size that can be read.

use std::io::Cursor;

use calamine::{Ods, OdsError, Reader, SheetType, SheetVisible, Xls, XlsError, XlsOptions, Xlsx};

use super::archive::Archive;
use super::grid::Grid;
use super::{DAMAGED, MOST_CELLS, MOST_UNPACKED_BYTES, TOO_MANY_CELLS, ods};
use crate::league::{FileKind, SheetError};

const LOCKED: SheetError = SheetError::PasswordProtected {};
const NO_WORKBOOK: SheetError = SheetError::NotASheet { kind: FileKind::Workbook };
const DOCUMENT: SheetError = SheetError::NotASheet { kind: FileKind::Document };
/// No workbook is as short as this, so a file that is has only the signature of one.
const TOO_SHORT: usize = 100;

pub(super) struct Book<'a> {
    format: Format<'a>,
    /// What the tabs that are still to be read may take up as text.
    bytes_left: usize,
}

enum Format<'a> {
    Xlsx(Box<Xlsx<Cursor<&'a [u8]>>>),
    Xls(Xls<Cursor<&'a [u8]>>),
    Ods(Ods<Cursor<&'a [u8]>>),
}

pub(super) struct Tab {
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
            Format::Xlsx(book) => book.sheets_metadata(),
            Format::Xls(book) => book.sheets_metadata(),
            Format::Ods(book) => book.sheets_metadata(),
        };
        let tab = |it: &calamine::Sheet| Tab {
            name: it.name.clone(),
            is_visible: it.visible == SheetVisible::Visible,
        };
        sheets.iter().filter(|sheet| sheet.typ == SheetType::WorkSheet).map(tab).collect()
    }

    pub fn text_of(&mut self, tab: &str) -> Result<String, SheetError> {
        let mut grid = Grid::new(&mut self.bytes_left);
        let range = match &mut self.format {
            Format::Xls(book) => book.worksheet_range(tab).or(Err(DAMAGED))?,
            Format::Ods(book) => book.worksheet_range(tab).or(Err(DAMAGED))?,
            Format::Xlsx(book) => {
                let mut cells = book.worksheet_cells_reader(tab).or(Err(DAMAGED))?;
                while let Some(cell) = cells.next_cell().or(Err(DAMAGED))? {
                    grid.add(cell.get_position(), &cell.get_value().clone().into())?;
                }
                return grid.into_text();
            }
        };
        let (top, left) = range.start().unwrap_or_default();
        for (row, column, value) in range.used_cells() {
            grid.add((top + row as u32, left + column as u32), value)?;
        }
        grid.into_text()
    }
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
        ods::check_size(&mut archive)?;
        return Ods::new(Cursor::new(bytes)).map(Format::Ods).map_err(|error| match error {
            OdsError::Password => LOCKED,
            OdsError::InvalidMime(_) => NO_WORKBOOK,
            _ => DAMAGED,
        });
    }
    let is_xlsx = archive.has("xl/workbook.xml");
    match Xlsx::new(Cursor::new(bytes)) {
        Ok(book) if !book.sheets_metadata().is_empty() => Ok(Format::Xlsx(Box::new(book))),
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
