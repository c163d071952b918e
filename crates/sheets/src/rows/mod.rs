//! Reads rows whose columns have their roles. The layouts share these parts.

pub mod balls;
pub mod cards;
mod entry;
pub mod groups;
pub mod leaves;
mod team_rows;
pub mod totals;

use std::ops::Range;
use std::rc::Rc;

use pins_and_paws::bowling::{Game, PERFECT_GAME};

pub use self::entry::{DETAILS, Entry, Fields, slot};
use crate::grid::{Cell, Grid, Kind, Row};
use crate::problem::{Fault, RowCause, quote};
use crate::reading::Gatherer;
use crate::tables::captions::Captions;
use crate::text;

/// Rows of a table that follow one another, with no header or caption between them.
pub struct Section<'a> {
    pub grid: &'a Grid,
    pub rows: Range<usize>,
    pub captions: Rc<Captions>,
    /// Whether a line of text parts it from the table's earlier rows.
    pub follows_title: bool,
}

/// Reads a table's sections, one after another.
pub type Reader<'a> = Box<dyn FnMut(&Section<'a>, &mut Gatherer) + 'a>;

impl<'a> Section<'a> {
    pub fn rows(&self) -> impl Iterator<Item = Row<'a>> + Clone + use<'a> {
        let grid = self.grid;
        self.rows.clone().map(move |row| grid.row(row))
    }

    pub fn row(&self, index: usize) -> Option<Row<'a>> {
        self.rows.contains(&index).then(|| self.grid.row(index))
    }
}

/// A game's total, or why the cell holds none. Only a program's 0 is a game.
pub fn total_in(cell: Cell, entry: &Entry) -> Result<u16, Fault> {
    let text = || quote(cell.text);
    Err(Fault::from(match total(cell.value()) {
        Some(0) if !entry.is_from_program => RowCause::PlaceholderZero {},
        Some(total) => return Ok(total),
        None if cell.has_failed() || cell.kind == Kind::Date => {
            RowCause::UnreadCell { text: text() }
        }
        None if cell.is_blank() => RowCause::NoGame {},
        None if text::is_absence(cell.text) => RowCause::AbsentScore { text: text() },
        None => RowCause::BadTotal { text: text() },
    }))
}

pub fn total(cell: &str) -> Option<u16> {
    text::whole_number(cell)?.try_into().ok().filter(|&total| total <= PERFECT_GAME)
}

/// Holds a game against the total that its row records.
pub fn check_total(game: &Game, recorded: Cell, entry: &mut Entry) {
    let scored = game.total();
    let cause = match recorded.whole().and_then(|total| total.try_into().ok()) {
        _ if recorded.is_blank() || recorded.kind == Kind::NoValue => return,
        Some(total) if total == scored || total == scored + entry.handicap.unwrap_or(0) => return,
        Some(recorded) => RowCause::TotalMismatch { recorded, scored },
        None => RowCause::BadTotal { text: quote(recorded.text) },
    };
    entry.warnings.push((cause.into(), None));
}
