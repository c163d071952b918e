//! Reads one row: under a plan of its table's columns (`headed`), or by its own shape (`bare`).

pub mod balls;
pub mod bare;
mod entry;
pub mod headed;
pub mod leaves;
mod plan;
mod totals;

pub use self::entry::{Bowled, Details, Entry, Score};
pub use self::plan::{Plan, Spans};
use super::grid::Row;
use super::{cell, dates};

/// A perfect game, `XXXXXXXXXXXX`, or ten strikes under current-frame scoring.
const SHORTEST_GAME: usize = 10;
/// A game with no strike has this many digits or more. Fewer make an id or a telephone number.
const FEWEST_DIGITS: usize = 18;

/// Whether a cell is a game written out, rightly or not.
pub fn is_game_text(text: &str) -> bool {
    let has_marks = || {
        cell::is_marks(text)
            || text.split_whitespace().filter(|it| cell::is_marks(it)).nth(3).is_some()
    };
    text.len() >= SHORTEST_GAME
        && has_marks()
        && (text.len() >= FEWEST_DIGITS || !text.chars().all(char::is_numeric))
        && cell::several_totals(text).is_none()
        && dates::find(text).is_none()
}

/// Whether a row holds balls or frames, and not totals alone.
pub fn has_marks(row: Row) -> bool {
    let (mut telling, mut small) = (0, 0);
    for word in
        row.filled().flat_map(|it| it.split([' ', ',', ':', '|'])).filter(|it| cell::is_marks(it))
    {
        if word.contains(['X', 'x', 'Х', 'х', '×', '╳'])
            || word.len() > 1 && word.ends_with(['/', '-'])
        {
            telling += if word.len() > 3 { 2 } else { 1 };
        } else if word.chars().count() <= 2 && !cell::is_blank(word) {
            small += 1;
        } else if word.len() >= FEWEST_DIGITS {
            return true;
        }
    }
    telling > 0 && telling + small > 1
        || small >= 9 && row.filled().filter(|it| cell::whole_number(it) > Some(99)).count() < 3
}
