//! Gathers the games and problems of a file's rows.

use std::collections::HashMap;
use std::rc::Rc;

use super::date_problems::check_dates;
use super::series::Series;
use super::{Dated, Found, Reading, Reported};
use crate::bowling::Ball;
use crate::league::names::{MAX_NAME_LENGTH, MAX_NOTE_LENGTH, name_key};
use crate::league::sheet::date_order::OrderEvidence;
use crate::league::sheet::dates::WrittenDate;
use crate::league::sheet::grid::{Grid, Row};
use crate::league::sheet::problem::{Fault, RowCause, quote};
use crate::league::sheet::row::{Bowled, Details, Entry, Score};
use crate::league::sheet::summary::Likeness;
use crate::league::sheet::{
    ColumnRole, MAX_SHEET_ROWS, Sheet, SheetError, SheetOptions, SheetTable, cell, outline,
};

#[derive(Default)]
pub struct Gatherer {
    games: Vec<Found>,
    balls: Vec<Ball>,
    faults: Vec<Reported>,
    title_lines: Vec<u32>,
    pub tables: Vec<SheetTable>,
    /// The first spelling of each bowler's name, by what all its spellings share.
    spellings: HashMap<String, Rc<String>>,
    /// The latest of each, which the next row most often shares.
    last_date: Option<Rc<Dated>>,
    last_details: Rc<Details>,
    evidence: OrderEvidence,
    series: Series,
    follows_summary: bool,
    has_dated_rows: bool,
    /// The line of the last row that held balls, rightly or not.
    marks_line: Option<u32>,
    running_line: Option<u32>,
    /// How many of this block's games have a name or a date, and how many of the latest have neither.
    labelled_games: usize,
    bare_totals: usize,
    block_start: usize,
}

impl Gatherer {
    pub(super) fn for_grid(grid: &Grid) -> Self {
        // A long row most often holds a ball in each cell.
        let balls = grid.rows().map(|row| row.len()).filter(|&cells| cells > 10).sum();
        let (games, balls) = (Vec::with_capacity(grid.len()), Vec::with_capacity(balls));
        let mut evidence = OrderEvidence::default();
        evidence.note_scripts(grid.rows().take(20).flat_map(Row::cells));
        Self { games, balls, evidence, ..Self::default() }
    }

    pub fn check_size(&self) -> Result<(), SheetError> {
        let is_full = self.games.len() + self.faults.len() > MAX_SHEET_ROWS as usize;
        if is_full { Err(SheetError::TooManyRows { limit: MAX_SHEET_ROWS }) } else { Ok(()) }
    }

    pub fn problem_count(&self) -> usize {
        self.faults.len()
    }

    pub fn add_title(&mut self, line: u32) {
        self.title_lines.push(line);
    }

    pub fn add_problem(&mut self, cause: RowCause, line: u32) {
        self.report(cause.into(), line, None, true);
    }

    pub fn add_table(&mut self, table: SheetTable) {
        let columns = outline::unsure_columns(&table);
        if !columns.is_empty() {
            self.report(RowCause::UnsureLayout { columns }.into(), table.line, None, false);
        }
        self.tables.push(table);
    }

    pub fn add_sample(&mut self, table: usize, row: Row, has_problem: bool) {
        outline::add_sample(&mut self.tables, table, row, has_problem);
    }

    fn report(&mut self, fault: Fault, line: u32, column: Option<usize>, skipped: bool) {
        self.faults.push(Reported { fault, line, column: column.map(|it| it as u32), skipped });
    }

    /// Running totals under a row of marks, or over one, are the same game. Says whether the row
    /// was the second of such a pair.
    pub fn take_as_second_row(&mut self, entry: &Entry, line: u32) -> bool {
        if let (Some(Ok(Score::Balls(game))), Some(above)) =
            (entry.only_score(), self.games.last_mut())
            && self.running_line.take() == Some(above.line)
            && above.total == game.total()
        {
            (above.first_ball, above.ball_count) =
                (self.balls.len() as u32, game.throws().len() as u8);
            self.balls.extend(game.balls());
            if above.bowler.is_none() {
                let bowler = self.spelling(&entry.bowler);
                self.games
                    .last_mut()
                    .into_iter()
                    .for_each(|above| above.bowler.clone_from(&bowler));
            }
            self.bare_totals = 0;
            return true;
        }
        let (Some(Ok(score)), Some(marks_line)) = (entry.only_score(), self.marks_line) else {
            return false;
        };
        let scored = self.games.last().filter(|it| it.line == marks_line).map(|it| it.total);
        let is_again = match score {
            Score::Running(total) => scored == Some(*total) || entry.bowler.is_empty(),
            Score::Total(total) => scored == Some(*total) && !entry.is_labelled(),
            Score::Balls(_) => false,
        };
        if is_again {
            self.marks_line = None;
            if let Some(scored) = scored.filter(|&it| it != score.total()) {
                self.report(
                    RowCause::TotalMismatch { recorded: score.total(), scored }.into(),
                    line,
                    None,
                    false,
                );
            }
        }
        is_again
    }

