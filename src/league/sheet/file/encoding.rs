//! Turns a file's bytes into text, and tells apart the files that hold none.

use std::borrow::Cow;

use yore::code_pages as pages;

use super::{FileKind, SheetError};
use crate::league::sheet::MAX_SHEET_BYTES;
use crate::league::sheet::problem::quote;

/// How much of a file's start decides what kind of file it is.
const SAMPLE: usize = 4096;
const UTF_8: &str = "utf-8";
const UTF_16LE: &str = "utf-16le";
const UTF_16BE: &str = "utf-16be";
const WESTERN: &str = "windows-1252";
const CYRILLIC: &str = "windows-1251";
const ARABIC: &str = "windows-1256";

type CodePage = fn(u8) -> Option<char>;

const CODE_PAGES: [(&str, CodePage); 10] = [
    ("windows-874", |byte| pages::CP874.decode_byte(byte)),
    ("windows-1250", |byte| Some(pages::CP1250.decode_byte(byte))),
    (CYRILLIC, |byte| Some(pages::CP1251.decode_byte(byte))),
    (WESTERN, |byte| Some(pages::CP1252.decode_byte(byte))),
    ("windows-1253", |byte| pages::CP1253.decode_byte(byte)),
    ("windows-1254", |byte| Some(pages::CP1254.decode_byte(byte))),
    ("windows-1255", |byte| pages::CP1255.decode_byte(byte)),
    (ARABIC, |byte| Some(pages::CP1256.decode_byte(byte))),
    ("windows-1257", |byte| pages::CP1257.decode_byte(byte)),
    ("windows-1258", |byte| Some(pages::CP1258.decode_byte(byte))),
];

const SIGNATURES: [(usize, &[u8], FileKind); 10] = [
    (0, b"PK\x03\x04", FileKind::Workbook),
    (0, b"\xd0\xcf\x11\xe0", FileKind::Workbook),
    (0, b"\x89PNG", FileKind::Picture),
    (0, b"\xff\xd8\xff", FileKind::Picture),
    (0, b"GIF87a", FileKind::Picture),
    (0, b"GIF89a", FileKind::Picture),
    (8, b"WEBPVP8", FileKind::Picture),
    (3, b"\x18ftyp", FileKind::Picture),
    (4, b"ftypheic", FileKind::Picture),
    (0, b"%PDF-", FileKind::Document),
];

/// A file's text, and how it was read.
#[derive(Debug)]
pub struct Decoded<'a> {
    /// The text, with its byte-order mark if it has one.
    pub text: Cow<'a, str>,
    pub(in crate::league::sheet) encoding: &'static str,
    /// Whether the bytes fit that encoding badly.
    pub(in crate::league::sheet) doubtful: bool,
    /// Known where the text was made here, from a workbook or a database.
    pub separator: Option<u8>,
}

impl<'a> Decoded<'a> {
    /// Text that needs no decoding.
    ///
    /// # Errors
    /// If the encoding `asked` for is unknown, though it is not needed.
    pub fn from_text(text: String, asked: Option<&str>) -> Result<Self, SheetError> {
        asked.map(encoding_named).transpose()?;
        Ok(Self {
            doubtful: text.contains('\u{fffd}'),
            text: text.into(),
            encoding: UTF_8,
            separator: None,
        })
    }

    /// A byte-order mark outranks `asked`, which outranks a guess.
    ///
    /// # Errors
    /// If the file is too large or is no text, or the encoding `asked` for is unknown.
    pub fn from_bytes(bytes: &'a [u8], asked: Option<&str>) -> Result<Self, SheetError> {
        let asked = asked.map(encoding_named).transpose()?;
        if bytes.len() > MAX_SHEET_BYTES as usize {
            return Err(SheetError::SheetTooLarge { limit: MAX_SHEET_BYTES });
        }
        check_signature(bytes)?;
        let (encoding, doubtful) = match (bytes, asked) {
            ([0xef, 0xbb, 0xbf, ..], _) => (UTF_8, false),
            ([0xff, 0xfe, ..], _) => (UTF_16LE, false),
            ([0xfe, 0xff, ..], _) => (UTF_16BE, false),
            (_, Some(asked)) => (asked, false),
            _ => guess(bytes),
        };
        let text = match encoding {
            UTF_16LE => from_utf_16(bytes, u16::from_le_bytes).into(),
            UTF_16BE => from_utf_16(bytes, u16::from_be_bytes).into(),
            _ => match CODE_PAGES.iter().find(|(name, _)| *name == encoding) {
                Some((_, page)) => {
                    bytes.iter().map(|&byte| page(byte).unwrap_or('\u{fffd}')).collect()
                }
                None => String::from_utf8_lossy(bytes),
            },
        };
        Ok(Self {
            doubtful: doubtful || text.contains('\u{fffd}'),
            text,
            encoding,
            separator: None,
        })
    }
}

