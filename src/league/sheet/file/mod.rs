//! Turns a file of any kind into text, and has that read.

mod encoding;
mod error;
mod kind;
mod pinpal;
mod sqlite;
#[cfg(feature = "workbooks")]
mod workbook;

use std::borrow::Cow;

use encoding_rs::{Encoding, UTF_8};
use unicode_normalization::char::compose;

pub use self::error::{FileKind, SheetError};
pub(super) use self::kind::check_text;
use super::problem::quote;
use super::{MAX_SHEET_BYTES, Reading, SheetOptions};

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

/// A file's text, and how it was come by.
#[derive(Debug)]
pub(super) struct Decoded<'a> {
    pub text: Cow<'a, str>,
    pub encoding: &'static Encoding,
    /// Whether that may be the wrong encoding.
    pub doubtful: bool,
    /// Known where the text was made here, from a workbook or a database.
    pub separator: Option<u8>,
}

impl Decoded<'_> {
    fn made(text: String, separator: u8) -> Self {
        Self { text: text.into(), encoding: UTF_8, doubtful: false, separator: Some(separator) }
    }

    /// macOS saves accents as characters of their own. Whole NFC would also take apart letters that
    /// keyboards give, such as য়, and a name would no longer match the one that was typed.
    fn normalised(self) -> Self {
        if self.text.is_ascii() {
            return self;
        }
        let mut text = String::with_capacity(self.text.len());
        for letter in self.text.chars() {
            let joined = text.chars().next_back().and_then(|last| compose(last, letter));
            if joined.is_some() {
                text.pop();
            }
            text.push(joined.unwrap_or(letter));
        }
        Self { text: text.into(), ..self }
    }
}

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
    let decoded = match file {
        File::Text(text) => encoding::decoded(text.into(), UTF_8, asked.is_some()),
        File::Bytes(bytes) if bytes.len() > MAX_SHEET_BYTES as usize => {
            return Err(SheetError::SheetTooLarge { limit: MAX_SHEET_BYTES });
        }
        File::Bytes(ref bytes) => match (pinpal::database_in(bytes), kind::by_signature(bytes)) {
            (Some(database), _) => {
                let offset = |at| options.utc_offset.map_or_else(|| host.utc_offset(at), f64::from);
                Decoded::made(pinpal::to_text(database, &offset)?, b',')
            }
            #[cfg(feature = "workbooks")]
            (_, Some(FileKind::Workbook)) => return workbook::read(bytes, options, host),
            (_, Some(kind)) => return Err(SheetError::NotASheet { kind }),
            (None, None) => encoding::decode(bytes, asked),
        },
    };
    if let Some(tab) = &options.tab {
        return Err(SheetError::UnknownTab { tab: quote(tab), tabs: Vec::new() });
    }
    decoded.normalised().read(options, &mut |share| host.progress(share))
}
