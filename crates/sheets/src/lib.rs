//! Reads the sheets that bowlers keep, and writes one that survives a spreadsheet.
//!
//! A format turns a file into a grid of typed cells, which its headers cut into tables. Each layout
//! proposes a reading of a table, with its proof, and the best is read. A reading that nothing
//! proves comes with the problem `unsure-layout`.

mod dates;
mod error;
mod export;
mod formats;
mod grid;
mod headings;
mod layouts;
mod outline;
mod problem;
mod reading;
mod roster;
mod rows;
mod sheet;
mod tables;
mod text;

pub use self::dates::DateOrder;
pub use self::error::{FileKind, SheetError};
pub use self::outline::{ColumnChoice, ColumnRole, SampleRow, SheetColumn, SheetTable};
pub use self::problem::{ProblemCause, RowCause, SheetProblem};
pub use self::roster::{UnreadRoster, read_roster};
pub use self::sheet::{Sheet, SheetGame, SheetOptions};
// The rest serves this repository's own crates, and promises nothing.
#[doc(hidden)]
pub use self::{
    dates::read_day,
    export::{SheetRow, write_sheet, write_table},
    formats::{File, Host, read_file, split_line},
    reading::Reading,
    roster::{ListedEntrant, read_entrants},
};

/// The largest file that is read, in bytes.
pub const MAX_SHEET_BYTES: u32 = 32_000_000;
/// The most games and problems that one file may give.
pub const MAX_SHEET_ROWS: u32 = 1_000_000;

/// Reads a file's games. A bad row is reported, and the good ones still come in.
///
/// ```
/// use pins_and_paws_sheets::{SheetOptions, read_sheet};
///
/// let file = "Name;Date;Game\nAna;15/02/2024;X 7/ 9- X -8 8/ -6 X X X81\nBo;;X 7/";
/// let sheet = read_sheet(file, &SheetOptions::default())?;
/// assert_eq!((sheet.games[0].total, sheet.games[0].date.as_deref()), (167, Some("2024-02-15")));
/// assert_eq!((sheet.problems[0].line, sheet.problems[0].skipped), (3, true));
/// # Ok::<(), pins_and_paws_sheets::SheetError>(())
/// ```
///
/// # Errors
/// If the file is too large, damaged, locked or no sheet, or the encoding or tab asked for is unknown.
pub fn read_sheet(file: impl AsRef<[u8]>, options: &SheetOptions) -> Result<Sheet, SheetError> {
    read_file(File::Bytes(file.as_ref().into()), options, &mut ()).map(Reading::into_sheet)
}
