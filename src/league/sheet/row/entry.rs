//! What one row says, before the rest of the file has a say in its name and date.

use std::borrow::Cow;

use crate::bowling::{Game, PERFECT_GAME, Rules};
use crate::league::sheet::cell;
use crate::league::sheet::problem::{Fault, RowCause, quote};
use crate::league::sheet::summary::Likeness;

pub enum Score {
    Balls(Box<Game>),
    Total(u16),
    /// The last of ten running totals.
    Running(u16),
}

/// One game of a row, or why it cannot come in.
pub struct Bowled<'a> {
    pub score: Result<Score, Fault>,
    /// Its column, where the row has others with games.
    pub column: Option<usize>,
    /// Whose it is and when it was bowled, where its heading says.
    pub bowler: &'a str,
    pub date: &'a str,
    /// Its own, where the row has one for each game.
    pub ball: &'a str,
    /// Which of the row's series it is in, and its place there.
    pub place: Option<(usize, u8)>,
}

/// What may be said of a game besides who bowled it, and when.
#[derive(Clone, Default, PartialEq, Eq)]
pub struct Details {
    pub label: String,
    pub team: String,
    pub centre: String,
    pub lanes: String,
    pub oil: String,
    pub ball: String,
    pub note: String,
    pub baker: Vec<String>,
}

#[derive(Default)]
pub struct Entry<'a> {
    pub bowler: String,
    /// As it is written.
    pub date: Cow<'a, str>,
    /// What its series is called, and the game's place in it.
    pub series: &'a str,
    pub number: Option<u8>,
    pub details: Details,
    pub handicap: Option<u16>,
    pub rules: Rules,
    /// A row that does was written by a program, which leaves nothing to be understood.
    pub names_rules: bool,
    /// How much the row is labelled as a summary.
    pub summary: Likeness,
    pub games: Vec<Bowled<'a>>,
    /// What is wrong without keeping the games out.
    pub warnings: Vec<Fault>,
}

impl Bowled<'_> {
    pub fn of(score: Result<Score, Fault>) -> Self {
        Self { score, column: None, bowler: "", date: "", ball: "", place: None }
    }
}

impl Score {
    pub fn total(&self) -> u16 {
        match self {
            Self::Balls(game) => game.total(),
            Self::Total(total) | Self::Running(total) => *total,
        }
    }
}

impl Entry<'_> {
    /// Whether it says anything that a summary or a blank row would not.
    pub fn is_labelled(&self) -> bool {
        !self.bowler.is_empty()
            || !self.date.is_empty()
            || self.names_rules
            || !self.details.baker.is_empty()
    }

    pub fn has_balls(&self) -> bool {
        self.games.iter().any(|game| matches!(game.score, Ok(Score::Balls(_))))
    }

    /// The score of a row that has one game.
    pub fn only_score(&self) -> Option<&Result<Score, Fault>> {
        if let [only] = self.games.as_slice() { Some(&only.score) } else { None }
    }

    pub fn has_no_game(&self) -> bool {
        matches!(self.only_score(), Some(Err(fault)) if fault.is(&RowCause::NoGame {}))
    }

    /// Leaves out all of its games, for one cause.
    pub fn leave_out(&mut self, cause: RowCause) {
        self.games = vec![Bowled::of(Err(cause.into()))];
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
        self.games.push(Bowled::of(game.map(|game| Score::Balls(Box::new(game)))));
    }

    pub fn add_total(&mut self, recorded: &str) {
        self.games.push(Bowled::of(match total(recorded) {
            Some(0) if !self.names_rules => Err(RowCause::PlaceholderZero {}.into()),
            Some(total) => Ok(Score::Total(total)),
            None if cell::is_blank(recorded) => Err(RowCause::NoGame {}.into()),
            None if cell::is_absence(recorded) => {
                Err(RowCause::AbsentScore { text: quote(recorded) }.into())
            }
            None => Err(RowCause::BadTotal { text: quote(recorded) }.into()),
        }));
    }
}

pub fn total(cell: &str) -> Option<u16> {
    cell::whole_number(cell)?.try_into().ok().filter(|&total| total <= PERFECT_GAME)
}
