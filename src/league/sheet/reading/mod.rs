//! A file's games and problems, kept in little room.

mod date_problems;
mod gatherer;
mod series;

use std::rc::Rc;

pub(super) use self::gatherer::Gatherer;
use super::dates::{DateOrder, WrittenDate};
use super::grid::Grid;
use super::problem::{Fault, RowCause};
use super::row::Details;
use super::{MAX_SHEET_ROWS, Sheet, SheetError, SheetGame, SheetOptions, SheetProblem, walk};
use crate::bowling::{Ball, Rules};
use crate::calendar::Day;

/// All that a file holds. A [`Sheet`] of a million games takes several times the room.
pub struct Reading {
    /// The sheet, without its games and problems.
    pub outline: Sheet,
    games: Vec<Found>,
    balls: Vec<Ball>,
    faults: Vec<Reported>,
}

struct Found {
    line: u32,
    total: u16,
    handicap: Option<u16>,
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

struct Dated {
    text: String,
    date: Option<WrittenDate>,
}

struct Reported {
    fault: Fault,
    line: u32,
    column: Option<u32>,
    skipped: bool,
}

impl Reading {
    pub(super) fn of(
        grid: &Grid,
        options: &SheetOptions,
        progress: &mut dyn FnMut(f64),
    ) -> Result<Self, SheetError> {
        if grid.is_past_limit() {
            return Err(SheetError::TooManyRows { limit: MAX_SHEET_ROWS });
        }
        let mut found = Gatherer::for_grid(grid);
        walk::walk(grid, options, &mut found, progress)?;
        Ok(found.finish(options))
    }

    /// The whole games, in the file's order.
    pub fn games(&self) -> impl ExactSizeIterator<Item = SheetGame> {
        self.games.iter().map(|game| {
            let Details { label, team, centre, lanes, oil, ball, note, baker } = &*game.details;
            let text = |text: &String| Some(text).filter(|it| !it.is_empty()).cloned();
            let balls = &self.balls[game.first_ball as usize..][..game.ball_count.into()];
            SheetGame {
                bowler: game.bowler.as_deref().cloned(),
                date: game.day(self.outline.date_order).map(|day| day.to_string()),
                line: game.line,
                total: game.total,
                balls: (!balls.is_empty()).then(|| balls.to_vec()),
                label: text(label),
                handicap: game.handicap,
                rules: game.rules,
                baker: (!baker.is_empty()).then(|| baker.clone()),
                series: game.series,
                number: game.number,
                team: text(team),
                centre: text(centre),
                lanes: text(lanes),
                oil: text(oil),
                ball: text(ball),
                note: text(note),
            }
        })
    }

    /// Every row that was left out or is in doubt, in the file's order.
    pub fn problems(&self) -> impl ExactSizeIterator<Item = SheetProblem> {
        self.faults.iter().map(|Reported { fault, line, column, skipped }| SheetProblem {
            column: *column,
            ..fault.clone().on_line(*line, *skipped)
        })
    }

    /// With all its games and problems.
    pub fn into_sheet(self) -> Sheet {
        let (games, problems) = (self.games().collect(), self.problems().collect());
        Sheet { games, problems, ..self.outline }
    }

    /// Adds a problem of the whole file.
    pub(super) fn report(&mut self, cause: RowCause, line: u32, skipped: bool) {
        let place = self.faults.partition_point(|it| it.line <= line);
        self.faults.insert(place, Reported { fault: cause.into(), line, column: None, skipped });
    }
}

impl Found {
    fn day(&self, order: Option<DateOrder>) -> Option<Day> {
        self.date.as_ref()?.date.as_ref()?.under(order)
    }
}
