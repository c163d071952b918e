//! What a column holds, counted over a table's first rows.

use crate::dates::WrittenDate;
use crate::grid::{Cell, Kind, Row};
use crate::headings::{Heading, Meaning};
use crate::{ColumnRole, dates, text};

#[derive(Clone, Copy, Default)]
pub struct Contents {
    pub filled: usize,
    pub numbers: usize,
    pub zeros: usize,
    /// Whole numbers from 1 to 29.
    pub small: usize,
    /// Cells of whole numbers from 30 to 300, one or several.
    pub scores: usize,
    pub highest: u32,
    score_sum: u32,
    pub dates: usize,
    /// Cells with letters that are no marks and no date.
    pub words: usize,
    pub names: usize,
    /// Such as `Game 2`, `Week 2`, and a scorecard's `Pins`.
    pub game_numbers: usize,
    pub week_numbers: usize,
    pub row_labels: usize,
    /// Whole games written out.
    pub games: usize,
    pub absences: usize,
    /// Such as yes and no.
    pub flags: usize,
}

impl Contents {
    pub fn of_columns(rows: &[Row], width: usize) -> Vec<Self> {
        let mut columns = vec![Self::default(); width];
        for row in rows {
            row.cells().zip(&mut columns).for_each(|(cell, contents)| contents.add(cell));
        }
        columns
    }

    fn add(&mut self, cell: Cell) {
        if cell.is_blank() || cell.has_failed() || text::is_ditto(cell.text) {
            return;
        }
        let value = cell.value();
        self.filled += 1;
        self.flags += usize::from(text::yes_or_no(value).is_some());
        if cell.kind == Kind::Number && !text::is_game(value) {
            self.numbers += 1;
            match cell.whole() {
                Some(0) => self.zeros += 1,
                Some(..30) => self.small += 1,
                Some(score @ ..=300) => self.add_score(score),
                _ => {}
            }
            self.highest = self.highest.max(cell.whole().unwrap_or(0));
        } else if text::is_absence(value) {
            self.absences += 1;
        } else if let Some(totals) = text::several_totals(value) {
            self.add_score(text::whole_number(totals[0]).unwrap_or(0));
        } else if WrittenDate::in_column(value).is_some() || dates::is_date_like(value) {
            self.dates += 1;
        } else if text::is_game(value) {
            self.games += 1;
        } else if value.contains(char::is_alphabetic) {
            self.add_word(value);
        }
    }

    fn add_score(&mut self, score: u32) {
        (self.scores, self.score_sum) = (self.scores + 1, self.score_sum + score);
    }

    fn add_word(&mut self, word: &str) {
        let heading = Heading::of(word);
        self.words += usize::from(!text::is_marks(word));
        if heading.labels_a_row() {
            self.row_labels += 1;
        } else if heading.meaning == Meaning::Game {
            self.game_numbers += 1;
        } else if heading.names_a_night() || heading.meaning == Meaning::Holds(ColumnRole::Series) {
            self.week_numbers += 1;
        } else if text::is_name(word) && text::yes_or_no(word).is_none() && !dates::is_weekday(word)
        {
            self.names += 1;
        }
    }

    /// Whether that many are most of what it holds.
    pub fn is_most(&self, count: usize) -> bool {
        count * 2 > self.filled
    }

    /// Whether it could hold games' totals. That proves nothing.
    pub fn fits_scores(&self) -> bool {
        self.scores > 0 && self.scores * 5 >= (self.filled - self.zeros - self.absences) * 3
    }

    /// Whether they are also as high as most games are, and not like ages or handicaps.
    pub fn looks_like_scores(&self) -> bool {
        self.fits_scores() && self.mean_score() >= 70
    }

    pub fn mean_score(&self) -> u32 {
        self.score_sum.checked_div(self.scores as u32).unwrap_or(0)
    }

    pub fn has_names(&self) -> bool {
        self.names > 0 && self.names * 2 >= self.filled - self.row_labels - self.absences
    }
}
