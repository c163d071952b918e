//! Tells what kind of file it is, where it is not plain text.

use crate::FileKind;

/// How many characters of a file's start decide what kind of file it is.
const SAMPLE: usize = 4096;

const MARKUP: [&str; 12] = [
    "<?xml", "<!", "<html", "<head", "<meta", "<style", "<body", "<div", "<h1", "<table", "<svg",
    "{\\rtf",
];

const SIGNATURES: [(usize, &[u8], FileKind); 11] = [
    (0, b"PK\x03\x04", FileKind::Workbook),
    (0, b"\xd0\xcf\x11\xe0", FileKind::Workbook),
    (0, b"\x89PNG", FileKind::Picture),
    (0, b"\xff\xd8\xff", FileKind::Picture),
    (0, b"GIF87a", FileKind::Picture),
    (0, b"GIF89a", FileKind::Picture),
    (8, b"WEBPVP8", FileKind::Picture),
    (3, b"\x18ftyp", FileKind::Picture),
    (4, b"ftypheic", FileKind::Picture),
    (0, b"SQLite format 3\0", FileKind::Database),
    (0, b"%PDF-", FileKind::Document),
];

pub fn by_signature(bytes: &[u8]) -> Option<FileKind> {
    let matches = |at: usize, mark| bytes.get(at..).is_some_and(|rest| rest.starts_with(mark));
    SIGNATURES.iter().find(|(at, mark, _)| matches(*at, mark)).map(|&(.., kind)| kind)
}

/// A caller may have decoded a workbook or a picture as text.
pub fn of_text(text: &str) -> Option<FileKind> {
    let start: String = text.trim_start().chars().take(SAMPLE).collect();
    // What is copied from a chat comes in a fence, or after a comment.
    let lines = start
        .lines()
        .skip_while(|line| ["```", "//", "#"].iter().any(|mark| line.starts_with(mark)));
    let opening: String =
        lines.flat_map(str::chars).filter(|c| !c.is_whitespace()).take(9).collect();
    let opens_with =
        |marks: &[&str]| marks.iter().any(|mark| opening.to_ascii_lowercase().starts_with(mark));
    let controls = start.chars().filter(|c| c.is_control() && !c.is_whitespace()).count();
    // UTF-16 that is read as anything else has a zero beside each digit. Zeros at the end are padding.
    let zeros = start.trim_end_matches('\0').matches('\0').count();
    let length = start.chars().count();
    let kind = if let Some(kind) = by_signature(text.as_bytes()) {
        kind
    } else if start.starts_with("\u{fffd}PNG") {
        FileKind::Picture
    } else if controls > 8 && controls * 16 > length || zeros > 8 || zeros * 16 > length {
        FileKind::Binary
    } else if opens_with(&MARKUP)
        || opens_with(&["<"]) && start.to_ascii_lowercase().contains("<table")
    {
        FileKind::Document
    } else if opens_with(&["{\"", "[{"]) {
        FileKind::Json
    } else {
        return None;
    };
    Some(kind)
}
