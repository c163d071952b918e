//! Reads rows whose cells are one game's balls or frames, and the running totals that go with them.

use pins_and_paws::bowling::{Game, Rules};

use super::{Entry, Fields, Reader, Section, balls, check_total, total, total_in};
use crate::ColumnRole::{self, Bowler, Sum};
use crate::grid::{Cell, Kind, Row};
use crate::headings::{Heading, Meaning};
use crate::problem::{Fault, RowCause, quote};
use crate::reading::Gatherer;
use crate::tables::Table;
use crate::{dates, text};

/// Makes a game of a row's cells. A recorded total may decide between two readings.
pub type Play<'a> = Box<dyn Fn(&[&str], Rules, Option<u16>) -> Result<Game, Fault> + 'a>;

struct Cards<'a> {
    table: &'a Table<'a>,
    fields: Fields<'a>,
    columns: Vec<usize>,
    recorded: Option<usize>,
    play: Play<'a>,
    /// Whether a scorecard says what each of its rows holds.
    has_row_labels: bool,
}

pub fn reader<'a>(
    table: &'a Table<'a>,
    roles: &[ColumnRole],
    columns: Vec<usize>,
    play: Play<'a>,
) -> Reader<'a> {
    let recorded = roles.iter().position(|&role| role == Sum || role == ColumnRole::Game);
    let has_row_labels = table.contents.iter().any(|contents| contents.row_labels > 0);
    let fields = Fields::new(table, roles, table.columns());
    let mut cards = Cards { table, fields, columns, recorded, play, has_row_labels };
    Box::new(move |section, found| {
        let mut next = section.rows.start;
        while let Some(row) = section.row(next).filter(|_| !found.is_full()) {
            next = cards.read(row, section, found);
            (row.index + 1..next).for_each(|used| found.use_row(used));
        }
    })
}

