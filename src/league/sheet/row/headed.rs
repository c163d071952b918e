//! Reads a row by the plan of its table.

use super::entry::{self, Bowled, Details, Entry, Score};
use super::plan::{Layout, Plan};
use super::{SHORTEST_GAME, balls, leaves, totals};
use crate::bowling::{FRAMES, NoTap, Rules, Scoring};
use crate::league::MAX_HANDICAP;
use crate::league::names::name_key;
use crate::league::sheet::cell;
use crate::league::sheet::columns::{Field, Heading};
use crate::league::sheet::dates::WrittenDate;
use crate::league::sheet::grid::Row;
use crate::league::sheet::problem::{Fault, RowCause, quote};
use crate::league::sheet::summary::Likeness;

pub fn read<'a>(plan: &Plan<'a>, row: Row<'a>, rules: Rules) -> Entry<'a> {
    let row = HeadedRow { plan, row };
    let mut entry = Entry { rules, ..Entry::default() };
    row.read_labels(&mut entry);
    row.read_terms(&mut entry);
    row.read_scores(&mut entry);
    row.read_frame_bowlers(&mut entry);
    if row.is_unfilled(&entry) {
        entry.leave_out(RowCause::NoGame {});
    }
    if let [Bowled { score: Ok(Score::Balls(game)), .. }] = entry.games.as_mut_slice() {
        let apart = plan.leaves.iter().map(|&(frame, ball, at)| (frame, ball, row.row.value(at)));
        // Other programs' sheets use this heading for notes of their own.
        let together = Some(row.field(Field::Leaves)).filter(|text| text.contains('='));
        entry
            .warnings
            .extend(leaves::add(game, apart.chain(leaves::split(together.unwrap_or("")))));
    }
    entry
}

struct HeadedRow<'p, 'a> {
    plan: &'p Plan<'a>,
    row: Row<'a>,
}

