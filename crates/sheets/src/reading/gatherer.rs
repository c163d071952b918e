//! Gathers the games and problems that the layouts find.

use std::cell::OnceCell;
use std::collections::HashMap;
use std::rc::Rc;

use pins_and_paws::bowling::{Ball, Game};
use pins_and_paws::league::names::{MAX_NAME_LENGTH, MAX_NOTE_LENGTH, name_key};

use super::{Dated, Details, Found, Reported};
use crate::dates::WrittenDate;
use crate::dates::order::OrderEvidence;
use crate::grid::{Grid, Row};
use crate::headings::summary::Likeness;
use crate::problem::{Fault, RowCause, quote};
use crate::rows::{DETAILS, Entry, slot};
use crate::{ColumnRole, DateOrder, MAX_SHEET_ROWS, text};

const ROWS_A_REPORT: usize = 2000;

/// A name as it is written, with all that is worked out from it once.
pub struct Name {
    pub likeness: Likeness,
    tidy: String,
    is_absentee: bool,
    /// The first of the bowler's spellings, once they have a game.
    spelling: OnceCell<Rc<String>>,
}

/// A bowler, a date, and what the file calls the series.
type SeriesKey = (Option<Rc<String>>, String, String);

#[derive(Default)]
pub struct Gatherer<'p> {
    pub(super) games: Vec<Found>,
    pub(super) balls: Vec<Ball>,
    pub(super) faults: Vec<Reported>,
    /// Rows that are part of another row's game.
    pub(super) used_rows: Vec<u32>,
    /// Columns of the table that is being read.
    pub(super) doubts: Vec<usize>,
    pub(super) evidence: OrderEvidence,
    /// How many games and problems count toward the limit.
    count: usize,
    pub is_newest_first: bool,
    /// That of the program which wrote the file.
    pub usual_order: Option<DateOrder>,
    names: HashMap<String, Rc<Name>>,
    spellings: HashMap<String, Rc<String>>,
    /// The latest of each, which the next row most often shares.
    last_name: Option<(String, Rc<Name>)>,
    last_date: Option<Rc<Dated>>,
    last_details: Rc<Details>,
    /// Each series' id, and its games' numbers as bits.
    series: HashMap<SeriesKey, (u32, u128)>,
    last_series: u32,
    follows_summary: bool,
    has_dated_rows: bool,
    /// It is told the share of the rows that is done.
    progress: Option<&'p mut dyn FnMut(f64)>,
    rows: usize,
    told_at: usize,
}

impl<'p> Gatherer<'p> {
    pub(super) fn new(grid: &Grid, progress: &'p mut dyn FnMut(f64)) -> Self {
        // A long row most often holds a ball in each cell.
        let balls = grid.rows().map(|row| row.length).filter(|&cells| cells > 10).sum();
        let (games, balls) = (Vec::with_capacity(grid.len()), Vec::with_capacity(balls));
        let mut evidence = OrderEvidence::default();
        evidence.note_scripts(grid.rows().take(20).flat_map(Row::cells).map(|cell| cell.text));
        Self {
            games,
            balls,
            evidence,
            progress: Some(progress),
            rows: grid.len(),
            ..Self::default()
        }
    }

    pub fn is_full(&self) -> bool {
        self.count > MAX_SHEET_ROWS as usize
    }

    pub fn name(&mut self, written: &str) -> Rc<Name> {
        if self.last_name.as_ref().is_none_or(|(last, _)| last != written) {
            self.last_name = self
                .names
                .get_key_value(written)
                .map(|(written, name)| (written.clone(), name.clone()));
        }
        if let Some((_, name)) = &self.last_name {
            return name.clone();
        }
        let (likeness, is_absentee) =
            (Likeness::of(written), text::names_absentee(written) && !written.starts_with('\''));
        let name = Rc::new(Name {
            likeness,
            tidy: text::label(written),
            is_absentee,
            spelling: OnceCell::new(),
        });
        self.names.insert(written.to_owned(), name.clone());
        name
    }

    pub fn has_games_of(&self, name: &str) -> bool {
        self.spellings.contains_key(&name_key(name))
    }

