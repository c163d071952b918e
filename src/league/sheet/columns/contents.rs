//! What a column holds, in a sample of its table's rows.

use std::collections::HashSet;

use crate::bowling::PERFECT_GAME;
use crate::league::sheet::dates::{self, WrittenDate};
use crate::league::sheet::{cell, row};

/// A column of unknown numbers that stays below this is taken for no bowler's scores.
const LOWEST_LIKELY_LEVEL: f64 = 60.0;

#[derive(Default)]
pub struct Contents<'a> {
    /// By sampled row, up to the last that is filled.
    cells: Vec<&'a str>,
    numbers: Vec<Option<f64>>,
    /// The counts leave out empty cells and dashes.
    pub filled: usize,
    pub numeric: usize,
    pub dates: usize,
    pub names: usize,
    /// Cells that hold many marks, as a whole game does.
    pub games: usize,
    pub distinct: usize,
    zeros: usize,
    totals: usize,
    fractions: usize,
    /// The upper quartile of the numbers that could be totals. Rows of points do not pull it down.
    pub level: f64,
}

impl<'a> Contents<'a> {
    pub fn set(&mut self, row: usize, text: &'a str) {
        if !cell::is_blank(text) && !cell::is_ditto(text) {
            self.cells.resize(row, "");
            self.cells.push(text);
        }
    }

    pub fn count(&mut self) {
        self.numbers = self.cells.iter().map(|text| cell::number(text)).collect();
        let (mut totals, mut distinct) = (Vec::new(), HashSet::new());
        for (&text, &number) in self.cells.iter().zip(&self.numbers).filter(|it| !it.0.is_empty()) {
            self.filled += 1;
            distinct.insert(text);
            self.games += usize::from(row::is_game_text(text));
            match number {
                Some(0.0) => self.zeros += 1,
                Some(number) if number < 0.0 || number.fract() != 0.0 => self.fractions += 1,
                Some(number) if number <= PERFECT_GAME.into() => totals.push(number),
                Some(number) => {
                    self.dates +=
                        usize::from(number > 1e7 && WrittenDate::in_column(text).is_some())
                }
                None if cell::several_totals(text).is_some() => {
                    totals.extend(cell::several_totals(text).and_then(|it| cell::number(it[0])))
                }
                None if cell::is_absence(text) => self.zeros += 1,
                None if dates::find_likely(text).is_some_and(|it| it.len() * 3 > text.len()) => {
                    self.dates += 1
                }
                None => self.names += usize::from(cell::is_name(text) && !dates::is_weekday(text)),
            }
            self.numeric += usize::from(number.is_some());
        }
        totals.sort_unstable_by(f64::total_cmp);
        self.level = totals.get(totals.len() * 3 / 4).copied().unwrap_or(0.0);
        (self.totals, self.distinct) = (totals.len(), distinct.len());
    }

    pub fn cell(&self, row: usize) -> &'a str {
        self.cells.get(row).copied().unwrap_or("")
    }

    pub fn cells(&self) -> impl Iterator<Item = &'a str> {
        self.cells.iter().copied().filter(|text| !text.is_empty())
    }

    pub fn number(&self, row: usize) -> Option<f64> {
        self.numbers.get(row).copied().flatten()
    }

    /// Each number with its row.
    pub fn numbers(&self) -> impl Iterator<Item = (usize, f64)> + Clone {
        self.numbers.iter().enumerate().filter_map(|(row, number)| Some((row, (*number)?)))
    }

    fn is_mostly(&self, count: usize) -> bool {
        count > 0 && count * 5 >= self.filled * 3
    }

    pub fn is_numbers(&self) -> bool {
        self.is_mostly(self.numeric)
    }

    pub fn is_dates(&self) -> bool {
        self.is_mostly(self.dates)
    }

    pub fn is_names(&self) -> bool {
        self.is_mostly(self.names)
    }

    /// Whether its cells could be games' totals. Teams' rows may put many past 300.
    pub fn may_be_scores(&self) -> bool {
        let bowled = self.filled - self.zeros;
        self.level > 10.0 && self.totals * 20 >= bowled * 7 && self.fractions * 3 <= bowled
    }

    /// Whether they look like scores, whatever the heading.
    pub fn is_scores(&self) -> bool {
        self.may_be_scores()
            && self.level >= LOWEST_LIKELY_LEVEL
            && self.totals * 5 >= (self.filled - self.zeros) * 3
    }

    /// How many of its numbers no game could score.
    pub fn too_high(&self) -> usize {
        self.numbers().filter(|&(_, number)| number > PERFECT_GAME.into()).count()
    }
}
