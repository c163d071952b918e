//! Tells a header from the titles above it and the rows under it.

use std::ops::Range;

use super::captions;
use crate::grid::{Cell, Grid, Kind, Row};
use crate::headings::{Heading, Meaning};
use crate::{ColumnRole, dates, text};

/// No season has more weeks.
const HIGHEST_COUNTER: u32 = 60;

#[derive(Clone, Copy)]
pub struct Header<'a> {
    pub row: Row<'a>,
    /// A row above it whose cells span several of its columns.
    pub upper: Option<Row<'a>>,
    /// Whether its words alone show that it is a header.
    pub is_known: bool,
}

/// Whether a row has scores, marks or other figures, which no header has.
pub fn has_values(row: Row) -> bool {
    let is_year = |cell: &Cell| cell.whole().is_some_and(|year| (1900..2200).contains(&year));
    let mut numbers = row.filled().filter(|cell| cell.kind == Kind::Number && !is_year(cell));
    if let Some(first) = numbers.next() {
        let (mut last, mut count) = (first.whole(), 1);
        let goes_on = |cell: Cell| {
            count += 1;
            let (before, number) = (std::mem::replace(&mut last, cell.whole()), cell.whole());
            before.zip(number).is_some_and(|(before, number)| {
                before <= HIGHEST_COUNTER
                    && (before.abs_diff(number) == 1 || number == 1 && before > 1)
            })
        };
        let numbers_balls = first.text == "1.1" && numbers.clone().count() >= 19;
        let counts = numbers.all(goes_on) && count >= if first.whole() == Some(1) { 2 } else { 3 };
        if !counts && !numbers_balls {
            return true;
        }
    }
    let is_frame = |text: &&str| {
        text.len() <= 2
            && (text.starts_with(text::STRIKES) || text.len() == 2 && text.ends_with(['/', '-']))
    };
    let texts = row.filled().filter(|cell| cell.kind == Kind::Text).map(Cell::value);
    texts.clone().filter(is_frame).count() > 2
        || texts.into_iter().any(|cell| text::is_game(cell) || text::several_totals(cell).is_some())
}

/// What a row's cells say for its being a header.
#[derive(Default)]
struct Words {
    filled: usize,
    /// Headings that are known, that count up, or that are days.
    telling: usize,
    known: usize,
    counters: usize,
    counts_up: bool,
    names_scores: bool,
}

impl Words {
    fn of(row: Row) -> Self {
        let (mut words, mut numbered) = (Self::default(), Vec::<Heading>::new());
        let mut is_key = false;
        for cell in row.filled() {
            // `League: Mixed` is a caption, and `average 150` is prose.
            let is_prose = cell.text.contains(": ")
                || cell.text.split(' ').any(text::is_likely_score) && cell.kind == Kind::Text;
            let heading = Heading::of(if is_prose { "?" } else { cell.text });
            is_key |= words.filled == 0
                && matches!(
                    heading.meaning,
                    Meaning::Holds(ColumnRole::Date | ColumnRole::Lanes | ColumnRole::Series)
                );
            let counts_up = |before: &Heading| {
                before.stem == heading.stem
                    && before.number.map(u16::from)
                        == heading.number.map(|number| u16::from(number).wrapping_sub(1))
            };
            let is_in_family =
                heading.number.is_some() && numbered.iter().rev().take(4).any(counts_up);
            let is_scores = is_in_family
                || words.filled > usize::from(is_key) && dates::is_day_heading(cell.text);
            words.filled += 1;
            words.counts_up |= is_in_family;
            words.known += usize::from(heading.is_known());
            words.telling += usize::from(heading.is_known() || is_scores)
                + usize::from(is_in_family && !heading.is_known() && heading.number == Some(2));
            words.counters += usize::from(heading.meaning == Meaning::Counter);
            words.names_scores |= is_scores
                || match heading.meaning {
                    Meaning::Holds(role) => {
                        matches!(role, ColumnRole::Bowler | ColumnRole::FrameNumber)
                    }
                    Meaning::Other => false,
                    _ => heading.is_known(),
                };
            numbered.extend(heading.number.is_some().then_some(heading));
        }
        words
    }

    /// `Ana,1,2,3` may be a row of small figures.
    fn is_known(&self) -> bool {
        let is_only_counters = self.counters == self.telling && self.counters < 10;
        self.names_scores
            && !is_only_counters
            && (self.telling > 2 || self.telling == 2 && self.filled < 5)
    }
}

