//! What one cell says, however a person or a spreadsheet spelt it.

use super::summary;
use crate::league::names::tidy_name;

/// What programs write for a missing value.
const NOTHING: [&str; 6] = ["na", "n/a", "nan", "null", "none", "#n/a"];

pub(super) fn trim(cell: &str) -> &str {
    cell.trim_matches(|c: char| c.is_whitespace() || c.is_control() || is_invisible(c))
}

fn is_invisible(c: char) -> bool {
    matches!(c, '\u{61c}' | '\u{200b}' | '\u{200e}' | '\u{200f}' | '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}' | '\u{feff}')
}

/// One spelling for each digit and letter: ASCII digits, lower case, and Persian ی and ک.
pub(super) fn fold(cell: &str) -> impl Iterator<Item = char> {
    let shifted = |c: char, from: char, to: u8| char::from(to + (c as u32 - from as u32) as u8);
    cell.chars().filter(|&c| !is_invisible(c)).map(move |c| {
        match c {
            '۰'..='۹' => shifted(c, '۰', b'0'),
            '٠'..='٩' => shifted(c, '٠', b'0'),
            '！'..='～' => shifted(c, '！', b'!'),
            'ي' | 'ى' => 'ی',
            'ك' => 'ک',
            '٫' => '.',
            _ => c,
        }
        .to_ascii_lowercase()
    })
}

/// The runs of letters and the runs of digits in a cell, folded.
pub(super) fn words(cell: &str) -> Vec<String> {
    let (mut words, mut previous) = (Vec::<String>::new(), None);
    for c in fold(cell) {
        let kind = (c.is_ascii_digit() || c.is_alphabetic()).then_some(c.is_ascii_digit());
        match words.last_mut() {
            _ if kind.is_none() => {}
            Some(word) if kind == previous => word.push(c),
            _ => words.push(c.into()),
        }
        previous = kind;
    }
    words
}

/// A whole number, also as `07`, `۷`, `7.0`, `7,00` or `1.67E+02`.
pub(super) fn whole_number(cell: &str) -> Option<u32> {
    match *cell.as_bytes() {
        [] => return None,
        [digit] => return char::from(digit).to_digit(10),
        _ if cell.len() > 40 => return None,
        _ => {}
    }
    let text: String = fold(cell).collect();
    let (number, exponent) = match text.split_once('e') {
        Some((number, exponent)) => (number, exponent.parse::<u8>().ok()?),
        None => (text.as_str(), 0),
    };
    let (whole, fraction) = number.split_once(['.', ',']).unwrap_or((number, ""));
    let moved = usize::from(exponent).min(fraction.len());
    let (kept, dropped) = fraction.split_at_checked(moved)?;
    if whole.is_empty() || dropped.bytes().any(|digit| digit != b'0') {
        return None;
    }
    let mut digits = whole.chars().chain(kept.chars());
    let value =
        digits.try_fold(0u32, |sum, c| sum.checked_mul(10)?.checked_add(c.to_digit(10)?))?;
    value.checked_mul(10u32.checked_pow(u32::from(exponent) - moved as u32)?)
}

/// A cell that holds a number, a date or marks: without a text guard, and empty if it says so.
pub(super) fn value(cell: &str) -> &str {
    let cell = cell.strip_prefix('\'').or_else(|| text_formula(cell)).unwrap_or(cell);
    if NOTHING.iter().any(|word| cell.eq_ignore_ascii_case(word)) { "" } else { cell }
}

/// Whether a number was meant here, and a program wrote `NaN` or `#REF!` in its place.
pub(super) fn is_failed_value(cell: &str) -> bool {
    value(cell).is_empty() || cell.starts_with('#') && cell.ends_with(['!', '?'])
}

/// Whether a ball was meant here, and someone wrote its name in place of its mark.
pub(super) fn is_ball_word(cell: &str) -> bool {
    const BALL_WORDS: [&str; 10] =
        ["strike", "spare", "miss", "gutter", "foul", "split", "zero", "استرایک", "اسپیر", "خطا"];
    BALL_WORDS.iter().any(|word| cell.eq_ignore_ascii_case(word))
}

/// Whether a cell holds nothing, or the dash that people write for nothing.
pub(super) fn is_blank(cell: &str) -> bool {
    matches!(cell, "" | "-" | "–" | "—")
}

/// A name or a label, without a text guard and on one line.
pub(super) fn text(cell: &str) -> String {
    let unguarded = cell.strip_prefix('\'').filter(|rest| needs_guard(rest));
    let cell = unguarded.or_else(|| text_formula(cell)).unwrap_or(cell);
    tidy_name(cell)
}

/// Whether a spreadsheet, or the reader here, could take this text for anything but a name.
pub(super) fn needs_guard(text: &str) -> bool {
    !text.is_empty()
        && (!text.starts_with(char::is_alphabetic)
            || ["true", "false"].iter().any(|word| text.eq_ignore_ascii_case(word))
            || super::dates::starts_with_month(text) && text.contains(|c: char| c.is_ascii_digit())
            || summary::Likeness::of(text) != summary::Likeness::None)
}

/// `="7-"`, which some programs write to keep a cell as text.
fn text_formula(cell: &str) -> Option<&str> {
    cell.strip_prefix("=\"")?.strip_suffix('"')
}

fn is_mark(c: char) -> bool {
    matches!(c, '0'..='9' | '①'..='⑩' | 'x' | 'f' | 'g' | 's') || "×╳/-–−—()[]|,;،؛".contains(c)
}

/// Whether a cell is made of marks, allowing a long one a few slips of the finger.
pub(super) fn is_marks(cell: &str) -> bool {
    let (mut all, mut marks, mut unlike_letters) = (0, 0, 0);
    for c in fold(cell).filter(|c| !c.is_whitespace()) {
        all += 1;
        marks += usize::from(is_mark(c));
        unlike_letters += usize::from(is_mark(c) && !matches!(c, 'f' | 'g' | 's'));
    }
    let is_short = all <= 2 && !cell.ends_with(['s', 'S']);
    all > 0 && marks == all && (unlike_letters > 0 || is_short)
        || unlike_letters >= 6 && marks * 4 >= all * 3
        || whole_number(cell).is_some()
}
