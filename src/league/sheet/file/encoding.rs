//! Turns bytes into text. `chardetng` guesses the encoding, and `encoding_rs` decodes it.

use std::borrow::Cow;

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{UTF_8, UTF_16BE, UTF_16LE, WINDOWS_1252, WINDOWS_1256};

use super::{Decoded, SheetError};
use crate::league::sheet::problem::quote;

/// Every encoding that can be read, as [`Sheet::encoding`](crate::league::Sheet::encoding) names it.
#[rustfmt::skip]
pub const ENCODINGS: [&str; 38] = [
    "utf-8", "utf-16le", "utf-16be",
    "windows-1250", "windows-1251", "windows-1252", "windows-1253", "windows-1254", "windows-1255",
    "windows-1256", "windows-1257", "windows-1258", "windows-874",
    "shift_jis", "euc-jp", "iso-2022-jp", "euc-kr", "gbk", "gb18030", "big5",
    "iso-8859-2", "iso-8859-3", "iso-8859-4", "iso-8859-5", "iso-8859-6", "iso-8859-7", "iso-8859-8",
    "iso-8859-8-i", "iso-8859-10", "iso-8859-13", "iso-8859-14", "iso-8859-15", "iso-8859-16",
    "koi8-r", "koi8-u", "ibm866", "macintosh", "x-mac-cyrillic",
];

const UTF_16_SAMPLE: usize = 4096;
/// The detector is slow, so it sees this many bytes from the first that is not ASCII.
const DETECTOR_SAMPLE: usize = 100_000;
/// A guess at a code page that rests on fewer letters than this is often wrong.
const ENOUGH_LETTERS: usize = 12;

/// One of [`ENCODINGS`].
#[derive(Clone, Copy)]
pub(super) struct Encoding(&'static encoding_rs::Encoding);

impl Encoding {
    pub const UTF_8: Self = Self(UTF_8);

    /// Takes any label that browsers know, and Unicode's and Windows's in any spelling.
    pub fn named(label: &str) -> Result<Self, SheetError> {
        let plain = label.to_ascii_lowercase().replace(['-', '_', ' '], "");
        let page = ["windows", "cp", "win"].iter().find_map(|prefix| plain.strip_prefix(prefix));
        let respelled = match (page, plain.strip_prefix("utf"), plain.strip_prefix("us")) {
            (Some(number), ..) => format!("windows-{number}"),
            (_, Some(form), _) => format!("utf-{form}"),
            (.., Some(ascii)) => format!("us-{ascii}"),
            _ => plain,
        };
        [label, &respelled]
            .into_iter()
            .find_map(|label| encoding_rs::Encoding::for_label(label.as_bytes()).map(Self))
            .filter(|encoding| !encoding.name().is_empty())
            .ok_or_else(|| SheetError::UnknownEncoding { encoding: quote(label) })
    }

    pub fn name(self) -> &'static str {
        let is_mine = |name: &&str| name.eq_ignore_ascii_case(self.0.name());
        ENCODINGS.into_iter().find(is_mine).unwrap_or_default()
    }
}

pub(super) fn already_text(text: String) -> Decoded<'static> {
    decoded(text.into(), Encoding::UTF_8, false)
}

/// A byte-order mark outranks `asked`, which outranks a guess.
pub(super) fn decode(bytes: Cow<[u8]>, asked: Option<Encoding>) -> Decoded {
    let marked = encoding_rs::Encoding::for_bom(&bytes).map(|(encoding, _)| Encoding(encoding));
    let known = marked.or(asked).or_else(|| unmarked_utf_16(&bytes));
    let encoding = known.unwrap_or_else(|| guess(&bytes));
    let is_weak = known.is_none() && is_weak_guess(encoding, &bytes);
    let text = match bytes {
        Cow::Borrowed(bytes) => encoding.0.decode_without_bom_handling(bytes).0,
        Cow::Owned(bytes) => decode_in_place(bytes, encoding).into(),
    };
    decoded(text, encoding, is_weak)
}

/// UTF-8 is not copied, since a file may be large.
fn decode_in_place(bytes: Vec<u8>, Encoding(encoding): Encoding) -> String {
    let decode = |bytes: &[u8]| encoding.decode_without_bom_handling(bytes).0.into_owned();
    if encoding == UTF_8 {
        String::from_utf8(bytes).unwrap_or_else(|error| decode(error.as_bytes()))
    } else {
        decode(&bytes)
    }
}

fn decoded(text: Cow<str>, encoding: Encoding, is_weak_guess: bool) -> Decoded {
    let doubtful = is_weak_guess || text.contains('\u{fffd}');
    Decoded { text, encoding: encoding.name(), doubtful, separator: None }
}

/// The upper byte of a UTF-16 unit is 0 for Latin text and 6 for Persian.
fn unmarked_utf_16(bytes: &[u8]) -> Option<Encoding> {
    let sample = &bytes[..bytes.len().min(UTF_16_SAMPLE)];
    let upper_bytes_from = |first: usize| {
        let upper = sample.iter().skip(first).step_by(2).filter(|byte| matches!(byte, 0 | 6));
        upper.count() * 4 > sample.len()
    };
    match (upper_bytes_from(0), upper_bytes_from(1)) {
        (true, false) => Some(Encoding(UTF_16BE)),
        (false, true) => Some(Encoding(UTF_16LE)),
        _ => None,
    }
}

fn guess(bytes: &[u8]) -> Encoding {
    let end = bytes.len().min(encoding_rs::Encoding::ascii_valid_up_to(bytes) + DETECTOR_SAMPLE);
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Allow);
    detector.feed(&bytes[..end], end == bytes.len());
    Encoding(detector.guess(None, Utf8Detection::Allow))
}

/// The detector does not say how sure it is. This never changes its guess, but has it reported.
fn is_weak_guess(Encoding(guess): Encoding, bytes: &[u8]) -> bool {
    if guess == UTF_8 {
        return false;
    }
    let has_letters =
        |bytes: &[u8], count| bytes.iter().filter(|byte| !byte.is_ascii()).nth(count - 1).is_some();
    let starts_as_utf_8 = has_letters(&bytes[..encoding_rs::Encoding::utf8_valid_up_to(bytes)], 4);
    let has_only_accents = || !bytes.windows(3).any(|run| run.iter().all(|byte| !byte.is_ascii()));
    let needs_letters = guess.is_single_byte()
        && guess != WINDOWS_1256
        && !(guess == WINDOWS_1252 && has_only_accents());
    starts_as_utf_8 || (needs_letters && !has_letters(bytes, ENOUGH_LETTERS))
}
