//! What one cell says, however a person or a spreadsheet spelt it.

use std::ops::Range;

use super::summary;
use crate::digits::digit;
use crate::league::names::tidy_name;

/// What programs write for a missing value.
const NOTHING: [&str; 6] = ["na", "n/a", "nan", "null", "none", "#n/a"];
const ABSENT: [&str; 10] =
    ["abs", "absent", "absentee", "bl", "blind", "dnb", "vac", "vacant", "vacancy", "غایب"];

pub(super) fn trim(cell: &str) -> &str {
    if let [first, .., last] | [first @ last] = *cell.as_bytes()
        && first.is_ascii_graphic()
        && last.is_ascii_graphic()
    {
        return cell;
    }
    cell.trim_matches(|c: char| c.is_whitespace() || c.is_control() || is_invisible(c))
}

fn is_invisible(c: char) -> bool {
    matches!(c, '\u{61c}' | '\u{200b}' | '\u{200e}' | '\u{200f}' | '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}' | '\u{feff}')
}

/// One spelling for each digit and letter: ASCII digits, lower case, and Persian ی and ک.
pub(super) fn fold(cell: &str) -> impl Iterator<Item = char> {
    cell.chars()
        .filter(|&c| !is_invisible(c))
        .map(|c| match c {
            '！'..='～' => char::from(b'!' + (c as u32 - '！' as u32) as u8),
            'ي' | 'ى' => 'ی',
            'ك' => 'ک',
            '٫' => '.',
            _ => digit(c).map_or(c, |value| char::from(b'0' + value)),
        })
        .flat_map(char::to_lowercase)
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
        [first, ..] if first.is_ascii_alphabetic() || cell.len() > 40 => return None,
        ref digits if digits.iter().all(u8::is_ascii_digit) => return cell.parse().ok(),
        _ if cell.contains(['-', '/']) => return None,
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

/// Any number, with a sign or a fraction too.
pub(super) fn number(cell: &str) -> Option<f64> {
    let with_fraction = || {
        let is_shaped = cell.len() <= 40
            && cell.ends_with(char::is_numeric)
            && cell.contains(['.', ',', '-', '+', '٫'])
            && !cell.starts_with(char::is_alphabetic)
            && cell.matches(['-', '/']).count() <= usize::from(cell.starts_with('-'));
        is_shaped.then(|| fold(cell).collect::<String>().replacen(',', ".", 1).parse().ok())?
    };
    whole_number(cell).map(f64::from).or_else(with_fraction).filter(|it: &f64| it.is_finite())
}

/// A total that is neither a count of pins nor past a perfect game.
pub(super) fn is_likely_score(cell: &str) -> bool {
    whole_number(cell).is_some_and(|total| (30..=300).contains(&total))
}

/// The totals of a cell such as `148, 163, 139` or `148-163-139`.
pub(super) fn several_totals(cell: &str) -> Option<Vec<&str>> {
    if !(6..=60).contains(&cell.len()) {
        return None;
    }
    let parts = cell.split([' ', ',', ';', '/', '-', '+', '،']).filter(|part| !part.is_empty());
    let totals: Vec<&str> =
        parts.map(|it| is_likely_score(it).then_some(it)).collect::<Option<_>>()?;
    ((2..=8).contains(&totals.len()) && totals.iter().any(|it| whole_number(it) > Some(99)))
        .then_some(totals)
}

/// The score in `a150` or `150b`, which stands for someone who did not bowl.
pub(super) fn absent_score(cell: &str) -> Option<u32> {
    let is_letter = |c: char| c.is_alphabetic() || c == ' ';
    let score = cell.trim_matches(is_letter);
    let mark = cell.trim_matches(|c: char| c.is_numeric() || c == ' ');
    let is_mark =
        ["a", "b", "v", "ab", "غ"].iter().chain(&ABSENT).any(|it| mark.eq_ignore_ascii_case(it));
    whole_number(score).filter(|_| is_mark && is_likely_score(score))
}

/// Whether a cell says that someone was absent, or that a place was vacant.
pub(super) fn is_absence(cell: &str) -> bool {
    cell.len() <= 16
        && (ABSENT.iter().any(|word| cell.eq_ignore_ascii_case(word))
            || absent_score(cell).is_some())
}

/// Whether a cell says "the same as above".
pub(super) fn is_ditto(cell: &str) -> bool {
    matches!(cell, "〃" | "”" | "“" | "″" | "''" | "'" | "ditto")
}

/// Whether a cell says yes or no, or is a code of one letter.
pub(super) fn is_flag(cell: &str) -> bool {
    cell.len() == 1
        || ["yes", "no", "true", "false", "ja", "nein", "oui", "non"]
            .iter()
            .any(|it| cell.eq_ignore_ascii_case(it))
}

/// Whether a cell could be someone's name.
pub(super) fn is_name(cell: &str) -> bool {
    cell.starts_with(char::is_alphabetic)
        && cell.len() <= 120
        && cell.split_whitespace().nth(5).is_none()
        && !is_marks(cell)
        && !is_absence(cell)
}

/// Where a part that was cut from a text lies in it.
pub(super) fn place_in(text: &str, part: &str) -> Range<usize> {
    let start = part.as_ptr() as usize - text.as_ptr() as usize;
    start..start + part.len()
}

/// A cell that holds a number, a date or marks: without a text guard, and empty if it says so.
pub(super) fn value(cell: &str) -> &str {
    if cell.len() < 2 && cell != "'" {
        return cell;
    }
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
    if cell.is_empty() {
        return String::new();
    }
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
    matches!(c, '0'..='9' | '①'..='⑩' | 'x' | 'f' | 'g' | 's') || "х×╳/-–−—()[]|,;،؛".contains(c)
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