/// Refuses text that is no sheet. A caller may have decoded a workbook or a picture as text.
pub(in crate::league::sheet) fn check_text(text: &str) -> Result<(), SheetError> {
    check_signature(text.as_bytes())?;
    let start: String = text.trim_start().chars().take(SAMPLE).collect();
    let opening: String = start.chars().filter(|c| !c.is_whitespace()).take(9).collect();
    let opens_with =
        |marks: &[&str]| marks.iter().any(|mark| opening.to_ascii_lowercase().starts_with(mark));
    let controls = start.chars().filter(|c| c.is_control() && !c.is_whitespace()).count();
    let kind = if start.starts_with("\u{fffd}PNG") {
        FileKind::Picture
    } else if controls > 8 && controls * 16 > start.chars().count() {
        FileKind::Binary
    } else if opens_with(&["<?xml", "<!doctype", "<html", "<table", "<svg", "{\\rtf"]) {
        FileKind::Document
    } else if opens_with(&["{\"", "[{"]) {
        FileKind::Json
    } else {
        return Ok(());
    };
    Err(SheetError::NotASheet { kind })
}

fn encoding_named(label: &str) -> Result<&'static str, SheetError> {
    let plain = label.to_ascii_lowercase().replace(['-', '_', ' '], "");
    let number = ["windows", "cp", "win"].iter().find_map(|prefix| plain.strip_prefix(prefix));
    match plain.as_str() {
        "utf8" => Some(UTF_8),
        "utf16" | "utf16le" => Some(UTF_16LE),
        "utf16be" => Some(UTF_16BE),
        "latin1" | "iso88591" | "ascii" | "usascii" => Some(WESTERN),
        _ => CODE_PAGES
            .iter()
            .map(|(name, _)| *name)
            .find(|name| name.strip_prefix("windows-") == number),
    }
    .ok_or_else(|| SheetError::UnknownEncoding { encoding: quote(label) })
}

fn check_signature(bytes: &[u8]) -> Result<(), SheetError> {
    let matches = |at: usize, mark| bytes.get(at..).is_some_and(|rest| rest.starts_with(mark));
    match SIGNATURES.iter().find(|(at, mark, _)| matches(*at, mark)) {
        Some(&(.., kind)) => Err(SheetError::NotASheet { kind }),
        None => Ok(()),
    }
}

fn from_utf_16(bytes: &[u8], unit: fn([u8; 2]) -> u16) -> String {
    let units = bytes.chunks(2).map(|pair| pair.try_into().map_or(0xfffd, unit));
    char::decode_utf16(units).map(|decoded| decoded.unwrap_or('\u{fffd}')).collect()
}

/// The likeliest encoding, and whether it is in doubt.
fn guess(bytes: &[u8]) -> (&'static str, bool) {
    let sample = &bytes[..bytes.len().min(SAMPLE)];
    // The upper byte of a UTF-16 unit is 0 for Latin text and 6 for Persian.
    let upper_bytes_from = |first: usize| {
        let upper = sample.iter().skip(first).step_by(2).filter(|byte| matches!(byte, 0 | 6));
        upper.count() * 4 > sample.len()
    };
    match (upper_bytes_from(0), upper_bytes_from(1)) {
        (true, false) => return (UTF_16BE, false),
        (false, true) => return (UTF_16LE, false),
        _ => {}
    }
    let (mut valid, mut invalid) = (0, 0);
    for chunk in bytes.utf8_chunks() {
        valid += chunk.valid().bytes().filter(|&byte| byte >= 0xc0).count();
        invalid += chunk.invalid().len();
    }
    if valid >= invalid { (UTF_8, false) } else { guess_code_page(bytes) }
}

/// Latin words have a few accented letters among plain ones. Other scripts have no plain letters.
fn guess_code_page(bytes: &[u8]) -> (&'static str, bool) {
    let (mut latin, mut other, mut not_arabic, mut not_western) = (0, 0, 0, 0);
    for word in bytes.split(|byte| byte.is_ascii() && !byte.is_ascii_alphabetic()) {
        let high = || word.iter().copied().filter(|byte| !byte.is_ascii());
        if word.len() < 2 || word.iter().any(u8::is_ascii) {
            latin += high().count();
            not_western += high()
                .filter(|byte| b"\x8c\x9c\x9f\xa3\xa5\xaf\xb3\xb9\xbf".contains(byte))
                .count();
        } else {
            other += word.len();
            let in_arabic = |c| matches!(c, '\u{621}'..='\u{64a}' | '\u{679}'..='\u{6d2}' | '،' | '\u{a0}' | '\u{200c}');
            not_arabic +=
                high().filter(|&byte| !in_arabic(pages::CP1256.decode_byte(byte))).count();
        }
    }
    if latin > other {
        (WESTERN, not_western > 0 || other > 0)
    } else if not_arabic * 6 > other {
        (CYRILLIC, true)
    } else {
        (ARABIC, not_arabic * 20 > other)
    }
}