    /// `bowler` and `date` stand in for any that the row lacks.
    pub fn add(&mut self, mut entry: Entry, line: u32, bowler: &str, date: &str) {
        let own_date = self.dated(&entry.date);
        let is_dated = own_date.as_ref().is_some_and(|it| it.date.is_some());
        self.follows_summary = self.is_summary(&entry, is_dated);
        self.has_dated_rows |= is_dated;
        let too_long = |text: &str| {
            text.len() > MAX_NAME_LENGTH && text.chars().nth(MAX_NAME_LENGTH).is_some()
        };
        let mut names = entry
            .games
            .iter()
            .map(|it| it.bowler)
            .chain(entry.details.baker.iter().map(String::as_str));
        if self.follows_summary {
            entry.leave_out(if entry.summary == Likeness::Team {
                RowCause::TeamRow {}
            } else {
                RowCause::SummaryRow {}
            });
        } else if too_long(&entry.bowler) || too_long(&entry.details.label) || names.any(too_long) {
            entry.leave_out(RowCause::LongName { limit: MAX_NAME_LENGTH as u32 });
        }
        let is_labelled = entry.is_labelled();
        let has_marks = entry.games.iter().any(|it| match &it.score {
            Ok(score) => matches!(score, Score::Balls(_)),
            Err(fault) => fault.frame.is_some(),
        });
        self.marks_line = has_marks.then_some(line);
        self.running_line =
            matches!(entry.only_score(), Some(Ok(Score::Running(_)))).then_some(line);
        self.take_details(&mut entry);

        let Entry { games, mut warnings, .. } = entry;
        let row_bowler = if entry.bowler.is_empty() && self.last_details.baker.is_empty() {
            &cell::text(bowler)
        } else {
            &entry.bowler
        };
        let row_date = own_date.or_else(|| self.dated(date));
        let (first_game, first_series) = (self.games.len(), self.series.count + 1);
        let mut spelling = None;
        for Bowled { score, column, bowler, date, ball, place } in games {
            let score = match score {
                Ok(score) => score,
                Err(fault) => {
                    self.report(fault, line, column, true);
                    continue;
                }
            };
            let first_ball = self.balls.len();
            if let Score::Balls(game) = &score {
                self.balls.extend(game.balls());
            }
            let is_bare = !is_labelled && bowler.is_empty() && first_ball == self.balls.len();
            self.labelled_games += usize::from(is_labelled);
            self.bare_totals = if is_bare { self.bare_totals + 1 } else { 0 };
            let bowler = match bowler {
                "" => spelling.get_or_insert_with(|| self.spelling(row_bowler)).clone(),
                own => self.spelling(&cell::text(own)),
            };
            let date = self.dated(date).or_else(|| row_date.clone());
            let series = match place {
                Some((series, _)) => Some(first_series + series as u32),
                None if entry.series.is_empty() && entry.number.is_none() => None,
                None => {
                    let night = format!(
                        "{}\n{}",
                        quote(entry.series),
                        date.as_ref().map_or("", |it| &it.text)
                    );
                    Some(self.series.join((bowler.clone(), night), entry.number))
                }
            };
            self.series.count = self.series.count.max(series.unwrap_or(0));
            self.games.push(Found {
                line,
                total: score.total(),
                handicap: entry.handicap,
                rules: entry.rules,
                first_ball: first_ball as u32,
                ball_count: (self.balls.len() - first_ball) as u8,
                number: place.map(|it| it.1).or(entry.number),
                details: self.details_with(ball),
                series,
                bowler,
                date,
            });
        }
        if self.games.len() == first_game {
            warnings.retain(|fault| fault.is(&RowCause::StrayQuote {}));
        }
        warnings.into_iter().for_each(|fault| self.report(fault, line, None, false));
    }