    /// Reports a row whose labels say that it holds no bowler's games, and says whether it may.
    pub fn admit(&mut self, row: Row, entry: &Entry, has_balls: bool) -> bool {
        if let Some(tell) =
            self.progress.as_mut().filter(|_| row.index >= self.told_at + ROWS_A_REPORT)
        {
            self.told_at = row.index;
            tell(row.index as f64 / self.rows as f64);
        }
        let name = self.name(&entry.bowler);
        let own = if entry.has_own_name { name.likeness } else { Likeness::None };
        let likeness = own.max(Likeness::of(entry.remark));
        let is_dated =
            entry.has_own_date && self.dated(&entry.date).is_some_and(|dated| dated.date.is_some());
        self.follows_summary = match likeness {
            Likeness::None => false,
            Likeness::Strong | Likeness::Team => {
                !(has_balls && (is_dated || likeness == Likeness::Team))
            }
            Likeness::Slight
                if has_balls || own == Likeness::Slight && self.has_games_of(&name.tidy) =>
            {
                false
            }
            Likeness::Slight => {
                let whose =
                    name.tidy.rsplit_once(' ').map(|(whose, _)| whose.trim_end_matches("'s"));
                own == Likeness::None
                    || whose.is_some_and(|whose| self.has_games_of(whose))
                    || !is_dated && (self.follows_summary || self.has_dated_rows)
            }
        };
        self.has_dated_rows |= is_dated;
        let is_long = |name: &str| {
            name.len() > MAX_NAME_LENGTH && name.chars().nth(MAX_NAME_LENGTH).is_some()
        };
        let label = &entry.details[slot(ColumnRole::Label)];
        let absence = entry.absence.or(name.is_absentee.then_some(&entry.bowler));
        match absence {
            _ if self.follows_summary && likeness == Likeness::Team => {
                self.skip(row, RowCause::TeamRow {})
            }
            _ if self.follows_summary => self.skip(row, RowCause::SummaryRow {}),
            Some(text) => {
                self.leave_out(row, entry, RowCause::AbsentScore { text: quote(text) }.into(), None)
            }
            None if is_long(&name.tidy)
                || is_long(label.trim_start_matches('\''))
                || entry.baker.iter().any(|name| is_long(name)) =>
            {
                self.skip(row, RowCause::LongName { limit: MAX_NAME_LENGTH as u32 });
            }
            None => return true,
        }
        false
    }

    /// The first id that is free for a row's own series.
    pub fn next_series(&self) -> u32 {
        self.last_series + 1
    }

    /// `place` is its series and its number, if its row has several games.
    pub fn add(
        &mut self,
        row: Row,
        entry: &mut Entry,
        total: u16,
        game: Option<&Game>,
        place: Option<(u32, u8)>,
    ) {
        let (first_ball, mut found) = (self.balls.len(), self.found(row, entry, place));
        self.balls.extend(game.into_iter().flat_map(Game::balls));
        (found.first_ball, found.ball_count) =
            (first_ball as u32, (self.balls.len() - first_ball) as u8);
        found.details = self.details(entry);
        self.games.push(Found { total: Some(total), ..found });
        self.count += 1;
        for (fault, column) in entry.warnings.drain(..) {
            self.warn(row, fault, column);
        }
    }

    /// Reports a game that cannot come in. It keeps its place among the games of its day.
    pub fn leave_out(&mut self, row: Row, entry: &Entry, fault: Fault, column: Option<usize>) {
        if entry.number.is_none()
            && !(entry.date.is_empty() && entry.details[slot(ColumnRole::Series)].is_empty())
        {
            let gap = self.found(row, entry, None);
            self.games.push(gap);
        }
        self.report(row, fault, column, true);
    }

    /// Reports a row that holds no game.
    pub fn skip(&mut self, row: Row, cause: RowCause) {
        self.report(row, cause.into(), None, true);
    }

    pub fn warn(&mut self, row: Row, fault: Fault, column: Option<usize>) {
        self.report(row, fault, column, false);
    }

    pub fn use_row(&mut self, row: usize) {
        self.used_rows.push(row as u32);
    }

    pub fn doubt(&mut self, columns: &[usize]) {
        if self.doubts.is_empty() {
            self.doubts.extend(columns);
        }
    }

