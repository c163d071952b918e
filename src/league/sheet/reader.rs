//! Reads rows in turn, and gathers their games and problems.

use std::collections::HashMap;

use super::dates::{DateOrder, OrderEvidence, WrittenDate};
use super::entry::{Entry, Score};
use super::header::Header;
use super::problem::{Fault, ProblemCause, RowCause, quote};
use super::role::Role;
use super::rows::Row;
use super::summary::Likeness;
use super::{Sheet, SheetGame, bare, cell, headed};
use crate::bowling::Rules;
use crate::league::names::{MAX_NAME_LENGTH, name_key};

/// A header further down than this has games above it, not a title.
const MOST_TITLE_LINES: usize = 20;

#[derive(Default)]
pub(super) struct Reader {
    rules: Rules,
    pub sheet: Sheet,
    pub header: Option<Header>,
    follows_header: bool,
    follows_summary: bool,
    /// The first spelling of each bowler's name, by what all its spellings share.
    spellings: HashMap<String, String>,
    /// Each dated game's place in the sheet, with its date as written and as read.
    dates: Vec<(usize, String, WrittenDate)>,
    evidence: OrderEvidence,
    labelled_games: usize,
    /// How many of the latest games are a total and nothing else.
    bare_totals: usize,
}

impl Reader {
    pub fn new(rules: Rules) -> Self {
        Self { rules, ..Self::default() }
    }

    pub fn len(&self) -> usize {
        self.sheet.games.len() + self.sheet.problems.len() + self.sheet.title_lines.len()
    }

    pub fn read(&mut self, row: &Row) {
        let cells: Vec<&str> = row.cells.iter().map(AsRef::as_ref).collect();
        let is_dashes = self.follows_header && cells.iter().all(|text| cell::is_blank(text));
        if is_dashes || is_ruling(&cells) {
            return;
        }
        let above = self.header.as_ref().filter(|_| self.follows_header);
        let is_first = self.header.is_none()
            && self.len() <= MOST_TITLE_LINES
            && self.sheet.games.iter().all(|game| game.balls.is_none());
        let header = Header::read(&cells, above, is_first);
        self.follows_header = header.is_some();
        if let Some(header) = header {
            if is_first {
                self.take_all_for_titles();
            }
            let unused = (0..cells.len()).filter(|&column| header.role(column) == Role::Unknown);
            self.sheet.unused_columns = unused.map(|column| quote(cells[column])).collect();
            self.header = Some(header);
            return;
        }
        let mut entry = match &self.header {
            Some(header) => headed::read(header, &cells, self.rules),
            None => bare::read(&cells, self.rules),
        };
        if row.stray_quote {
            entry.warnings.push(RowCause::StrayQuote {}.into());
        }
        self.add(entry, row.line);
    }

    fn add(&mut self, entry: Entry, line: u32) {
        let is_empty = matches!(&entry.scores[..], [Err(fault)] if fault.cause == ProblemCause::Row(RowCause::NoGame {}));
        if is_empty
            && entry.warnings.is_empty()
            && self.header.is_none()
            && self.len() == self.sheet.title_lines.len()
        {
            return self.sheet.title_lines.push(line);
        }
        self.follows_summary = self.is_summary(&entry);
        if self.follows_summary {
            return self.report(RowCause::SummaryRow {}.into(), line, true);
        }
        if [&entry.bowler, &entry.label]
            .iter()
            .any(|text| text.chars().nth(MAX_NAME_LENGTH).is_some())
        {
            return self.report(
                RowCause::LongName { limit: MAX_NAME_LENGTH as u32 }.into(),
                line,
                true,
            );
        }

        let is_labelled = entry.is_labelled();
        let Entry { bowler, label, date, handicap, rules, scores, mut warnings, .. } = entry;
        match &date {
            Some((_, Some(date))) => self.evidence.add(date),
            Some((text, None)) => warnings.push(RowCause::BadDate { text: text.clone() }.into()),
            None => {}
        }
        if scores.iter().all(Result::is_err) {
            warnings.retain(|fault| fault.cause == ProblemCause::Row(RowCause::StrayQuote {}));
        }
        for score in scores {
            let (total, balls): (_, Option<Vec<_>>) = match score {
                Ok(Score::Balls(game)) => (game.total(), Some(game.balls().collect())),
                Ok(Score::Total(total)) => (total, None),
                Err(fault) => {
                    self.report(fault, line, true);
                    continue;
                }
            };
            self.labelled_games += usize::from(is_labelled);
            self.bare_totals =
                if is_labelled || balls.is_some() { 0 } else { self.bare_totals + 1 };
            if let Some((text, Some(date))) = &date {
                self.dates.push((self.sheet.games.len(), text.clone(), date.clone()));
            }
            let (bowler, label) =
                (self.spelling(&bowler), Some(label.clone()).filter(|label| !label.is_empty()));
            self.sheet.games.push(SheetGame {
                bowler,
                date: None,
                line,
                total,
                balls,
                label,
                handicap,
                rules,
                ..SheetGame::default()
            });
        }
        for fault in warnings {
            self.report(fault, line, false);
        }
    }

