//! Turns a file of any kind into a grid, and has that read.

pub mod delimited;
mod diary;
mod encoding;
mod html;
mod json;
mod keyed;
mod kind;
mod pinpal;
pub mod plain;
mod spaced;
mod sparse;
mod sqlite;
#[cfg(feature = "workbooks")]
mod workbook;

use std::borrow::Cow;

use encoding_rs::UTF_8;

pub use self::delimited::split_line;
use self::encoding::Decoded;
use crate::problem::quote;
use crate::{FileKind, MAX_SHEET_BYTES, Reading, RowCause, SheetError, SheetOptions, text};

/// A file's contents.
#[derive(Debug)]
pub enum File<'a> {
    /// Text that needs no decoding.
    Text(String),
    /// Text in any encoding, a workbook or a PinPal backup.
    Bytes(Cow<'a, [u8]>),
}

/// What the program around the reader knows, or wants to hear.
pub trait Host {
    /// Is told, now and then, the share of the text that has been read.
    fn progress(&mut self, _share: f64) {}

    /// The minutes by which clocks were ahead of UTC at an instant.
    fn utc_offset(&self, _unix_seconds: f64) -> f64 {
        0.0
    }
}

impl Host for () {}

/// Reads a file of any kind.
///
/// # Errors
/// As [`read_sheet`](super::read_sheet).
pub fn read_file(
    file: File,
    options: &SheetOptions,
    host: &mut dyn Host,
) -> Result<Reading, SheetError> {
    let asked = options.encoding.as_deref().map(encoding::named).transpose()?;
    let without_tab = || match &options.tab {
        Some(tab) => Err(SheetError::UnknownTab { tab: quote(tab), tabs: Vec::new() }),
        None => Ok(()),
    };
    let decoded = match file {
        File::Text(text) => encoding::decoded(text.into(), UTF_8, asked.is_some()),
        File::Bytes(bytes) if bytes.len() > MAX_SHEET_BYTES as usize => {
            return Err(SheetError::SheetTooLarge { limit: MAX_SHEET_BYTES });
        }
        File::Bytes(ref bytes) => match (pinpal::database_in(bytes), kind::by_signature(bytes)) {
            (Some(database), _) => {
                without_tab()?;
                let offset = |at| options.utc_offset.map_or_else(|| host.utc_offset(at), f64::from);
                let grid = pinpal::grid(database, &offset)?;
                return Reading::of(&grid, options, &mut |share| host.progress(share));
            }
            #[cfg(feature = "workbooks")]
            (_, Some(FileKind::Workbook)) => return workbook::read(bytes, options, host),
            (_, Some(kind)) => return Err(SheetError::NotASheet { kind }),
            (None, None) => encoding::decode(bytes, asked),
        },
    };
    without_tab()?;
    read_text(decoded, options, host)
}

fn read_text(
    Decoded { text, encoding, is_doubtful }: Decoded,
    options: &SheetOptions,
    host: &mut dyn Host,
) -> Result<Reading, SheetError> {
    let text = encoding::composed(text);
    let text = text.trim_start_matches('\u{feff}');
    let grid = match kind::of_text(text) {
        None => keyed::grid(text).unwrap_or_else(|| plain::grid(text, options)),
        Some(FileKind::Document) => html::grid(text)?,
        Some(FileKind::Json) => json::grid(text)?,
        Some(kind) => return Err(SheetError::NotASheet { kind }),
    };
    let mut reading = Reading::of(&grid, options, &mut |share| host.progress(share))?;
    reading.outline.encoding = encoding.name().to_ascii_lowercase();
    if is_doubtful {
        let odd = text.find('\u{fffd}').or_else(|| text.find(|c: char| !c.is_ascii()));
        let line = 1 + text::line_breaks(&text[..odd.unwrap_or(0)]);
        let encoding = reading.outline.encoding.clone();
        reading.report(RowCause::DoubtfulEncoding { encoding }, line);
    }
    Ok(reading)
}
