//! A file's games and problems, kept in little room.

mod finish;
mod gatherer;
mod walk;

use std::rc::Rc;

use pins_and_paws::bowling::{Ball, Rules};
use pins_and_paws::league::season::Team;

pub use self::gatherer::Gatherer;
use crate::dates::WrittenDate;
use crate::grid::{Grid, MOST_ROWS};
use crate::problem::{Fault, RowCause};
use crate::rows::{DETAILS, slot};
use crate::{ColumnRole, MAX_SHEET_ROWS, Sheet, SheetError, SheetGame, SheetOptions, SheetProblem};

const TOO_MANY_ROWS: SheetError = SheetError::TooManyRows { limit: MAX_SHEET_ROWS };

/// All that a file holds. A [`Sheet`] of a million games takes several times the room.
pub struct Reading {
    /// The sheet, without its games and problems.
    pub outline: Sheet,
    /// The teams of a file that has a roster, and no games.
    pub roster: Vec<Team>,
    games: Vec<Found>,
    balls: Vec<Ball>,
    faults: Vec<Reported>,
}

#[derive(Clone, Default)]
struct Found {
    row: u32,
    line: u32,
    /// None stands for a game that was left out, until the games have their numbers.
    total: Option<u16>,
    handicap: Option<u16>,
    average: Option<u16>,
    rules: Rules,
    /// Where its balls lie among all the file's.
    first_ball: u32,
    ball_count: u8,
    number: Option<u8>,
    series: Option<u32>,
    bowler: Option<Rc<String>>,
    date: Option<Rc<Dated>>,
    details: Rc<Details>,
}

#[derive(Default)]
struct Details {
    texts: [String; DETAILS.len()],
    baker: Vec<String>,
}

struct Dated {
    text: String,
    date: Option<WrittenDate>,
}

struct Reported {
    fault: Fault,
    row: u32,
    line: u32,
    tab: Option<Rc<String>>,
    column: Option<u32>,
    skipped: bool,
}

impl Reading {
    pub(crate) fn of(
        grid: &Grid,
        options: &SheetOptions,
        progress: &mut dyn FnMut(f64),
    ) -> Result<Self, SheetError> {
        if grid.len() > MOST_ROWS {
            return Err(TOO_MANY_ROWS);
        }
        let mut found = Gatherer::new(grid, progress);
        let outline = walk::walk(grid, options, &mut found)?;
        Ok(found.finish(grid, outline, options))
    }

    /// The whole games, in the file's order.
    pub fn games(&self) -> impl ExactSizeIterator<Item = SheetGame> {
        use ColumnRole::{Ball, Centre, Label, Lanes, Note, Oil, Opponent, Series, Team};
        self.games.iter().map(|game| {
            let Details { texts, baker } = &*game.details;
            let text = |role| Some(&texts[slot(role)]).filter(|text| !text.is_empty()).cloned();
            let balls = &self.balls[game.first_ball as usize..][..game.ball_count.into()];
            let day = game
                .date
                .as_ref()
                .and_then(|dated| dated.date.as_ref()?.under(self.outline.date_order));
            SheetGame {
                bowler: game.bowler.as_deref().cloned(),
                date: day.map(|day| day.to_string()),
                line: game.line,
                total: game.total.unwrap_or(0),
                balls: (!balls.is_empty()).then(|| balls.to_vec()),
                label: text(Label),
                handicap: game.handicap,
                rules: game.rules,
                baker: (!baker.is_empty()).then(|| baker.clone()),
                series: game.series,
                number: game.number,
                team: text(Team),
                centre: text(Centre),
                lanes: text(Lanes),
                oil: text(Oil),
                ball: text(Ball),
                note: text(Note),
                week: text(Series),
                opponent: text(Opponent),
                average: game.average,
            }
        })
    }

    /// Every row that was left out or is in doubt, in the file's order.
    pub fn problems(&self) -> impl ExactSizeIterator<Item = SheetProblem> {
        self.faults.iter().map(|Reported { fault, line, tab, column, skipped, .. }| SheetProblem {
            column: *column,
            tab: tab.as_deref().cloned(),
            ..fault.clone().on_line(*line, *skipped)
        })
    }

    /// With all its games and problems.
    pub fn into_sheet(self) -> Sheet {
        let (games, problems) = (self.games().collect(), self.problems().collect());
        Sheet { games, problems, ..self.outline }
    }

    /// Adds a problem of the whole file.
    pub(crate) fn report(&mut self, cause: RowCause, line: u32) {
        let place = self.faults.iter().take_while(|other| other.line <= line).count();
        let fault = cause.into();
        self.faults.insert(
            place,
            Reported { fault, row: 0, line, tab: None, column: None, skipped: false },
        );
    }
}