    fn report(&mut self, row: Row, fault: Fault, column: Option<usize>, skipped: bool) {
        let (column, line) = (column.map(|column| column as u32), row.facts.line);
        self.count += usize::from(skipped);
        self.faults.push(Reported {
            fault,
            row: row.index as u32,
            line,
            tab: None,
            column,
            skipped,
        });
    }

    /// Each game's row and total, how many have balls, and how many were refused for a ball.
    pub fn into_trial(self) -> (Vec<(usize, u16)>, usize, usize) {
        let games = self.games.iter().filter_map(|game| Some((game.row as usize, game.total?)));
        let with_balls = self.games.iter().filter(|game| game.ball_count > 0).count();
        let refused = self
            .faults
            .iter()
            .filter(|reported| reported.skipped && reported.fault.frame.is_some());
        (games.collect(), with_balls, refused.count())
    }

    fn found(&mut self, row: Row, entry: &Entry, place: Option<(u32, u8)>) -> Found {
        let (bowler, date) = (self.spelling(&entry.bowler), self.dated(&entry.date));
        let week = &entry.details[slot(ColumnRole::Series)];
        let series = match place {
            Some((series, _)) => Some(series),
            None if entry.is_alone || week.is_empty() && entry.number.is_none() => None,
            None => {
                let team = if entry.baker.is_empty() {
                    ""
                } else {
                    &entry.details[slot(ColumnRole::Team)]
                };
                let key = (bowler.clone(), quote(&entry.date), quote(week) + team);
                let (series, taken) = self.series.entry(key).or_default();
                // A game whose number is taken begins another series.
                let bit = entry.number.map_or(0, |number| 1 << number);
                if *series == 0 || *taken & bit != 0 {
                    (*series, *taken) = (self.last_series + 1, 0);
                }
                *taken |= bit;
                Some(*series)
            }
        };
        self.last_series = self.last_series.max(series.unwrap_or(0));
        let Entry { handicap, average, rules, .. } = *entry;
        let (number, details) =
            (place.map(|(_, number)| number).or(entry.number), self.last_details.clone());
        let (row, line, total) = (row.index as u32, row.facts.line, None);
        Found {
            row,
            line,
            total,
            handicap,
            average,
            rules,
            first_ball: 0,
            ball_count: 0,
            number,
            series,
            bowler,
            date,
            details,
        }
    }

    fn details(&mut self, entry: &mut Entry) -> Rc<Details> {
        let last = &self.last_details;
        if !entry.baker.is_empty()
            || !last.baker.is_empty()
            || last
                .texts
                .iter()
                .zip(&entry.details)
                .any(|(last, text)| last.len() + text.len() > 0 && last != text)
        {
            let mut texts = entry.details.each_ref().map(|written| text::label(written));
            for (text, role) in texts.iter_mut().zip(DETAILS) {
                let limit =
                    if role == ColumnRole::Note { MAX_NOTE_LENGTH } else { MAX_NAME_LENGTH };
                if let Some((end, _)) = text.char_indices().nth(limit) {
                    text.truncate(end);
                    entry.warnings.push((RowCause::LongName { limit: limit as u32 }.into(), None));
                }
            }
            let baker = entry
                .baker
                .iter()
                .map(|name| self.spelling(name).as_deref().cloned().unwrap_or_default());
            self.last_details = Rc::new(Details { texts, baker: baker.collect() });
        }
        self.last_details.clone()
    }

    fn dated(&mut self, text: &str) -> Option<Rc<Dated>> {
        if !text.is_empty() && self.last_date.as_ref().is_none_or(|last| last.text != text) {
            let date = WrittenDate::in_column(text);
            date.iter().for_each(|date| self.evidence.add(date));
            self.last_date = Some(Rc::new(Dated { text: quote(text), date }));
        }
        self.last_date.clone().filter(|_| !text.is_empty())
    }

    fn spelling(&mut self, written: &str) -> Option<Rc<String>> {
        let name = Some(self.name(written)).filter(|name| !name.tidy.is_empty())?;
        let first = || {
            self.spellings
                .entry(name_key(&name.tidy))
                .or_insert_with(|| Rc::new(name.tidy.chars().take(MAX_NAME_LENGTH).collect()))
                .clone()
        };
        Some(name.spelling.get_or_init(first).clone())
    }
}
