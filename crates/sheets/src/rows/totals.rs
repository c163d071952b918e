//! Reads rows in which a cell holds a whole game, as a total or as marks.

use pins_and_paws::bowling::Game;

use super::entry::says_absent;
use super::groups::{self, GameColumn};
use super::team_rows::{self, Labels};
use super::{Entry, Fields, Reader, Section, balls, check_total, slot, total, total_in};
use crate::ColumnRole::{self, Absent, Ball, Bowler, Date, Note, Number, Scoring, Series, Sum};
use crate::grid::{Cell, Kind, Row};
use crate::headings::summary::Likeness;
use crate::problem::{Fault, RowCause, quote};
use crate::reading::Gatherer;
use crate::tables::Table;
use crate::text;

/// Any more, and some of them would add up to a mistyped sum by chance.
const MOST_TRIED_ABSENT: usize = 4;

/// One of the tables that stand side by side, or the only one.
struct Group<'a> {
    table: &'a Table<'a>,
    fields: Fields<'a>,
    games: Vec<GameColumn<'a>>,
    columns: Vec<usize>,
    /// Each with the columns of its games.
    sums: Vec<(usize, Vec<usize>)>,
    /// A ball or an absence for one game, with the number of that game.
    per_game: Vec<(usize, ColumnRole, u8)>,
    is_alone: bool,
    /// Whether the rows since a gap or a title have all been unlike the table's.
    is_apart: bool,
}

enum Score {
    Total(u16),
    Balls(Box<Game>),
}

struct Bowled {
    /// Its place among the group's columns of games.
    game: usize,
    score: Result<Score, Fault>,
    /// Its place in a cell's list of totals.
    listed: Option<u8>,
}

pub fn reader<'a>(table: &'a Table<'a>, roles: &[ColumnRole]) -> Option<Reader<'a>> {
    roles.iter().find(|role| role.holds_totals())?;
    let sides = groups::side_by_side(roles);
    let group = |side: &std::ops::Range<usize>| {
        let games = groups::game_columns(table, roles, side.clone());
        let sums = side.clone().filter(|&column| roles[column] == Sum);
        let per_game = side.clone().filter(|&column| matches!(roles[column], Ball | Absent));
        let per_game = per_game
            .filter_map(|column| Some((column, roles[column], table.headings[column].number?)));
        Group {
            table,
            fields: Fields::new(table, roles, side.clone()),
            columns: games.iter().map(|game| game.column).collect(),
            games,
            sums: sums.map(|sum| (sum, groups::summed(roles, side.clone(), sum))).collect(),
            per_game: per_game.take(u8::MAX.into()).collect(),
            is_alone: sides.len() == 1,
            is_apart: false,
        }
    };
    let mut groups: Vec<_> = sides.iter().map(group).collect();
    Some(Box::new(move |section, found| {
        let widest = section.rows().map(|row| row.length).max().unwrap_or(0);
        let used =
            groups.partition_point(|group| group.columns.iter().min() < Some(&widest)).max(1);
        groups[..used].iter_mut().for_each(|group| group.read(section, found));
    }))
}

