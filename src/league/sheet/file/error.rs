//! Why a whole file is refused.

use std::fmt;

use serde::Serialize;

/// Why a whole file was refused. Each variant is a stable error code.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "_typescript", derive(tsify::Tsify))]
#[serde(tag = "code", content = "details", rename_all = "kebab-case")]
#[non_exhaustive]
#[allow(missing_docs, reason = "each variant's summary explains its fields")]
pub enum SheetError {
    /// The file is longer than `limit` bytes.
    SheetTooLarge { limit: u32 },
    /// The file holds more than `limit` games and problems.
    TooManyRows { limit: u32 },
    /// The file is of a `kind` that holds no rows of text.
    NotASheet { kind: FileKind },
    /// The `encoding` that was asked for is not one that can be read.
    UnknownEncoding { encoding: String },
}

/// What a file is, when it is no sheet.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "_typescript", derive(tsify::Tsify))]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum FileKind {
    /// A spreadsheet program's own format, or a zip archive.
    Workbook,
    /// A photo or a screenshot.
    Picture,
    /// A PDF, a web page or rich text.
    Document,
    /// JSON, such as a backup.
    Json,
    /// Anything else that is not text.
    Binary,
}

impl fmt::Display for SheetError {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::SheetTooLarge { limit } => {
                write!(f, "The file is larger than {} MB. Split it into smaller files.", limit / 1_000_000)
            }
            Self::TooManyRows { limit } => write!(f, "The file has more than {limit} rows. Split it into smaller files."),
            Self::UnknownEncoding { encoding } => write!(
                f,
                "\"{encoding}\" is not a known encoding. Use utf-8, utf-16le, utf-16be, windows-874 or windows-1250 to windows-1258."
            ),
            Self::NotASheet { kind } => f.write_str(match kind {
                FileKind::Workbook => "This is a workbook or an archive. Open it, save the sheet as CSV, and use that file.",
                FileKind::Picture => "This is a picture. Type its games as text, such as Ana: X 7/ 9-, or use a CSV file.",
                FileKind::Document => "This is a document or a web page. Copy its table and paste that, or use a CSV file.",
                FileKind::Json => "This is JSON, not a sheet. If it is a backup, restore it. Otherwise use a CSV file.",
                FileKind::Binary => "This is not a text file. Export the games as CSV, and use that file.",
            }),
        }
    }
}

impl std::error::Error for SheetError {}
