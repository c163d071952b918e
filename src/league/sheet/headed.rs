//! Reads a row under a header.

use super::dates::WrittenDate;
use super::entry::{self, Entry, Score};
use super::header::{Header, Layout};
use super::problem::{Fault, RowCause, quote};
use super::role::{Field, Role};
use super::summary::Likeness;
use super::{balls, cell, leaves};
use crate::bowling::{Game, NoTap, PINS, Rules, Scoring};
use crate::league::MAX_HANDICAP;

/// Shorter text in a `Game` column beside a total is the game's number, such as `G1`.
const FEWEST_MARKS: usize = 4;
/// A perfect game, `XXXXXXXXXXXX`, or ten strikes under current-frame scoring.
const SHORTEST_GAME: usize = 10;

pub(super) fn read(header: &Header, cells: &[&str], rules: Rules) -> Entry {
    let row = HeadedRow { header, cells };
    let mut entry = Entry { rules, ..Entry::default() };
    row.read_names(&mut entry);
    row.read_terms(&mut entry);
    row.read_scores(&mut entry);
    if row.is_unfilled(&entry) {
        entry.scores = vec![Err(RowCause::NoGame {}.into())];
    }
    if let [Ok(Score::Balls(game))] = entry.scores.as_mut_slice() {
        let apart =
            header.leaves.iter().map(|&(frame, ball, at)| (frame, ball, row.value(Some(at))));
        // Other programs' sheets use this heading for notes of their own.
        let together = Some(row.field(Field::Leaves)).filter(|text| text.contains('='));
        entry
            .warnings
            .extend(leaves::add(game, apart.chain(leaves::split(together.unwrap_or("")))));
    }
    entry
}

struct HeadedRow<'a> {
    header: &'a Header,
    cells: &'a [&'a str],
}