impl<'a> Group<'a> {
    fn read(&mut self, section: &Section<'a>, found: &mut Gatherer) {
        let made = self.made_rows(section, found);
        let (mut bowled, mut was_spaced) = (Vec::new(), true);
        self.is_apart = section.follows_title;
        for (row, is_made) in section.rows().zip(made) {
            if found.is_full() {
                return;
            }
            let mut entry = self.fields.read(row, &section.captions);
            self.is_apart |= row.facts.follows_gap && !was_spaced;
            was_spaced = row.facts.follows_gap;
            bowled.clear();
            self.read_cells(row, &mut entry, &mut bowled);
            let (heading, contents) =
                (&self.table.headings[self.columns[0]], &self.table.contents[self.columns[0]]);
            // Two figures under `Score` may be a score and its handicap.
            if bowled.iter().any(|game| game.listed.is_some())
                && (heading.stem == "score"
                    || heading.stem != "scores" && contents.is_most(contents.numbers))
            {
                found.doubt(&self.columns);
            }
            let has_balls = bowled.iter().any(|game| matches!(game.score, Ok(Score::Balls(_))));
            if bowled.is_empty() && !self.is_alone || !found.admit(row, &entry, has_balls) {
                continue;
            }
            // One score that is the sum of those above it may be a team's, or chance.
            let may_be_chance = is_made && self.games.len() == 1 && entry.has_own_name;
            if may_be_chance {
                found.doubt(&self.columns);
            }
            let cause = match () {
                () if may_be_chance => None,
                () if is_made && entry.has_own_name => Some(RowCause::TeamRow {}),
                () if is_made || self.is_foot(row, &entry, section) => {
                    Some(RowCause::SummaryRow {})
                }
                () if bowled.is_empty() => Some(RowCause::NoGame {}),
                () if has_balls => None,
                () => self.as_note(&entry, &bowled, section, found),
            };
            match cause {
                Some(RowCause::NoGame {}) => {
                    found.leave_out(row, &entry, RowCause::NoGame {}.into(), None)
                }
                Some(cause) => found.skip(row, cause),
                None => self.add(row, entry, &mut bowled, found),
            }
        }
    }

    fn made_rows(&self, section: &Section<'a>, found: &mut Gatherer) -> Vec<bool> {
        let [name, date, number, rules] =
            [Bowler, Date, Number, Scoring].map(|role| self.fields.column_of(role));
        let names_carry = name.is_none() || self.fields.carries(Bowler);
        team_rows::find(section, &self.columns, &mut |row| {
            let cell =
                |column: Option<usize>| column.map(|column| row.cell(column)).unwrap_or_default();
            let has_labels = name.is_some() || date.is_some() || self.columns.len() > 1;
            let label = if cell(name).is_empty() { row.cell(0) } else { cell(name) };
            Labels {
                name: cell(name).text,
                date: Some(cell(date).text)
                    .filter(|date| date.contains(char::is_numeric))
                    .unwrap_or(""),
                is_game: cell(number).kind == Kind::Number
                    || !cell(rules).is_empty()
                    || !has_labels,
                is_summary: label.text.starts_with(char::is_alphabetic)
                    && found.name(label.text).likeness >= Likeness::Strong,
                names_carry,
            }
        })
    }

    fn read_cells(&self, row: Row<'a>, entry: &mut Entry, bowled: &mut Vec<Bowled>) {
        let recorded = match &*self.sums {
            [(sum, _)] if self.games.len() == 1 => row.own(*sum),
            _ => Cell::default(),
        };
        let play = |game: Result<Game, Fault>, entry: &mut Entry| {
            let mut game = game?;
            check_total(&game, recorded, entry);
            self.fields.add_leaves(row, &mut game, entry);
            Ok(Score::Balls(Box::new(game)))
        };
        let (width, rules) = (self.table.headings.len(), entry.rules);
        if row.length > width && self.fields.column_of(Note) != Some(width - 1) {
            let rest: Vec<_> = row.cells().skip(width - 1).map(Cell::value).collect();
            let score = match self.columns.last() == Some(&(width - 1)) && rest.len() >= 10 {
                true => play(balls::by_shape(&rest, rules, None), entry),
                false => {
                    Err(RowCause::ExtraCells { cells: row.length as u32, columns: width as u32 }
                        .into())
                }
            };
            return bowled.push(Bowled { game: self.games.len() - 1, score, listed: None });
        }
        let reach =
            if self.columns.first() < self.columns.last() { row.length } else { usize::MAX };
        for (game, &column) in
            self.columns.iter().enumerate().take_while(|&(_, &column)| column < reach)
        {
            let cell = Some(row.own(column)).filter(|cell| !cell.is_blank()).unwrap_or(recorded);
            let written = cell.value();
            let is_marks = || {
                text::is_marks(written)
                    && written.contains([' ', '/'])
                    && !written.split(|c: char| !c.is_numeric()).any(|digits| digits.len() == 3)
            };
            let score = match () {
                () if cell.is_blank() => continue,
                () if written.len() <= 3 && cell.kind == Kind::Number => {
                    total_in(cell, entry).map(Score::Total)
                }
                () if cell.kind != Kind::Date
                    && text::several_totals(written).is_none()
                    && (text::is_game(written) || is_marks()) =>
                {
                    play(balls::by_text(written, rules, total(recorded.text)), entry)
                }
                () => match text::several_totals(written).filter(|_| self.games.len() == 1) {
                    Some(totals) => {
                        let score = |written| total_in(Cell::of(written), entry).map(Score::Total);
                        bowled.extend((1..).zip(totals).map(|(place, written)| Bowled {
                            game,
                            score: score(written),
                            listed: Some(place),
                        }));
                        continue;
                    }
                    None => total_in(cell, entry).map(Score::Total),
                },
            };
            bowled.push(Bowled { game, score, listed: None });
        }
    }

