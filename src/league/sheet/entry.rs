//! What one row says, before the rest of the file has a say in its name and date.

use super::cell;
use super::dates::WrittenDate;
use super::problem::{Fault, RowCause, quote};
use super::summary::Likeness;
use crate::bowling::{Game, PERFECT_GAME, Rules};

pub(super) enum Score {
    Balls(Box<Game>),
    Total(u16),
}

#[derive(Default)]
pub(super) struct Entry {
    pub bowler: String,
    pub label: String,
    /// The date as written, and its meaning if it has one.
    pub date: Option<(String, Option<WrittenDate>)>,
    pub handicap: Option<u16>,
    pub rules: Rules,
    pub names_rules: bool,
    /// How much the row is labelled as a summary.
    pub summary: Likeness,
    /// Each game of the row, or why it cannot come in.
    pub scores: Vec<Result<Score, Fault>>,
    /// What is wrong without keeping the games out.
    pub warnings: Vec<Fault>,
}

impl Entry {
    pub fn has_date(&self) -> bool {
        matches!(self.date, Some((_, Some(_))))
    }

    /// Whether it says anything that a summary or a blank row would not.
    pub fn is_labelled(&self) -> bool {
        !self.bowler.is_empty() || self.date.is_some() || self.names_rules
    }

    pub fn has_balls(&self) -> bool {
        self.scores.iter().any(|score| matches!(score, Ok(Score::Balls(_))))
    }

    /// Adds a game read from its balls, and holds it against the total that the row records.
    pub fn add_game(&mut self, game: Result<Game, Fault>, recorded: &str) {
        if let Some(scored) =
            game.as_ref().ok().map(Game::total).filter(|_| !cell::is_blank(recorded))
        {
            let with_handicap = scored + self.handicap.unwrap_or(0);
            let cause = match cell::whole_number(recorded).and_then(|total| total.try_into().ok()) {
                Some(total) if total == scored || total == with_handicap => None,
                Some(recorded) => Some(RowCause::TotalMismatch { recorded, scored }),
                None => Some(RowCause::BadTotal { text: quote(recorded) }),
            };
            self.warnings.extend(cause.map(Fault::from));
        }
        self.scores.push(game.map(|game| Score::Balls(Box::new(game))));
    }

    pub fn add_total(&mut self, recorded: &str) {
        self.scores.push(match total(recorded) {
            Some(total) => Ok(Score::Total(total)),
            None if cell::is_blank(recorded) => Err(RowCause::NoGame {}.into()),
            None => Err(RowCause::BadTotal { text: quote(recorded) }.into()),
        });
    }
}

pub(super) fn total(cell: &str) -> Option<u16> {
    cell::whole_number(cell)?.try_into().ok().filter(|&total| total <= PERFECT_GAME)
}
