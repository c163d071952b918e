//! Turns bytes into text. `chardetng` guesses the encoding, and `encoding_rs` decodes it.

use std::borrow::Cow;

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{Encoding, UTF_8, UTF_16BE, UTF_16LE, X_USER_DEFINED};

use unicode_normalization::char::compose;

use crate::SheetError;
use crate::problem::quote;

/// The detector is slow, so it sees this many bytes from the first that is not ASCII.
const DETECTOR_SAMPLE: usize = 100_000;

pub struct Decoded<'a> {
    pub text: Cow<'a, str>,
    pub encoding: &'static Encoding,
    /// Whether that may be the wrong encoding.
    pub is_doubtful: bool,
}

/// Takes any label that browsers know for an encoding of text.
pub fn named(label: &str) -> Result<&'static Encoding, SheetError> {
    Encoding::for_label_no_replacement(label.as_bytes())
        .filter(|&encoding| encoding != X_USER_DEFINED)
        .ok_or_else(|| SheetError::UnknownEncoding { encoding: quote(label) })
}

/// A byte-order mark outranks `asked`, which outranks a guess.
pub fn decode<'a>(bytes: &'a [u8], asked: Option<&'static Encoding>) -> Decoded<'a> {
    let marked = Encoding::for_bom(bytes).map(|(encoding, _)| encoding);
    let (text, encoding, _) = marked.or(asked).unwrap_or_else(|| guess(bytes)).decode(bytes);
    decoded(text, encoding, asked.is_some())
}

pub fn decoded<'a>(text: Cow<'a, str>, encoding: &'static Encoding, is_named: bool) -> Decoded<'a> {
    let is_guess = !is_named && ![UTF_8, UTF_16LE, UTF_16BE].contains(&encoding);
    // The replacement character stands for bytes that could not be decoded.
    let is_doubtful = (is_guess && !text.is_ascii()) || text.contains('\u{fffd}');
    Decoded { text, encoding, is_doubtful }
}

fn guess(bytes: &[u8]) -> &'static Encoding {
    let end = bytes.len().min(Encoding::ascii_valid_up_to(bytes) + DETECTOR_SAMPLE);
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Allow);
    detector.feed(&bytes[..end], end == bytes.len());
    detector.guess(None, Utf8Detection::Allow)
}

/// macOS saves accents as characters of their own. Whole NFC would also take apart letters that
/// keyboards give, such as য়, and a name would no longer match the one that was typed.
pub fn composed(text: Cow<str>) -> Cow<str> {
    if text.is_ascii() {
        return text;
    }
    let mut whole = String::with_capacity(text.len());
    for letter in text.chars() {
        let last = whole.chars().next_back().filter(|_| !letter.is_ascii());
        let joined = last.and_then(|last| compose(last, letter));
        if joined.is_some() {
            whole.pop();
        }
        whole.push(joined.unwrap_or(letter));
    }
    whole.into()
}