    /// Bare totals at the foot of a table whose rows have names or dates are no games.
    fn is_foot(&self, row: Row, entry: &Entry, section: &Section) -> bool {
        const MOST_FOOT_ROWS: usize = 6;
        let labels = [Bowler, Date].map(|role| self.fields.column_of(role));
        let is_bare = |row: Row| labels.iter().flatten().all(|&column| row.cell(column).is_empty());
        let mut below = (0..=MOST_FOOT_ROWS).map_while(|step| section.row(row.index + step));
        self.is_alone
            && entry.bowler.is_empty()
            && *entry.date == section.captions.date
            && entry.number.is_none()
            && !entry.is_from_program
            && section.rows.end - row.index <= MOST_FOOT_ROWS
            && below.all(is_bare)
            && self.table.holds(|row| {
                Some(!is_bare(row))
                    .filter(|&is_labelled| is_labelled || self.table.sample.len() > 3)
            })
    }

    /// Prizes and notes stand under a table as a new name beside one figure.
    fn as_note(
        &mut self,
        entry: &Entry,
        bowled: &[Bowled],
        section: &Section,
        found: &mut Gatherer,
    ) -> Option<RowCause> {
        let is_low = |game: &Bowled| matches!(game.score, Ok(Score::Total(1..30)));
        if self.games.len() > 1 && bowled.iter().all(is_low) {
            found.doubt(&self.columns);
        }
        self.is_apart &= bowled.len() == 1
            && entry.has_own_name
            && (section.follows_title || !found.has_games_of(&entry.bowler));
        let is_dated = self.fields.column_of(Date).is_some();
        let is_unlike =
            self.games.len() > 1 || is_dated && !entry.has_own_date && !self.fields.carries(Date);
        let is_low = matches!(bowled[0].score, Ok(Score::Total(..100)));
        if self.is_apart && (is_unlike || !is_dated && (section.follows_title || is_low))
            || section.captions.names_figures
        {
            found.doubt(&self.columns);
        }
        (self.is_apart && is_unlike).then_some(RowCause::NoteRow {})
    }