impl<'a> Cards<'a> {
    fn cells(&self, row: Row<'a>) -> Vec<&'a str> {
        self.columns.iter().map(|&column| row.own(column).value()).collect()
    }

    /// A scorecard's label of a row, such as `Pins`.
    fn label(&self, row: Row<'a>) -> Option<Heading<'a>> {
        let before = row.cells().take(if self.has_row_labels { self.columns[0] } else { 0 });
        before.map(|cell| Heading::of(cell.text)).find(Heading::labels_a_row)
    }

    /// The name that a row has of its own.
    fn name(&self, row: Row<'a>) -> &'a str {
        let name = self.fields.column_of(Bowler).map_or("", |column| row.own(column).text);
        if self.label(row).is_some_and(|label| label.text == name) { "" } else { name }
    }

    /// Reads the card that begins in a row, and gives the row after it.
    fn read(&mut self, row: Row<'a>, section: &Section<'a>, found: &mut Gatherer) -> usize {
        let mut entry = self.fields.read(row, &section.captions);
        if self.label(row).is_some() {
            entry.remark = "";
            if self.name(row).is_empty() {
                entry.bowler = section.captions.bowler.as_str().into();
            }
        }
        let recorded = self.recorded.map(|column| row.own(column)).unwrap_or_default();
        let (cells, mut next) = (self.cells(row), row.index + 1);
        let is_same_card = |other: &Row<'a>| ["", self.name(row)].contains(&self.name(*other));
        let running = balls::running_total(&cells)
            .filter(|&last| total(recorded.text).is_none_or(|total| total == last));
        let is_unbowled = cells.iter().all(|cell| balls::is_padding(cell))
            && !(entry.has_own_name
                && cells.iter().all(|cell| *cell == "0")
                && total(recorded.text).is_none_or(|total| total == 0));

        let mut game = match running {
            _ if row.length > self.table.headings.len() => Err(RowCause::ExtraCells {
                cells: row.length as u32,
                columns: self.table.headings.len() as u32,
            }
            .into()),
            _ if is_unbowled => return self.add_total(row, entry, recorded, found),
            Some(last) => {
                let below = section.row(next).filter(is_same_card);
                let game = below.and_then(|below| {
                    (self.play)(&self.cells(below), entry.rules, Some(last)).ok()
                });
                let Some(game) = game.filter(|game| game.total() == last) else {
                    return self.add_total(row, entry, Cell::of(&last.to_string()), found);
                };
                next += 1;
                Ok(game)
            }
            None => {
                let stacked = self.stacked(row, section);
                next = next.max(row.index + stacked.len());
                let last = section.row(next).and_then(|below| self.running_total(below));
                match stacked.len() > 1 {
                    true => balls::by_ball(
                        (0..cells.len()).map(|frame| stacked.iter().map(move |balls| balls[frame])),
                        entry.rules,
                    ),
                    false => (self.play)(&cells, entry.rules, total(recorded.text).or(last)),
                }
            }
        };
        if game.is_err() {
            if balls::sum_of_frames(&cells).is_some_and(|sum| Some(sum) == total(recorded.text)) {
                return self.add_total(row, entry, recorded, found);
            }
            game = game.map_err(|fault| self.unread_cell(row).unwrap_or(fault));
        }

        // Rows of running totals or of each frame's score are the same game again.
        let scored = game.as_ref().ok().map(Game::total);
        while let Some(below) = section.row(next) {
            let last = self
                .running_total(below)
                .filter(|&last| Some(last) == scored || self.name(below).is_empty());
            match (last, scored) {
                (Some(recorded), Some(scored)) if recorded != scored => {
                    found.warn(below, RowCause::TotalMismatch { recorded, scored }.into(), None);
                }
                (None, _)
                    if scored.is_none()
                        || !self.name(below).is_empty()
                        || balls::sum_of_frames(&self.cells(below)) != scored =>
                {
                    break;
                }
                _ => {}
            }
            if entry.bowler.is_empty() {
                entry.bowler = self.name(below).into();
            }
            next += 1;
        }
        if found.admit(row, &entry, game.is_ok()) {
            match game {
                Ok(mut game) => {
                    check_total(&game, recorded, &mut entry);
                    self.fields.add_leaves(row, &mut game, &mut entry);
                    found.add(row, &mut entry, game.total(), Some(&game), None);
                }
                Err(fault) => found.leave_out(row, &entry, fault, None),
            }
        }
        next
    }

    fn running_total(&self, row: Row<'a>) -> Option<u16> {
        // Most rows are balls, and end with no total.
        let last = self
            .columns
            .iter()
            .rev()
            .map(|&column| row.own(column))
            .find(|cell| !cell.is_empty())?;
        (last.whole()? > 20).then(|| balls::running_total(&self.cells(row)))?
    }

    /// The frames' balls, if they take the rows `Ball 1`, `Ball 2` and `Ball 3`.
    fn stacked(&self, row: Row<'a>, section: &Section<'a>) -> Vec<Vec<&'a str>> {
        let ball = |number: u8| {
            let row = section.row(row.index + usize::from(number) - 1)?;
            let label = self.label(row)?;
            (label.meaning == Meaning::Roll && label.number == Some(number))
                .then(|| self.cells(row))
        };
        (1..=3).map_while(ball).collect()
    }

    /// A spreadsheet saves the frame `7-2` as a date.
    fn unread_cell(&self, row: Row) -> Option<Fault> {
        let is_date = |cell: &Cell| {
            cell.kind == Kind::Date
                || cell.text.len() > 4
                    && !text::is_marks(cell.text)
                    && dates::is_day_heading(cell.text)
        };
        let cell = self
            .columns
            .iter()
            .map(|&column| row.own(column))
            .find(|cell| cell.has_failed() || is_date(cell))?;
        Some(RowCause::UnreadCell { text: quote(cell.text) }.into())
    }

    fn add_total(&self, row: Row, mut entry: Entry, cell: Cell, found: &mut Gatherer) -> usize {
        if found.admit(row, &entry, false) {
            match total_in(cell, &entry) {
                Ok(total) => found.add(row, &mut entry, total, None, None),
                Err(fault) => found.leave_out(row, &entry, fault, None),
            }
        }
        row.index + 1
    }
}