    fn is_summary(&self, entry: &Entry) -> bool {
        match entry.summary {
            Likeness::None => false,
            Likeness::Strong => !(entry.has_balls() && entry.has_date()),
            Likeness::Slight => {
                (self.follows_summary || !self.dates.is_empty())
                    && !entry.has_balls()
                    && !entry.has_date()
                    && !self.spellings.contains_key(&name_key(&entry.bowler))
            }
        }
    }

    fn spelling(&mut self, name: &str) -> Option<String> {
        let first =
            || self.spellings.entry(name_key(name)).or_insert_with(|| name.to_owned()).clone();
        (!name.is_empty()).then(first)
    }

    pub fn report(&mut self, fault: Fault, line: u32, skipped: bool) {
        self.sheet.problems.push(fault.on_line(line, skipped));
    }

    /// Above a header, `Games,12` is no game. A row that got some way into its balls was meant as one.
    fn take_all_for_titles(&mut self) {
        let Sheet { games, problems, title_lines, .. } = &mut self.sheet;
        title_lines.extend(games.drain(..).map(|game| game.line));
        title_lines.extend(
            problems.extract_if(.., |problem| problem.frame < Some(4)).map(|problem| problem.line),
        );
        title_lines.sort_unstable();
        title_lines.dedup();
        (self.dates, self.evidence, self.spellings, self.labelled_games, self.bare_totals) =
            Default::default();
    }

    pub fn finish(mut self, order: Option<DateOrder>) -> Sheet {
        self.drop_unlabelled_summary();
        self.report_titles_of_nothing();
        let order = order.or(self.evidence.settle());
        let mut is_reported = false;
        for (place, text, date) in std::mem::take(&mut self.dates) {
            let line = self.sheet.games[place].line;
            if date.needs_order {
                self.sheet.date_order = order;
            }
            match order
                .or((!date.needs_order).then_some(DateOrder::Dmy))
                .map(|order| date.under(order))
            {
                Some(Some(date)) => self.sheet.games[place].date = Some(date.to_string()),
                Some(None) => self.report(RowCause::BadDate { text }.into(), line, false),
                None if is_reported => {}
                None => {
                    self.report(RowCause::AmbiguousDates { text }.into(), line, false);
                    is_reported = true;
                }
            }
        }
        self.sheet.problems.sort_by_key(|problem| problem.line);
        self.sheet
    }

    /// With no table beneath them, lines are no titles, and must not pass in silence.
    fn report_titles_of_nothing(&mut self) {
        if self.header.is_none() && self.len() == self.sheet.title_lines.len() {
            for line in std::mem::take(&mut self.sheet.title_lines) {
                self.report(RowCause::NoGame {}.into(), line, true);
            }
        }
    }

    /// Bare totals at the foot of a sheet whose games all have a name or a date.
    fn drop_unlabelled_summary(&mut self) {
        let foot = self.sheet.games.len() - self.bare_totals;
        if foot > 0 && foot == self.labelled_games {
            let mut lines: Vec<u32> =
                self.sheet.games.drain(foot..).map(|game| game.line).collect();
            lines.dedup();
            for line in lines {
                self.report(RowCause::SummaryRow {}.into(), line, true);
            }
        }
    }
}

/// A line drawn across a table, or the fence around one that was copied from a chat.
fn is_ruling(cells: &[&str]) -> bool {
    let mut filled = cells.iter().filter(|cell| !cell.is_empty());
    let is_drawn = |cell: &&str| cell.chars().all(|c| "-=_*+:`~".contains(c));
    let is_line = |cell: &&str| cell.len() > 2 && cell.len() != 20 || cell.contains(|c| c != '-');
    filled.clone().all(is_drawn)
        && (filled.clone().count() == 1 && filled.clone().all(|cell| cell.len() == 1)
            || filled.all(is_line))
}