impl<'a> HeadedRow<'_, 'a> {
    fn values(&self, columns: &[Option<usize>]) -> Vec<&'a str> {
        columns.iter().map(|column| column.map_or("", |column| self.row.value(column))).collect()
    }

    fn field(&self, field: Field) -> &'a str {
        Some(cell::value(self.plan.cell(self.row, field)))
            .filter(|it| !cell::is_blank(it))
            .unwrap_or("")
    }

    fn text(&self, field: Field) -> String {
        cell::text(self.plan.cell(self.row, field))
    }

    fn read_labels(&self, entry: &mut Entry<'a>) {
        let name = self.plan.cell(self.row, Field::Bowler);
        entry.bowler = match self.plan.cell(self.row, Field::Surname) {
            "" => cell::text(name),
            surname => cell::text(format!("{name} {surname}").trim()),
        };
        entry.details = Details {
            label: self.text(Field::Label),
            team: self.text(Field::Team),
            centre: self.text(Field::Centre),
            lanes: self.text(Field::Lanes),
            oil: self.text(Field::Oil),
            ball: self.text(Field::Ball),
            note: self.text(Field::Note),
            baker: Vec::new(),
        };
        entry.date =
            self.plan.date_in_parts(self.row).map_or(self.field(Field::Date).into(), Into::into);
        entry.series = self.field(Field::Series);
        entry.number =
            Heading::of(self.field(Field::Number)).number.filter(|it| (1..=100).contains(it));

        entry.summary = Likeness::of(name).max(Likeness::of(self.field(Field::Number)));
        let is_wordy = |text: &str| text.starts_with(char::is_alphabetic);
        if entry.date.is_empty()
            || is_wordy(&entry.date) && WrittenDate::in_column(&entry.date).is_none()
        {
            let mut own =
                self.row.cells().skip(self.plan.own.start).take(self.plan.own.len().min(4));
            let first = own.find(|it| !it.is_empty()).filter(|_| name.is_empty());
            let is_detail = first.is_some_and(|it| {
                [&entry.details.team, &entry.details.label].contains(&&it.to_owned())
                    && Likeness::of(it) == Likeness::Team
            });
            let first = first.filter(|_| !is_detail).unwrap_or("");
            entry.summary = entry.summary.max(Likeness::of(&entry.date)).max(Likeness::of(first));
        }
    }

    fn read_terms(&self, entry: &mut Entry) {
        let handicap = self.field(Field::Handicap);
        let pins = cell::whole_number(handicap).and_then(|pins| pins.try_into().ok());
        entry.handicap = pins.filter(|&pins| pins <= MAX_HANDICAP);
        if entry.handicap.is_none() && !handicap.is_empty() {
            entry.warnings.push(RowCause::BadHandicap { text: quote(handicap) }.into());
        }
        for field in [Field::Scoring, Field::NoTap] {
            let text = self.field(field);
            if text.is_empty() {
                continue;
            }
            match with_rule(entry.rules, field, text) {
                Some(rules) => (entry.rules, entry.names_rules) = (rules, true),
                None => entry.warnings.push(RowCause::BadRules { text: quote(text) }.into()),
            }
        }
    }

    fn read_scores(&self, entry: &mut Entry<'a>) {
        let (rules, total) = (entry.rules, self.field(Field::Total));
        let recorded = entry::total(total);
        let cells = match &self.plan.layout {
            _ if self.plan.is_standings && !self.plan.has_games() => {
                return entry.leave_out(RowCause::SummaryRow {});
            }
            Layout::Balls(frames) => self.values(&frames.concat()),
            Layout::Rolls(columns) | Layout::Frames(columns) => self.values(columns),
            // A list of balls with no quotes around it runs on past the last column.
            _ if self.last_game() == Some(self.plan.width - 1)
                && self.overflow().nth(SHORTEST_GAME - 2).is_some() =>
            {
                let cells: Vec<&str> = self.row.cells().skip(self.plan.width - 1).collect();
                return entry.add_game(balls::by_shape(&cells, rules, recorded), total);
            }
            Layout::Whole(column) => Vec::from_iter(Some(self.row.value(*column)).filter(|it| {
                it.len() >= 3
                    && cell::whole_number(it).is_none_or(|_| it.len() >= SHORTEST_GAME)
                    && it.split_whitespace().any(cell::is_marks)
                    && !it.starts_with(['G', 'g'])
                    || super::is_game_text(it)
            })),
            Layout::Games(_) => {
                totals::read(self.plan, self.row, entry);
                return self.check_width(entry);
            }
        };
        // Some programs fill the balls of a game that has only a total with zeros.
        let has_balls = match recorded {
            Some(1..) => !cells.iter().all(|cell| balls::is_padding(cell)),
            Some(0) => cells.iter().any(|cell| !cell.is_empty()),
            None => !cells.iter().all(|cell| cell::is_blank(cell)),
        };
        let game = has_balls.then(|| match &self.plan.layout {
            Layout::Balls(frames) => {
                let mut rest = cells.as_slice();
                let mut next = |count| rest.split_off(..count).unwrap_or_default().iter().copied();
                balls::by_ball(frames.iter().map(|columns| next(columns.len())), rules)
            }
            Layout::Rolls(_) => balls::by_roll(&cells, rules, recorded),
            Layout::Frames(_) => balls::by_frame(&cells, rules, recorded),
            _ => balls::by_text(cells[0], rules, recorded),
        });
        let is_borne_out = matches!(&game, Some(Ok(game)) if Some(game.total()) == recorded);
        let is_average = || {
            cells.iter().any(|cell| {
                cell::number(cell).is_some_and(|it| it.fract() != 0.0) && cell.contains('.')
            })
        };
        let is_frames = matches!(self.plan.layout, Layout::Frames(_));
        let may_be_running = !is_borne_out && (is_frames || matches!(game, Some(Err(_))));
        match (game, may_be_running.then(|| balls::running_total(&cells)).flatten()) {
            (_, Some(running)) => entry.games.push(Bowled::of(Ok(Score::Running(running)))),
            (Some(Err(_)), _)
                if is_frames && recorded.is_some() && balls::sum_of_frames(&cells) == recorded =>
            {
                entry.add_total(total)
            }
            (Some(Err(_)), _)
                if cells.iter().filter(|it| it.contains('.')).count() > 2 && is_average() =>
            {
                entry.leave_out(RowCause::SummaryRow {})
            }
            (Some(game), _) => entry.add_game(game, total),
            (None, _) => entry.add_total(total),
        }
        if !is_borne_out {
            self.check_width(entry);
        }
    }

    /// The column of a table that has one game a row.
    fn last_game(&self) -> Option<usize> {
        match (&self.plan.layout, self.plan.game_columns()) {
            (Layout::Whole(column), _) => Some(*column),
            (_, [only]) => Some(only.index),
            _ => None,
        }
    }

    /// One name for all the frames is that bowler's game. Several make a Baker game.
    fn read_frame_bowlers(&self, entry: &mut Entry) {
        if self.plan.frame_bowlers.is_empty() {
            return;
        }
        let bowler_of = |frame: u8| {
            let columns = self.plan.frame_bowlers.iter().filter(|it| it.0 == frame);
            columns.map(|it| cell::text(self.row.cell(it.1))).find(|name| !cell::is_blank(name))
        };
        let names: Vec<Option<String>> = (1..=FRAMES).map(bowler_of).collect();
        let Some(first) = names.iter().flatten().next() else { return };
        if names.iter().flatten().all(|name| name == first || name_key(name) == name_key(first)) {
            entry.bowler = first.clone();
        } else {
            entry.bowler.clear();
            entry.details.baker = names.into_iter().map(Option::unwrap_or_default).collect();
        }
    }

    /// A template's spare rows hold zeros, and no name or date. They are games not bowled.
    fn is_unfilled(&self, entry: &Entry) -> bool {
        let is_zero = |score: &Result<Score, Fault>| match score {
            Ok(score) => score.total() == 0,
            Err(fault) => fault.is(&RowCause::PlaceholderZero {}),
        };
        entry.only_score().is_some_and(is_zero)
            && self.plan.column(Field::Bowler).or(self.plan.column(Field::Date)).is_some()
            && !entry.is_labelled()
    }

    fn overflow(&self) -> impl Iterator<Item = &'a str> {
        (self.plan.width..self.row.len())
            .map(|column| self.row.cell(column))
            .filter(|it| cell::is_marks(it))
    }

    /// A value past the last column means that cells may have slipped from under their headings.
    fn check_width(&self, entry: &mut Entry) {
        if self.plan.own.end == self.plan.width && self.overflow().next().is_some() {
            let (cells, columns) = (self.row.width as u32, self.plan.width as u32);
            entry.leave_out(RowCause::ExtraCells { cells, columns });
        }
    }
}

fn with_rule(rules: Rules, field: Field, text: &str) -> Option<Rules> {
    let count = cell::whole_number(text).map(|count| count.to_string());
    Some(match (field, count.unwrap_or_else(|| cell::words(text).concat()).as_str()) {
        (Field::Scoring, "traditional" | "standard") => rules.with_scoring(Scoring::Traditional),
        (Field::Scoring, "currentframe") => rules.with_scoring(Scoring::CurrentFrame),
        (Field::NoTap, "no" | "n" | "false" | "0" | "10") => rules.with_no_tap(None),
        (Field::NoTap, "yes" | "y" | "true") => rules.with_no_tap(Some(NoTap::Nine)),
        (Field::NoTap, count) => rules.with_no_tap(Some(NoTap::new(count.parse().ok()?)?)),
        _ => return None,
    })
}
