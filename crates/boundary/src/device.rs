//! What JavaScript knows and the sheet reader does not: the day, the time zone and Unicode's tables.

use js_sys::{Date, JsString};

use pins_and_paws::calendar::Day;
use pins_and_paws::league::sheet::Host;

/// `normalize` takes time with the square of a run of accents, so it is given this many bytes at once.
const PIECE: usize = 512;

pub struct Device<'a> {
    pub progress: &'a mut dyn FnMut(f64),
}

impl Host for Device<'_> {
    fn progress(&mut self, share: f64) {
        (self.progress)(share);
    }

    fn utc_offset(&self, unix_seconds: f64) -> f64 {
        -Date::new(&(unix_seconds * 1000.0).into()).get_timezone_offset()
    }

    /// macOS saves accents as characters of their own.
    fn join_accents(&self, text: &str) -> Option<String> {
        if text.is_ascii() || !text.contains(is_accent) {
            return None;
        }
        let (mut joined, mut rest) = (String::with_capacity(text.len()), text);
        while !rest.is_empty() {
            let piece;
            (piece, rest) = rest.split_at(end_of_piece(rest));
            if piece.contains(is_accent) {
                joined.push_str(&String::from(JsString::from(piece).normalize("NFC")));
            } else {
                joined.push_str(piece);
            }
        }
        Some(joined)
    }
}

pub fn today() -> Option<Day> {
    let now = Date::new_0();
    Day::new(now.get_full_year(), now.get_month() + 1, now.get_date())
}

/// Before a letter, so that it keeps its accents, unless the piece is all accents.
fn end_of_piece(text: &str) -> usize {
    if text.len() <= PIECE {
        return text.len();
    }
    let ends = || (PIECE / 2..=PIECE).rev().filter(|&end| text.is_char_boundary(end));
    let before_letter = ends().find(|&end| !text[end..].starts_with(is_accent));
    before_letter.or_else(|| ends().next()).unwrap_or(text.len())
}

fn is_accent(character: char) -> bool {
    matches!(
        character,
        '\u{300}'..='\u{36f}' | '\u{653}'..='\u{655}' | '\u{1160}'..='\u{11ff}' | '\u{3099}' | '\u{309a}'
    )
}
