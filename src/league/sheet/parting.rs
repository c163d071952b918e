//! Finds what parts a file's cells, by trying each way on its first rows.

use std::borrow::Cow;

use super::grid::{Grid, Parting, Row};
use super::reading::Reading;
use super::{SheetOptions, cell, dates, row, tables};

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

/// Other scripts have commas of their own, and terminals draw their own pipes.
pub(super) fn with_plain_separators(text: &str) -> Cow<'_, str> {
    let sample = sample_of(text);
    if sample.contains(['│', '┃']) {
        text.replace(['│', '┃'], "|").into()
    } else if sample.contains(['،', '؛', '，', '、']) && !sample.contains([',', ';', '\t']) {
        text.replace(['،', '，', '、'], ",").replace('؛', ";").into()
    } else {
        text.into()
    }
}

pub(super) fn find(text: &str, options: &SheetOptions) -> Parting {
    let sample = sample_of(text);
    let options = SheetOptions { rules: options.rules, ..SheetOptions::default() };
    let tried = |parting| {
        let grid = Grid::of(sample, parting, SAMPLE_ROWS);
        (merit(&grid, &options), grid)
    };
    let present =
        SEPARATORS.into_iter().filter(|&it| it == b',' || sample.as_bytes().contains(&it));
    let grids = present.rev().map(|separator| tried(Parting::Separator(separator)));
    let Some((best, grid)) = grids.max_by(|one, other| one.0.cmp(&other.0)) else {
        return Parting::Separator(b',');
    };
    if best.has_header && best.games > 0 {
        return grid.parting;
    }
    let is_prose = grid.rows().any(is_prose) && !grid.rows().any(row::has_marks);
    let (spaced, _) = tried(Parting::Spaces);
    if spaced.has_header && spaced.games > if is_prose { 0 } else { best.games } {
        Parting::Spaces
    } else if is_prose && !best.has_header {
        Parting::Diary
    } else {
        grid.parting
    }
}

fn sample_of(text: &str) -> &str {
    &text
        [..(0..=SAMPLE_BYTES.min(text.len())).rfind(|&end| text.is_char_boundary(end)).unwrap_or(0)]
}

fn merit(grid: &Grid, options: &SheetOptions) -> Merit {
    let Ok(reading) = Reading::of(grid, options, &mut |_| {}) else { return Merit::default() };
    let games: usize = reading.games().map(|game| 1 + usize::from(game.balls.is_some())).sum();
    let is_headed = |table: &tables::Table| {
        let fits = grid.parting != Parting::Spaces || table.is_as_wide_as_its_rows(grid);
        table.has_header() && fits && (games > 0 || table.is_known)
    };
    let has_header = tables::find(grid).iter().any(is_headed);
    Merit { has_header, games, cells: grid.rows().map(|row| row.width).sum() }
}

/// Whether a score shares its cell with other words, or a separator has cut a date in two.
fn is_prose(row: Row) -> bool {
    let hides_score = |text: &str| {
        let date = dates::find(text).unwrap_or(0..0);
        let numbers =
            [&text[..date.start], &text[date.end..]].map(|it| it.split(|c: char| !c.is_numeric()));
        cell::number(cell::value(text)).is_none()
            && !cell::is_absence(text)
            && numbers.into_iter().flatten().any(cell::is_likely_score)
    };
    row.filled().any(hides_score)
        || row.filled().any(cell::is_likely_score)
            && dates::find(&row.joined()).is_some()
            && row.filled().all(|text| dates::find(text).is_none())
}
