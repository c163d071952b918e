//! What a cell's text says, however a person or a spreadsheet spelt it.

use std::ops::Range;

use pins_and_paws::digits::digit;
use pins_and_paws::league::names::tidy_name;

use crate::dates;
use crate::grid::{Cell, Kind};
use crate::headings::summary::Likeness;

pub const STRIKES: [char; 6] = ['X', 'x', 'Х', 'х', '×', '╳'];
/// A game with no strike has this many digits or more. Fewer make an id or a telephone number.
pub const FEWEST_DIGITS: usize = 18;
/// Ten strikes, under current-frame scoring.
const SHORTEST_GAME: usize = 10;
const ABSENT: [&str; 10] =
    ["abs", "absent", "absentee", "bl", "blind", "dnb", "vac", "vacant", "vacancy", "غایب"];
const BOWLING: &str = "bowl kegel boliche bolos keila kręgl quilles боулинг بولینگ ボウリング ボーリング 볼링 保龄 保齡";

pub fn trim(cell: &str) -> &str {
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
pub fn fold(cell: &str) -> impl Iterator<Item = char> {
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

/// The runs of letters and the runs of digits in a cell, folded. `highGame` is two words.
pub fn words(cell: &str) -> Vec<String> {
    let (mut words, mut previous, mut was_lower) = (Vec::<String>::new(), None, false);
    for (place, written) in cell.char_indices().filter(|&(_, letter)| !is_invisible(letter)) {
        let kind = written.is_alphanumeric().then_some(digit(written).is_some());
        if kind.is_some() && (kind != previous || was_lower && written.is_uppercase()) {
            words.push(String::new());
        }
        if let Some(word) = words.last_mut().filter(|_| kind.is_some()) {
            word.extend(fold(&cell[place..place + written.len_utf8()]));
        }
        (previous, was_lower) = (kind, written.is_lowercase());
    }
    words
}

/// A whole number, also as `07`, `۷`, `7.0`, `7,00` or `1.67E+02`.
pub fn whole_number(cell: &str) -> Option<u32> {
    match *cell.as_bytes() {
        [] => return None,
        [digit] => return char::from(digit).to_digit(10),
        ref digits @ ([_, _] | [_, _, _]) if digits.iter().all(u8::is_ascii_digit) => {
            return Some(digits.iter().fold(0, |sum, digit| sum * 10 + u32::from(digit - b'0')));
        }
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
pub fn number(cell: &str) -> Option<f64> {
    let with_fraction = || {
        let is_shaped = cell.len() <= 40
            && cell.ends_with(char::is_numeric)
            && cell.contains(['.', ',', '-', '+', '٫'])
            && !cell.starts_with(char::is_alphabetic)
            && cell.matches(['-', '/']).count() <= usize::from(cell.starts_with('-'));
        is_shaped.then(|| fold(cell).collect::<String>().replacen(',', ".", 1).parse().ok())?
    };
    whole_number(cell)
        .map(f64::from)
        .or_else(with_fraction)
        .filter(|number: &f64| number.is_finite())
}

/// A total that is neither a count of pins nor past a perfect game.
pub fn is_likely_score(cell: &str) -> bool {
    whole_number(cell).is_some_and(|total| (30..=300).contains(&total))
}

/// The totals of a cell such as `148, 163, 139` or `148-163-139`.
pub fn several_totals(cell: &str) -> Option<Vec<&str>> {
    if !(6..=60).contains(&cell.len()) {
        return None;
    }
    let parts = cell.split([' ', ',', ';', '/', '-', '+', '،']).filter(|part| !part.is_empty());
    let totals: Vec<&str> =
        parts.map(|part| is_likely_score(part).then_some(part)).collect::<Option<_>>()?;
    ((2..=8).contains(&totals.len()) && totals.iter().any(|total| whole_number(total) > Some(99)))
        .then_some(totals)
}

/// The score in `a150` or `150b`, which stands for someone who did not bowl.
fn absent_score(cell: &str) -> Option<u32> {
    let is_letter = |c: char| c.is_alphabetic() || c == ' ';
    let score = cell.trim_matches(is_letter);
    let mark = cell.trim_matches(|c: char| c.is_numeric() || c == ' ');
    let is_mark = ["a", "b", "v", "ab", "غ"]
        .iter()
        .chain(&ABSENT)
        .any(|known| mark.eq_ignore_ascii_case(known));
    whole_number(score).filter(|_| is_mark && is_likely_score(score))
}

/// Whether a cell says that someone was absent, or that a place was vacant.
pub fn is_absence(cell: &str) -> bool {
    cell.len() <= 16
        && (ABSENT.iter().any(|word| cell.eq_ignore_ascii_case(word))
            || absent_score(cell).is_some())
}

/// Whether a cell says "the same as above".
pub fn is_ditto(cell: &str) -> bool {
    matches!(cell, "〃" | "\"" | "”" | "“" | "″" | "''" | "'" | "ditto")
}

/// What a flag says.
pub fn yes_or_no(cell: &str) -> Option<bool> {
    let flag = Some(cell).filter(|cell| cell.len() <= 6)?.to_lowercase();
    match flag.as_str() {
        "yes" | "y" | "true" | "t" | "x" | "1" | "*" | "✓" | "✔" | "ja" | "oui" | "sí" | "بله" => {
            Some(true)
        }
        "no" | "n" | "false" | "f" | "0" | "nein" | "nej" | "non" | "خیر" | "نه" => {
            Some(false)
        }
        _ => None,
    }
}

pub fn names_bowling(text: &str) -> bool {
    let text = text.to_lowercase();
    BOWLING.split(' ').any(|word| text.contains(word))
}

/// Whether a cell could be someone's name.
pub fn is_name(cell: &str) -> bool {
    cell.starts_with(char::is_alphabetic)
        && cell.len() <= 120
        && cell.split_whitespace().nth(5).is_none()
        && !is_marks(cell)
        && !is_absence(cell)
        && !cell.contains('@')
        && !cell.contains("://")
}

/// Where a part that was cut from a text lies in it.
pub fn place_in(text: &str, part: &str) -> Range<usize> {
    let start = part.as_ptr() as usize - text.as_ptr() as usize;
    start..start + part.len()
}

/// Whether a cell holds nothing, or the dash that people write for nothing.
pub fn is_blank(cell: &str) -> bool {
    matches!(cell, "" | "-" | "–" | "—")
}

/// A name or a label, without a text guard and on one line.
pub fn label(cell: &str) -> String {
    tidy_name(cell.strip_prefix('\'').filter(|rest| needs_guard(rest)).unwrap_or(cell))
}

/// Whether a spreadsheet, or the reader here, could take this text for anything but a name.
pub fn needs_guard(text: &str) -> bool {
    !text.is_empty()
        && (!text.starts_with(char::is_alphabetic)
            || ["true", "false"].iter().any(|word| text.eq_ignore_ascii_case(word))
            || dates::starts_with_month(text) && text.contains(|c: char| c.is_ascii_digit())
            || Cell::of(text).kind != Kind::Text
            || names_absentee(text)
            || Likeness::of(text) != Likeness::None)
}

/// `Vacant`, `Ana (absent)` or `Absent: Ana`.
pub fn names_absentee(name: &str) -> bool {
    let remark = name.strip_suffix(')').and_then(|name| name.rsplit_once('('));
    is_absence(remark.map_or(name, |(_, remark)| remark))
        || name.split_once(':').is_some_and(|(key, _)| is_absence(key))
}

fn is_mark(c: char) -> bool {
    matches!(c, '0'..='9' | '①'..='⑩' | 'x' | 'f' | 'g' | 's') || "х×╳/-–−—()[]|,;،؛".contains(c)
}

/// Whether a cell is made of marks, allowing a long one a few slips of the finger.
pub fn is_marks(cell: &str) -> bool {
    let (mut all, mut marks, mut unlike_letters, mut letters) = (0, 0, 0, 0);
    for c in fold(cell).filter(|c| !c.is_whitespace()) {
        all += 1;
        marks += usize::from(is_mark(c));
        letters = if is_mark(c) { 0 } else { letters + 1 };
        // A word is no slip.
        if letters > 2 {
            return false;
        }
        unlike_letters += usize::from(is_mark(c) && !matches!(c, 'f' | 'g' | 's'));
    }
    let is_short = all <= 2 && !cell.ends_with(['s', 'S']);
    all > 0 && marks == all && (unlike_letters > 0 || is_short)
        || unlike_letters >= 6 && marks * 4 >= all * 3
        || whole_number(cell).is_some()
}

/// Whether a cell is a game written out, rightly or not.
pub fn is_game(cell: &str) -> bool {
    let has_marks =
        || is_marks(cell) || cell.split_whitespace().filter(|word| is_marks(word)).nth(3).is_some();
    cell.len() >= SHORTEST_GAME
        && (cell.len() >= FEWEST_DIGITS || !cell.chars().all(char::is_numeric))
        && has_marks()
        && (!cell.contains('.') || number(cell).is_none())
        && several_totals(cell).is_none()
        && (cell.contains('X') || dates::find(cell).is_none())
}

/// A line drawn across a table, or the fence around one that was copied from a chat.
pub fn is_ruling<'a>(cells: impl Iterator<Item = &'a str> + Clone) -> bool {
    let mut filled = cells.filter(|cell| !cell.is_empty());
    let is_drawn =
        |cell: &str| cell.chars().all(|c| matches!(c, '─'..='╲') || "-=_*+:`~".contains(c));
    // Twenty dashes are a game of misses.
    let is_line = |cell: &str| cell.len() > 2 && cell.len() != 20 || cell.contains(|c| c != '-');
    filled.clone().all(is_drawn)
        && match filled.clone().count() {
            0 => false,
            1 => filled.all(|cell| cell.len() == 1 || is_line(cell)),
            _ => filled.all(is_line),
        }
}

/// Each line with its number, under any mix of line ends.
pub fn lines(text: &str) -> impl Iterator<Item = (u32, &str)> {
    (1..).zip(text.lines().flat_map(|line| line.split('\r')))
}

pub fn line_breaks(text: &str) -> u32 {
    (text.matches(['\n', '\r']).count() - text.matches("\r\n").count()) as u32
}

/// At most so many bytes of a text.
pub fn start_of(text: &str, bytes: usize) -> &str {
    &text[..(0..=bytes.min(text.len())).rfind(|&end| text.is_char_boundary(end)).unwrap_or(0)]
}