    fn take_details(&mut self, entry: &mut Entry) {
        let mut details = std::mem::take(&mut entry.details);
        let Details { team, centre, lanes, oil, ball, note, baker, .. } = &mut details;
        let short = [team, centre, lanes, oil, ball].map(|text| (text, MAX_NAME_LENGTH));
        for (text, limit) in short.into_iter().chain([(note, MAX_NOTE_LENGTH)]) {
            if let Some((end, _)) = text.char_indices().nth(limit) {
                text.truncate(end);
                entry.warnings.push(RowCause::LongName { limit: limit as u32 }.into());
            }
        }
        for name in baker {
            *name = self.spelling(name).as_deref().cloned().unwrap_or_default();
        }
        if *self.last_details != details {
            self.last_details = Rc::new(details);
        }
    }

    fn details_with(&self, ball: &str) -> Rc<Details> {
        if ball.is_empty() {
            return self.last_details.clone();
        }
        let ball = cell::text(ball).chars().take(MAX_NAME_LENGTH).collect();
        Rc::new(Details { ball, ..Details::clone(&self.last_details) })
    }

    fn dated(&mut self, text: &str) -> Option<Rc<Dated>> {
        if text.is_empty() {
            return None;
        }
        if self.last_date.as_ref().is_none_or(|last| last.text != text) {
            let date = WrittenDate::in_column(text);
            date.iter().for_each(|date| self.evidence.add(date));
            self.last_date = Some(Rc::new(Dated { text: quote(text), date }));
        }
        self.last_date.clone()
    }

    fn is_summary(&self, entry: &Entry, is_dated: bool) -> bool {
        let is_known = |name: &str| self.spellings.contains_key(&name_key(name));
        match entry.summary {
            Likeness::None => false,
            Likeness::Strong | Likeness::Team => {
                !(entry.has_balls() && (is_dated || entry.summary == Likeness::Team))
            }
            Likeness::Slight if entry.has_balls() || is_known(&entry.bowler) => false,
            Likeness::Slight => {
                entry
                    .bowler
                    .rsplit_once(' ')
                    .is_some_and(|(name, _)| is_known(name.trim_end_matches("'s")))
                    || !is_dated && (self.follows_summary || self.has_dated_rows)
            }
        }
    }

    fn spelling(&mut self, name: &str) -> Option<Rc<String>> {
        let first = || {
            self.spellings.entry(name_key(name)).or_insert_with(|| Rc::new(name.to_owned())).clone()
        };
        (!name.is_empty()).then(first)
    }

    /// Bare totals at the foot of a block whose games all have a name or a date are no games.
    pub fn end_block(&mut self) {
        let foot = self.games.len() - self.bare_totals;
        if foot > self.block_start && foot - self.block_start == self.labelled_games {
            let mut lines: Vec<u32> = self.games.drain(foot..).map(|game| game.line).collect();
            lines.dedup();
            lines
                .into_iter()
                .for_each(|line| self.report(RowCause::SummaryRow {}.into(), line, None, true));
        }
        (self.block_start, self.labelled_games, self.bare_totals) = (self.games.len(), 0, 0);
        (self.follows_summary, self.marks_line) = (false, None);
    }

    pub(super) fn finish(mut self, options: &SheetOptions) -> Reading {
        // With no table beneath them, lines are no titles, and must not pass in silence.
        if self.games.is_empty()
            && self.faults.is_empty()
            && self.tables.iter().all(|it| it.columns.is_empty())
        {
            for line in std::mem::take(&mut self.title_lines) {
                self.report(RowCause::NoGame {}.into(), line, None, true);
            }
        }
        let order = options.date_order.or(self.evidence.settle());
        let needs_order = check_dates(&self.games, &mut self.faults, order, options.today);
        self.faults.sort_by_key(|it| it.line);
        let columns = self.tables.last().into_iter().flat_map(|table| &table.columns);
        let unused = columns.filter(|it| it.role == ColumnRole::Unused && !it.heading.is_empty());
        let outline = Sheet {
            unused_columns: unused.map(|column| column.heading.clone()).collect(),
            title_lines: self.title_lines,
            date_order: order.filter(|_| needs_order),
            date_orders: if needs_order { self.evidence.orders() } else { Vec::new() },
            tables: self.tables,
            ..Sheet::default()
        };
        Reading { outline, games: self.games, balls: self.balls, faults: self.faults }
    }
}