impl<'a> Header<'a> {
    /// The header among rows that have no values, if there is one. Inside a table it takes more to be one.
    pub fn among(
        grid: &'a Grid,
        rows: Range<usize>,
        is_in_table: bool,
        last: Option<Self>,
    ) -> Option<Self> {
        let below = (rows.end < grid.len()).then(|| grid.row(rows.end));
        let judged = rows.clone().map(|row| (grid.row(row), Words::of(grid.row(row))));
        let is_header = |(row, words): &(Row, Words)| {
            let may_begin = !is_in_table || row.facts.follows_gap && row.index + 1 == rows.end;
            let is_mostly_known = below.is_some_and(|below| {
                below.has_marks()
                    || below.filled().any(|cell| {
                        cell.whole() >= Some(30) || text::several_totals(cell.text).is_some()
                    })
            }) && (row.facts.follows_gap
                || words.telling * 3 >= words.filled * 2
                    && (words.telling > 2 || words.filled == 2 || words.counts_up));
            last.is_some_and(|last| last.row.cells().eq(row.cells()))
                || words.is_known() && (is_mostly_known || !is_in_table)
                || may_begin && below.is_some_and(|below| stands_over(*row, below))
        };
        let (row, words) = judged
            .filter(is_header)
            .max_by_key(|(_, words)| (words.telling + words.known, words.filled))?;
        let neighbour = |index: usize| rows.contains(&index).then(|| grid.row(index));
        let is_known = words.is_known();
        Some(match neighbour(row.index + 1).filter(|&lower| spans(row, lower)) {
            Some(lower) => Self { row: lower, upper: Some(row), is_known },
            None => {
                let upper = neighbour(row.index.wrapping_sub(1)).filter(|&upper| spans(upper, row));
                Self { row, upper, is_known }
            }
        })
    }

    /// What is the same wherever it is repeated.
    pub fn texts(self) -> Vec<&'a str> {
        self.upper
            .into_iter()
            .chain([self.row])
            .flat_map(Row::cells)
            .map(|cell| cell.text)
            .collect()
    }

    pub fn headings(self) -> Vec<Heading<'a>> {
        let width = self.upper.into_iter().chain([self.row]).map(|row| row.facts.width).max();
        let mut above = "";
        let heading = |column| {
            let own = self.row.cell(column).value();
            let upper = self.upper.map_or("", |upper| upper.cell(column).value());
            above = if upper.is_empty() && !own.is_empty() { above } else { upper };
            if above.is_empty() { Heading::of(own) } else { Heading::under(above, own) }
        };
        (0..width.unwrap_or(0).into()).map(heading).collect()
    }
}

/// Whether a row has a word over most of the values in the row below.
fn stands_over(row: Row, below: Row) -> bool {
    let is_word = |cell: Cell| {
        (cell.kind == Kind::Number
            || cell.text.contains(char::is_alphanumeric)
                && !(cell.text.contains(' ') && text::is_marks(cell.text)))
            && !text::is_absence(cell.text)
            && !cell.text.contains(": ")
    };
    let values = || (0..below.length).filter(|&column| !below.cell(column).is_empty());
    let covered = values().filter(|&column| is_word(row.cell(column))).count();
    match row.filled().count() {
        _ if captions::is_caption(below, &[]) => false,
        1 => {
            let meaning = Heading::of(row.filled().next().unwrap_or_default().text).meaning;
            let is_one_value = values().count() == 1 && covered == 1;
            is_one_value && matches!(meaning, Meaning::Game | Meaning::Score | Meaning::Total)
        }
        _ => {
            covered > 1
                && covered * 3 >= values().count() * 2
                && dates::find(&row.joined()).is_none()
        }
    }
}

/// Whether two rows make one header.
fn spans(upper: Row, lower: Row) -> bool {
    let words = Words::of(lower);
    let repeats = || {
        let texts = || lower.filled().map(|cell| cell.text);
        texts().take(8).any(|text| texts().filter(|other| *other == text).count() > 1)
    };
    let heads_a_column_alone = (0..upper.length).any(|column| {
        lower.own(column).is_empty() && Heading::of(upper.own(column).text).is_known()
    });
    let days = upper.filled().filter(|cell| dates::is_day_heading(cell.text)).count();
    words.telling > 1
        && words.names_scores
        && upper.filled().count() > 1
        && (heads_a_column_alone || days > 1 || repeats())
}