    fn add<'s>(
        &'s self,
        row: Row<'a>,
        mut entry: Entry<'s>,
        bowled: &mut Vec<Bowled>,
        found: &mut Gatherer,
    ) {
        for (sum, columns) in self.sums.iter().take_while(|(sum, _)| *sum < row.length) {
            self.check_sum(row.own(*sum), columns, &mut entry, bowled);
        }
        let for_game = |role, game: usize| {
            let number = self.table.headings[self.columns[game]].number;
            self.per_game
                .iter()
                .find(|other| (other.1, Some(other.2)) == (role, number))
                .map(|other| other.0)
        };
        for Bowled { game, score, .. } in bowled.iter_mut() {
            if let Some(flag) = for_game(Absent, *game)
                .filter(|&flag| says_absent(&self.table.headings[flag], row.cell(flag)))
            {
                *score = Err(RowCause::AbsentScore { text: quote(row.cell(flag).text) }.into());
            }
        }
        let is_one_fault = self.is_alone
            && bowled.iter().all(|game| match (&game.score, &bowled[0].score) {
                (Err(fault), Err(first)) => {
                    self.games.len() == 1 || fault.is_of_whole_row() && first.is_of_whole_row()
                }
                _ => false,
            });
        let (first_series, own) = (found.next_series(), (entry.bowler.clone(), entry.date.clone()));
        for Bowled { game, score, listed } in bowled.drain(..) {
            let GameColumn { column, bowler, date, week, place } = &self.games[game];
            entry.bowler = if bowler.is_empty() { own.0.clone() } else { (*bowler).into() };
            entry.date = if date.is_empty() { own.1.clone() } else { (*date).into() };
            if !week.is_empty() {
                (entry.details[slot(Series)], entry.is_alone) =
                    (week.as_str().into(), entry.number.is_none());
                // The date over a table of weeks is none of theirs.
                entry.date =
                    if date.is_empty() && !entry.has_own_date { "".into() } else { entry.date };
            }
            if let Some(ball) = for_game(Ball, game) {
                entry.details[slot(Ball)] = row.cell(ball).text.into();
            }
            let place = listed.map(|place| (game as u32, place)).or(*place);
            let place = place.map(|(series, number)| (first_series + series, number));
            match score {
                Ok(Score::Total(total)) => found.add(row, &mut entry, total, None, place),
                Ok(Score::Balls(game)) => {
                    found.add(row, &mut entry, game.total(), Some(&game), place)
                }
                Err(fault) if is_one_fault => return found.leave_out(row, &entry, fault, None),
                Err(fault) => found.leave_out(row, &entry, fault, Some(*column)),
            }
        }
    }

    /// A sum of only some of the games shows that the others are an absentee's.
    fn check_sum(&self, cell: Cell, columns: &[usize], entry: &mut Entry, bowled: &mut [Bowled]) {
        let mut games: Vec<_> =
            bowled.iter_mut().filter(|game| columns.contains(&self.columns[game.game])).collect();
        let value = |game: &&mut Bowled| match &game.score {
            Ok(Score::Total(total)) => Some(u32::from(*total)),
            Ok(Score::Balls(game)) => Some(game.total().into()),
            Err(fault) => fault.is_placeholder().then_some(0),
        };
        let (Some(recorded), Some(totals)) =
            (cell.whole(), games.iter().map(value).collect::<Option<Vec<u32>>>())
        else {
            return;
        };
        let (sum, counted) =
            (totals.iter().sum::<u32>(), totals.iter().filter(|&&total| total > 0).count());
        let with_handicap = sum + u32::from(entry.handicap.unwrap_or(0)) * counted as u32;
        if self.games.len() == 1 && totals.len() < 2 || [sum, with_handicap].contains(&recorded) {
            return;
        }
        match absent_by_sum(&totals, recorded) {
            Some(absent) => {
                for (place, game) in games
                    .iter_mut()
                    .enumerate()
                    .filter(|(place, _)| absent >> (place % 32) & 1 == 1)
                {
                    game.score =
                        Err(RowCause::AbsentScore { text: totals[place].to_string() }.into());
                }
            }
            None => entry.warnings.push((RowCause::SumMismatch { recorded, sum }.into(), None)),
        }
    }
}

/// A bit for each total that a `recorded` sum leaves out, if it is the sum of the others.
pub fn absent_by_sum(totals: &[u32], recorded: u32) -> Option<u32> {
    let without = |absent: u32| -> u32 {
        (0..)
            .zip(totals)
            .filter(|(place, _)| absent >> place & 1 == 0)
            .map(|(_, total)| total)
            .sum()
    };
    match recorded {
        0 => Some(u32::MAX),
        _ if totals.len() > MOST_TRIED_ABSENT => None,
        _ => (1..1 << totals.len()).find(|&absent| without(absent) == recorded),
    }
}
