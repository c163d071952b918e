//! Why a whole file is refused.

use serde::Serialize;

/// Why a whole file was refused. Each variant is a stable error code.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, thiserror::Error)]
#[cfg_attr(feature = "_typescript", derive(tsify::Tsify))]
#[serde(tag = "code", content = "details", rename_all = "kebab-case")]
#[non_exhaustive]
#[allow(missing_docs, reason = "each variant's summary explains its fields")]
pub enum SheetError {
    /// The file is longer than `limit` bytes.
    #[error("The file is larger than {} MB. Split it into smaller files.", .limit / 1_000_000)]
    SheetTooLarge { limit: u32 },
    /// The file holds more than `limit` games and problems.
    #[error("The file has more than {limit} rows. Split it into smaller files.")]
    TooManyRows { limit: u32 },
    /// The file is of a `kind` that holds no rows of text.
    #[error("{}", .kind.advice())]
    NotASheet { kind: FileKind },
    /// The `encoding` that was asked for is not one that can be read.
    #[error(
        "\"{encoding}\" is not a known encoding. Use one that browsers know, such as utf-8, windows-1256 or shift_jis."
    )]
    UnknownEncoding { encoding: String },
    /// The `tab` that was asked for is not among the file's `tabs`. Only a workbook has any.
    #[error("There is no tab \"{tab}\"{}", tab_advice(.tabs))]
    UnknownTab { tab: String, tabs: Vec<String> },
    /// A workbook unpacks to more than `limit` bytes.
    #[error("The workbook unpacks to more than {} MB. Save the tab with the games as CSV, and use that file.", .limit / 1_000_000)]
    WorkbookTooLarge { limit: u32 },
    /// A workbook's tabs span more than `limit` cells.
    #[error(
        "The workbook spans more than {limit} cells. Delete any that lie far from the table, or save its tab as CSV."
    )]
    TooManyCells { limit: u32 },
    /// A workbook is locked with a password.
    #[error("The workbook is locked with a password. Save a copy without one, and use that.")]
    PasswordProtected {},
    /// A workbook or a PinPal backup is cut short or broken.
    #[error("The file is damaged or cut short. Save or export it again, and use the new one.")]
    DamagedFile {},
    /// A role was set for a `column` that its `table` lacks, or for a table that the file lacks.
    #[error(
        "Table {table} has no column {column}. Both count from 0, as the result's tables list them."
    )]
    NoSuchColumn { table: u32, column: u32 },
}

/// What a file is, when it is no sheet.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "_typescript", derive(tsify::Tsify))]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum FileKind {
    /// A zip archive, or a spreadsheet program's own format that cannot be read.
    Workbook,
    /// A photo or a screenshot.
    Picture,
    /// A PDF, rich text, or a web page with no table.
    Document,
    /// JSON that is no list of flat records, such as a backup.
    Json,
    /// Anything else that is not text, and UTF-16 with no byte-order mark unless it is asked for.
    Binary,
    /// A SQLite database that is no PinPal backup.
    Database,
}

impl FileKind {
    fn advice(self) -> &'static str {
        match self {
            Self::Workbook => {
                "This is an archive, or a workbook that cannot be read as it is. Open it, save the sheet as CSV, and use that file."
            }
            Self::Database => {
                "This is a database that cannot be read as a PinPal backup. Export its games as CSV, and use that file."
            }
            Self::Picture => {
                "This is a picture. Type its games as text, such as Ana: X 7/ 9-, or use a CSV file."
            }
            Self::Document => {
                "This is a document, or a web page with no table. Copy its scores and paste them, or use a CSV file."
            }
            Self::Json => {
                "This JSON is no list of games. If it is a backup, restore it. Otherwise use a CSV file."
            }
            Self::Binary => {
                "This is not a text file, or is UTF-16 with no byte-order mark. Export the games as CSV, or give the encoding, such as utf-16le."
            }
        }
    }
}

fn tab_advice(tabs: &[String]) -> String {
    match tabs {
        [] => ", since this file is no workbook. Ask for none.".to_owned(),
        tabs => format!(". Choose one of these: {}.", tabs.join(", ")),
    }
}
