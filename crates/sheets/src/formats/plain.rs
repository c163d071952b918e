//! Finds what parts the cells of plain text, by trying each way on its first rows.

use std::borrow::Cow;

use super::{delimited, diary, spaced};
use crate::grid::{Grid, Kind, MOST_ROWS, Row};
use crate::reading::Reading;
use crate::{SheetOptions, dates, tables, text};

/// Of two that read a file equally well, the earlier is taken.
const SEPARATORS: [u8; 4] = *b",;\t|";
const SAMPLE_ROWS: usize = 60;
const SAMPLE_BYTES: usize = 200_000;

/// How much sense a grid makes. The fields are in order of weight.
#[derive(Default, PartialEq, Eq, PartialOrd, Ord)]
struct Merit {
    has_header: bool,
    /// A game with balls counts twice.
    games: usize,
    cells: usize,
}

pub fn grid(text: &str, options: &SheetOptions) -> Grid {
    let text = with_plain_separators(text);
    let sample = text::start_of(&text, SAMPLE_BYTES);
    let options = SheetOptions { rules: options.rules, ..SheetOptions::default() };
    let mut best =
        (Merit::default(), SEPARATORS[0], delimited::grid(sample, SEPARATORS[0], SAMPLE_ROWS));
    for separator in
        SEPARATORS.into_iter().filter(|separator| sample.as_bytes().contains(separator))
    {
        let grid = delimited::grid(sample, separator, SAMPLE_ROWS);
        let merit = merit(&grid, &options, false);
        best = if merit > best.0 { (merit, separator, grid) } else { best };
    }
    let (best, separator, grid) = best;
    if !best.has_header || best.games == 0 {
        let is_prose = grid.rows().any(is_prose) && !grid.rows().any(Row::has_marks);
        let spaced = merit(&spaced::grid(sample, SAMPLE_ROWS), &options, true);
        if spaced.has_header && (spaced.games > best.games || is_prose && !best.has_header) {
            return spaced::grid(&text, MOST_ROWS + 1);
        } else if is_prose && !best.has_header {
            return diary::grid(&text, MOST_ROWS + 1);
        }
    }
    delimited::grid(&text, separator, MOST_ROWS + 1)
}

/// Other scripts have commas of their own, and terminals draw their own pipes.
pub fn with_plain_separators(text: &str) -> Cow<'_, str> {
    let sample = text::start_of(text, SAMPLE_BYTES / 10);
    if sample.contains(['│', '┃']) {
        text.replace(['│', '┃'], "|").into()
    } else if sample.contains(['،', '؛', '，', '、']) && !sample.contains([',', ';', '\t']) {
        text.replace(['،', '，', '、'], ",").replace('؛', ";").into()
    } else {
        text.into()
    }
}

/// Any line of words looks like a header once it is split at spaces, so there it must fit its rows.
fn merit(grid: &Grid, options: &SheetOptions, must_fit: bool) -> Merit {
    let Ok(reading) = Reading::of(grid, options, &mut |_| {}) else { return Merit::default() };
    let games: usize = reading.games().map(|game| 1 + usize::from(game.balls.is_some())).sum();
    let is_headed = |table: &tables::Table| {
        let Some(header) = table.header else { return false };
        let is_as_wide = |row: Row| Some(row.length == header.row.length);
        let is_plain = |row: Row| Some(row.filled().all(|cell| !cell.text.ends_with([',', ':'])));
        let fits =
            !must_fit || (header.is_known || table.holds(is_as_wide)) && table.holds(is_plain);
        fits && (games > 0 || header.is_known)
    };
    let has_header = tables::cut(grid, Default::default()).0.iter().any(is_headed);
    Merit { has_header, games, cells: grid.rows().map(|row| usize::from(row.facts.width)).sum() }
}

/// Whether a score shares its cell with other words, or a separator has cut a date in two.
fn is_prose(row: Row) -> bool {
    let hides_score = |cell: &str| {
        let date = dates::find(cell).unwrap_or(0..0);
        let parts = [&cell[..date.start], &cell[date.end..]];
        let mut numbers = parts.into_iter().flat_map(|part| part.split(|c: char| !c.is_numeric()));
        !text::is_absence(cell) && numbers.any(text::is_likely_score)
    };
    row.filled().any(|cell| cell.kind == Kind::Text && hides_score(cell.text))
        || row.filled().any(|cell| cell.is_likely_score())
            && dates::find(&row.joined()).is_some()
            && row.filled().all(|cell| dates::find(cell.text).is_none())
}
