//! Reads the sheets that bowlers keep, and writes one that survives a spreadsheet.
//!
//! Bytes become text (`file`), and text a `grid` of cells. The grid's headers part it into `tables`,
//! whose `columns` are judged by their headings, their contents and their arithmetic. A `walk` then
//! reads each `row`, and the `reading` gathers what they give.
//!
//! Only what `league` exports is promised.

mod captions;
mod cell;
mod columns;
mod date_order;
mod dates;
mod export;
mod file;
mod grid;
mod outline;
mod parting;
mod problem;
mod reading;
mod row;
mod summary;
mod tables;
mod walk;

use serde::{Deserialize, Serialize};

pub use self::dates::{DateOrder, read_day};
pub use self::export::{SheetRow, csv_field, write_sheet};
use self::file::Decoded;
pub use self::file::{File, FileKind, Host, SheetError, read_file};
pub use self::grid::split_line;
use self::grid::{Grid, Parting};
pub use self::outline::{ColumnChoice, ColumnRole, SampleRow, SheetColumn, SheetTable};
pub use self::problem::{ProblemCause, RowCause, SheetProblem};
pub use self::reading::Reading;
use crate::bowling::{Ball, Rules};
use crate::calendar::Day;

/// The largest file that is read, in bytes.
pub const MAX_SHEET_BYTES: u32 = 32_000_000;
/// The most games and problems that one file may give.
pub const MAX_SHEET_ROWS: u32 = 1_000_000;

/// What a file cannot always say for itself.
#[derive(Clone, Debug, Default, PartialEq, Eq, Deserialize)]
#[cfg_attr(feature = "_typescript", derive(tsify::Tsify))]
#[serde(default, deny_unknown_fields, rename_all = "camelCase")]
#[non_exhaustive]
pub struct SheetOptions {
    /// Which of day and month comes first. Without it, the file's dates must settle that.
    pub date_order: Option<DateOrder>,
    /// Such as `windows-1256`, for bytes with no byte-order mark. Without it, it is worked out.
    pub encoding: Option<String>,
    /// The rules of each row that names none.
    pub rules: Option<Rules>,
    /// What some columns hold. The others are worked out, and no table named here is in doubt.
    pub columns: Vec<ColumnChoice>,
    /// The name of a workbook's tab. Without it, the first that has games is read.
    pub tab: Option<String>,
    /// As `YYYY-MM-DD`. A later date in the file is reported.
    #[cfg_attr(feature = "_typescript", tsify(type = "string | null"))]
    pub today: Option<Day>,
    /// The minutes by which clocks are ahead of UTC, for a PinPal backup's days. Without it,
    /// JavaScript uses the device's zone, and Rust uses UTC.
    pub utc_offset: Option<i16>,
}

/// What a file holds.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "_typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct Sheet {
    /// The whole games, in the file's order.
    pub games: Vec<SheetGame>,
    /// Every row that was left out or is in doubt, in the file's order.
    pub problems: Vec<SheetProblem>,
    /// The lines above the table that hold no game.
    pub title_lines: Vec<u32>,
    /// The headings that were not understood.
    pub unused_columns: Vec<String>,
    /// The encoding that the file was read in.
    pub encoding: String,
    /// The order that dates such as `01/02/2024` were read in, if there were any.
    pub date_order: Option<DateOrder>,
    /// Each order that those dates can be read in.
    pub date_orders: Vec<DateOrder>,
    /// What each column was taken for.
    pub tables: Vec<SheetTable>,
    /// The names of a workbook's tabs.
    pub tabs: Vec<String>,
    /// The one that was read.
    pub tab: Option<String>,
}

/// A whole game from a [`Sheet`].
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "_typescript", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct SheetGame {
    /// The bowler, under the first of their spellings in the file.
    pub bowler: Option<String>,
    /// The day, as `YYYY-MM-DD` in the Gregorian calendar.
    pub date: Option<String>,
    /// The line on which its row starts, from 1.
    pub line: u32,
    /// What its balls score, or the recorded total if it has none.
    pub total: u16,
    /// Its balls, unless the row has only a total.
    pub balls: Option<Vec<Ball>>,
    /// A league's name or the like.
    pub label: Option<String>,
    /// The handicap that it was bowled with.
    pub handicap: Option<u16>,
    /// The rules that it was read under.
    pub rules: Rules,
    /// Who bowled each of the ten frames of a Baker game. It then has no `bowler`.
    pub baker: Option<Vec<String>>,
    /// What a bowler's games share if the file says that they were bowled together.
    pub series: Option<u32>,
    /// Its place in its series, from 1, if the file says.
    pub number: Option<u8>,
    /// The bowler's team.
    pub team: Option<String>,
    /// The bowling centre.
    pub centre: Option<String>,
    /// The lanes, as written.
    pub lanes: Option<String>,
    /// The oil pattern.
    pub oil: Option<String>,
    /// The ball that was used.
    pub ball: Option<String>,
    /// A note.
    pub note: Option<String>,
}

/// Reads a file's games. A bad row is reported, and the good ones still come in.
///
/// ```
/// use pins_and_paws::league::{SheetOptions, read_sheet};
///
/// let file = "Name;Date;Game\nAna;15/02/2024;X 7/ 9- X -8 8/ -6 X X X81\nBo;;X 7/";
/// let sheet = read_sheet(file, &SheetOptions::default())?;
/// assert_eq!((sheet.games[0].total, sheet.games[0].date.as_deref()), (167, Some("2024-02-15")));
/// assert_eq!((sheet.problems[0].line, sheet.problems[0].skipped), (3, true));
/// # Ok::<(), pins_and_paws::league::SheetError>(())
/// ```
///
/// # Errors
/// If the file is too large, damaged, locked or no sheet, or the encoding or tab asked for is unknown.
pub fn read_sheet(file: impl AsRef<[u8]>, options: &SheetOptions) -> Result<Sheet, SheetError> {
    read_file(File::Bytes(file.as_ref().into()), options, &mut ()).map(Reading::into_sheet)
}

impl Decoded<'_> {
    /// Reads the games, and now and then tells `progress` the share of the text that is done.
    ///
    /// # Errors
    /// If the text is no sheet, or has too many rows.
    pub fn read(
        &self,
        options: &SheetOptions,
        progress: &mut dyn FnMut(f64),
    ) -> Result<Reading, SheetError> {
        let text = self.text.trim_start_matches('\u{feff}');
        file::check_text(text)?;
        let grid = match self.separator {
            Some(separator) => Grid::of(text, Parting::Separator(separator), usize::MAX),
            None => {
                let text = parting::with_plain_separators(text);
                Grid::of(&text, parting::find(&text, options), usize::MAX)
            }
        };
        let mut reading = Reading::of(&grid, options, progress)?;
        reading.outline.encoding = self.encoding.name().to_ascii_lowercase();
        if self.doubtful {
            let odd = text.find('\u{fffd}').or_else(|| text.find(|c: char| !c.is_ascii()));
            let line = 1 + grid::line_breaks(&text[..odd.unwrap_or(0)]);
            let encoding = reading.outline.encoding.clone();
            reading.report(RowCause::DoubtfulEncoding { encoding }, line, false);
        }
        Ok(reading)
    }
}