impl<'a> HeadedRow<'a> {
    fn raw(&self, column: Option<usize>) -> &'a str {
        column.and_then(|column| self.cells.get(column)).copied().unwrap_or("")
    }

    fn value(&self, column: Option<usize>) -> &'a str {
        cell::value(self.raw(column))
    }

    fn values(&self, columns: &[Option<usize>]) -> Vec<&'a str> {
        columns.iter().map(|&column| self.value(column)).collect()
    }

    fn field(&self, field: Field) -> &'a str {
        self.value(self.header.column(field))
    }

    fn read_names(&self, entry: &mut Entry) {
        let raw = |field| self.raw(self.header.column(field));
        // The corner above a column of names is often left empty.
        let corner = (self.header.role(0) == Role::Blank).then_some(0);
        let corner = Some(self.raw(corner)).filter(|text| text.starts_with(char::is_alphabetic));
        let name = match self.header.column(Field::Bowler) {
            Some(_) => raw(Field::Bowler),
            None => corner.unwrap_or(""),
        };
        entry.bowler = cell::text(format!("{name} {}", raw(Field::Surname)).trim());
        entry.label = cell::text(raw(Field::Label));

        let date = self.field(Field::Date);
        entry.date = (!cell::is_blank(date)).then(|| (quote(date), WrittenDate::in_column(date)));
        entry.summary = if entry.has_date() {
            Likeness::of(name)
        } else {
            let first = self.cells.iter().find(|cell| !cell.is_empty()).filter(|_| name.is_empty());
            Likeness::of(name).max(Likeness::of(date)).max(Likeness::of(first.unwrap_or(&"")))
        };
    }

    fn read_terms(&self, entry: &mut Entry) {
        let handicap = self.field(Field::Handicap);
        let pins = cell::whole_number(handicap).and_then(|pins| pins.try_into().ok());
        entry.handicap = pins.filter(|&pins| pins <= MAX_HANDICAP);
        if entry.handicap.is_none() && !cell::is_blank(handicap) {
            entry.warnings.push(RowCause::BadHandicap { text: quote(handicap) }.into());
        }
        for field in [Field::Scoring, Field::NoTap] {
            let text = self.field(field);
            match with_rule(entry.rules, field, text) {
                _ if cell::is_blank(text) => {}
                Some(rules) => (entry.rules, entry.names_rules) = (rules, true),
                None => entry.warnings.push(RowCause::BadRules { text: quote(text) }.into()),
            }
        }
    }

    fn read_scores(&self, entry: &mut Entry) {
        let (rules, total) = (entry.rules, self.field(Field::Total));
        let recorded = entry::total(total);
        // Some programs fill the balls of a game that has only a total with zeros.
        let has_balls = |cells: &[&str]| match recorded {
            Some(1..) => !cells.iter().all(|cell| balls::is_padding(cell)),
            Some(0) => cells.iter().any(|cell| !cell.is_empty()),
            None => !cells.iter().all(|cell| cell::is_blank(cell)),
        };
        let game = match &self.header.layout {
            Layout::Balls(frames) => {
                let cells =
                    || frames.iter().map(|columns| columns.iter().map(|&at| self.value(at)));
                has_balls(&cells().flatten().collect::<Vec<_>>())
                    .then(|| balls::by_ball(cells(), rules))
            }
            Layout::Rolls(columns) => Some(self.values(columns))
                .filter(|cells| has_balls(cells))
                .map(|cells| balls::by_roll(&cells, rules, recorded)),
            Layout::Frames(columns) => Some(self.values(columns))
                .filter(|cells| has_balls(cells))
                .map(|cells| balls::by_frame(&cells, rules, recorded)),
            Layout::Series(columns) => {
                self.read_series(columns, entry);
                return self.check_width(entry);
            }
            Layout::Whole(columns) => match *columns.as_slice() {
                // A list of balls with no quotes around it runs on past the last column.
                [last]
                    if last + 1 == self.header.width()
                        && self.overflow().count() >= SHORTEST_GAME - 1 =>
                {
                    return entry
                        .add_game(balls::by_shape(&self.cells[last..], rules, recorded), total);
                }
                [only] if self.header.column(Field::Total).is_none() => {
                    self.read_series(&[only], entry);
                    return self.check_width(entry);
                }
                _ => self.whole_game(columns, rules, recorded),
            },
        };
        let is_borne_out = matches!(&game, Some(Ok(game)) if Some(game.total()) == recorded);
        match game {
            Some(game) => entry.add_game(game, total),
            None => entry.add_total(total),
        }
        if !is_borne_out {
            self.check_width(entry);
        }
    }

    /// Each cell holds a total or a whole game, or nothing if that game was not bowled.
    fn read_series(&self, columns: &[usize], entry: &mut Entry) {
        for text in columns.iter().map(|&column| self.value(Some(column))) {
            match cell::whole_number(text) {
                _ if cell::is_blank(text) => {}
                // This is the game's number, and its score is under a heading that is not known.
                Some(number @ 1..) if number <= PINS.into() && columns.len() == 1 => {}
                Some(_) if text.chars().count() < SHORTEST_GAME => entry.add_total(text),
                _ if text.chars().count() < SHORTEST_GAME && !cell::is_marks(text) => {
                    entry.add_total(text)
                }
                _ => entry.add_game(balls::by_text(text, entry.rules, None), ""),
            }
        }
        if entry.scores.is_empty() {
            match self.game_under_any_heading(entry.rules) {
                Some(game) => entry.add_game(Ok(game), ""),
                None => entry.add_total(""),
            }
        }
    }

    fn whole_game(
        &self,
        columns: &[usize],
        rules: Rules,
        recorded: Option<u16>,
    ) -> Option<Result<Game, Fault>> {
        let holds_marks = |text: &&str| {
            let marks = text.split_whitespace().filter(|word| cell::is_marks(word)).count();
            let is_number =
                cell::whole_number(text).is_some() && text.chars().count() < SHORTEST_GAME;
            marks >= FEWEST_MARKS
                || text.chars().count() >= FEWEST_MARKS && cell::is_marks(text) && !is_number
        };
        match columns.iter().map(|&column| self.value(Some(column))).find(holds_marks) {
            Some(text) => Some(balls::by_text(text, rules, recorded)),
            None => self.game_under_any_heading(rules).map(Ok),
        }
    }

    fn game_under_any_heading(&self, rules: Rules) -> Option<Game> {
        (0..self.cells.len())
            .filter(|&column| {
                self.cells[column].len() >= SHORTEST_GAME
                    && self.header.role(column) == Role::Unknown
            })
            .find_map(|column| {
                Game::parse(self.value(Some(column)), rules).ok().filter(Game::is_complete)
            })
    }

    /// A template's spare rows hold zeros, and no name or date. They are games not bowled.
    fn is_unfilled(&self, entry: &Entry) -> bool {
        let is_zero = |score: &Result<Score, Fault>| match score {
            Ok(Score::Balls(game)) => game.total() == 0,
            Ok(Score::Total(total)) => *total == 0,
            Err(_) => false,
        };
        self.header.column(Field::Bowler).or(self.header.column(Field::Date)).is_some()
            && !entry.is_labelled()
            && entry.scores.iter().all(is_zero)
    }

    fn overflow(&self) -> impl Iterator<Item = &&'a str> {
        self.cells.iter().skip(self.header.width()).filter(|cell| cell::is_marks(cell))
    }

    /// A value past the last column means that cells may have slipped from under their headings.
    fn check_width(&self, entry: &mut Entry) {
        if self.overflow().next().is_some() {
            let (cells, columns) = (self.cells.len() as u32, self.header.width() as u32);
            entry.scores = vec![Err(RowCause::ExtraCells { cells, columns }.into())];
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
