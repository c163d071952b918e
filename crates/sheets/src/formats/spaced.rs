//! A table with only spaces between its cells, as one copied from a PDF has.

use std::ops::Range;

use crate::dates;
use crate::grid::{Grid, MOST_COLUMNS};
use crate::headings::{Heading, Meaning, meaning_of};
use crate::text::{self, lines};

/// A number above this is a value, and one up to it may be part of a heading.
const HIGHEST_HEADING_NUMBER: u32 = 21;

type Span = Range<usize>;

/// The last header, which tells where a short row's cells belong.
struct Header {
    /// Where each heading lies on its line, in characters.
    places: Vec<Span>,
    games: Vec<usize>,
}

pub fn grid(text: &str, most_rows: usize) -> Grid {
    let mut grid = Grid::default();
    let first_rows = lines(text).take(200).map(|(_, line)| line).filter(|line| has_values(line));
    let width = first_rows.map(|line| cells_of(line).len()).max().unwrap_or(0);
    let mut header = None;
    for (number, line) in lines(text) {
        let spans = cells_of(line);
        let mut cells: Vec<&str> = spans.iter().map(|span| &line[span.clone()]).collect();
        if !has_values(line) {
            if cells.len() >= width.max(2) - 1 && cells.len() > 1 {
                let is_game = |&at: &usize| Heading::of(cells[at]).meaning == Meaning::Game;
                let games = (0..cells.len()).filter(is_game).collect();
                header = Some(Header { places: in_characters(line, &spans), games });
            } else {
                cells = vec![text::trim(line)];
            }
        } else if let Some(header) =
            header.as_ref().filter(|header| cells.len() < width.min(header.places.len()))
        {
            let placed = header.by_place(line, &spans).or_else(|| header.by_sum(&cells));
            let is_sum_row = cells.first().is_some_and(|label| Heading::of(label).is_known());
            grid.is_doubtful |= placed.is_none() && !is_sum_row;
            cells = placed.unwrap_or(cells);
        }
        grid.add_texts(number, &cells);
        if grid.len() >= most_rows {
            break;
        }
    }
    grid
}

impl Header {
    /// In a table whose columns line up, each cell lies under its heading.
    fn by_place<'a>(&self, line: &'a str, spans: &[Span]) -> Option<Vec<&'a str>> {
        let mut cells = Vec::new();
        for (span, place) in spans.iter().zip(in_characters(line, spans)) {
            let mut later = self.places.iter().skip(cells.len());
            let passed =
                later.position(|heading| heading.start < place.end && place.start < heading.end)?;
            cells.resize(cells.len() + passed, "");
            cells.push(&line[span.clone()]);
        }
        line.contains("  ").then_some(cells)
    }

    /// With a game missing, the sum of the others slips under that game's heading.
    fn by_sum<'a>(&self, cells: &[&'a str]) -> Option<Vec<&'a str>> {
        let mut sum = 0u32;
        for (bowled, &column) in self.games.iter().enumerate() {
            let score = text::whole_number(cells.get(column)?)?;
            if bowled > 0 && score == sum {
                let missing = vec![""; self.games.len() - bowled];
                return Some([&cells[..column], &missing, &cells[column..]].concat());
            }
            sum = sum.saturating_add(score);
        }
        None
    }
}

fn has_values(line: &str) -> bool {
    line.split_whitespace().any(|word| {
        let word = word.trim_matches(['(', ')', ',', ';']);
        text::whole_number(word)
            .is_some_and(|number| (HIGHEST_HEADING_NUMBER + 1..1000).contains(&number))
            || matches!(word, "X" | "x")
    })
}

/// The words of a line, with those of one name, date or heading joined.
fn cells_of(line: &str) -> Vec<Span> {
    let (is_row, is_aligned) = (has_values(line), line.trim().contains("  "));
    let date = dates::find(line).unwrap_or(0..0);
    let is_word = |text: &str| {
        !text.contains(char::is_numeric) && !text::is_marks(text) && !text::is_absence(text)
    };
    let mut cells: Vec<Span> = Vec::new();
    for word in line.split_whitespace().take(MOST_COLUMNS) {
        let span = text::place_in(line, word);
        let joins = cells.last().is_some_and(|last| {
            let (before, both) = (&line[last.clone()], &line[last.start..span.end]);
            if date.contains(&span.start) || span.start - last.end > 1 || both.len() > 200 {
                date.contains(&span.start) && last.end > date.start
            } else if is_row {
                is_word(before) && is_word(word)
            } else if text::whole_number(word).is_some() {
                is_word(before) && line.matches(before).nth(1).is_some()
            } else {
                is_word(before)
                    && is_word(word)
                    && (is_aligned || meaning_of(both) != Meaning::Unknown)
            }
        });
        match cells.last_mut() {
            Some(last) if joins => last.end = span.end,
            _ => cells.push(span),
        }
    }
    cells
}

fn in_characters(line: &str, spans: &[Span]) -> Vec<Span> {
    let (mut byte, mut character) = (0, 0);
    let mut reach = |next: usize| {
        character += line[byte..next].chars().count();
        byte = next;
        character
    };
    spans.iter().map(|span| reach(span.start)..reach(span.end)).collect()
}
