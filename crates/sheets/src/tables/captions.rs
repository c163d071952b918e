//! What a line says of the rows below it, such as their date or their bowler.

use crate::ColumnRole::{self, Bowler, Centre, Date, Label, Lanes, Series, Team};
use crate::grid::{Cell, Kind, Row};
use crate::headings::summary::Likeness;
use crate::headings::{Heading, Meaning, meaning_of};
use crate::{dates, text};

/// A date beside one of these is the file's, not the games'.
const OF_THE_FILE: &str = "print export generat updat creat download modif saved since until \
    season found establish stand gedruckt erstellt imprim چاپ 作成 更新 출력";
const MOST_CELLS: usize = 6;
const MOST_NAME_WORDS: usize = 3;

/// Each as it is written.
#[derive(Clone, Default, PartialEq)]
pub struct Captions {
    pub date: String,
    pub week: String,
    pub lanes: String,
    pub team: String,
    /// As in `Bowler: Ana`.
    pub bowler: String,
    /// A line that holds nothing but what may be a name.
    pub lone_name: String,
    /// Whether rows have come since the date.
    pub is_date_used: bool,
    /// Whether the last title was such as `With handicap`, `Averages` or `Prizes`.
    pub names_figures: bool,
}

/// Whether a row of a table with these roles is about other rows, and has no game of its own.
pub fn is_caption(row: Row, roles: &[ColumnRole]) -> bool {
    let is_total = |cell: Cell| cell.whole().is_some_and(|number| (100..1900).contains(&number));
    let count = row.filled().take(MOST_CELLS + 1).count();
    if count > MOST_CELLS || row.filled().any(is_total) || row.has_marks() {
        return false;
    }
    let Some(column) = (0..row.length).find(|&column| !row.own(column).is_empty()) else {
        return false;
    };
    let first = row.cell(column);
    let has_figures = row.filled().any(|cell| cell.number().is_some_and(|number| number < 1900.0));
    let is_under_games = roles.get(column).is_some_and(|role| role.holds_games());
    match keyed(first.text) {
        Some((Series | Lanes | Date, "")) if count > 1 => {
            count == 2 || !row.filled().any(Cell::is_likely_score)
        }
        Some((_, "")) if count > 1 => !has_figures && !roles.contains(&Date),
        Some(_) if count == 1 || !roles.contains(&Series) => !has_figures,
        _ if has_figures => false,
        _ if count == 1 => {
            let ends_in_score =
                first.text.rsplit([' ', ':']).next().is_some_and(text::is_likely_score);
            let is_word = first.kind == Kind::Text
                && first.text.contains(char::is_alphabetic)
                && !ends_in_score;
            is_serial(first.text)
                || dates::find_likely(first.text).is_some()
                || is_word && !is_under_games
        }
        _ => count == 2 && !roles.contains(&Date) && dates::find_likely(&row.joined()).is_some(),
    }
}

/// A spreadsheet's number for a day of this century, as far as 2036.
fn is_serial(cell: &str) -> bool {
    text::whole_number(cell).is_some_and(|day| (36_526..50_000).contains(&day))
}

/// A key and its value: `Lanes: 3-4`, `Week 2`, or `Date` with its value in the next cell.
fn keyed(cell: &str) -> Option<(ColumnRole, &str)> {
    let cell = cell.trim_start_matches(['-', '*', '#', ' ']);
    let before_number = || cell.split_at(cell.find(char::is_numeric).unwrap_or(cell.len()));
    let (key, value) = cell.split_once([':', '：']).unwrap_or_else(before_number);
    match meaning_of(key) {
        Meaning::Holds(Bowler) if key.trim().ends_with('s') => None,
        Meaning::Holds(Bowler | Team)
            if key.len() + value.len() == cell.len() && !value.is_empty() =>
        {
            None
        }
        Meaning::Holds(role @ (Bowler | Centre | Date | Label | Lanes | Series | Team)) => {
            Some((role, value.trim().trim_matches('"')))
        }
        _ => None,
    }
}

impl Captions {
    /// Notes what a line says, and tells whether it said anything but a lone name.
    pub fn read(&mut self, row: Row) -> bool {
        let (mut cells, mut rest, mut is_keyed) = (row.filled(), Vec::new(), false);
        while let Some(cell) = cells.next() {
            let Some((role, value)) = keyed(cell.text) else {
                rest.push(cell.text);
                continue;
            };
            let value =
                if value.is_empty() { cells.next().unwrap_or_default() } else { Cell::of(value) };
            is_keyed |= !value.is_empty();
            match role {
                Bowler
                    if text::is_name(value.text) && meaning_of(value.text) == Meaning::Unknown =>
                {
                    self.bowler = value.text.to_owned();
                }
                Team => self.team = value.text.to_owned(),
                Lanes => self.lanes = dates::lanes(value).unwrap_or_default().into_owned(),
                Series => {
                    self.begin_week(value.text);
                    rest.push(value.text);
                }
                _ => rest.push(value.text),
            }
        }
        let is_dated = self.read_date(&rest.join(", "));
        if let [only] = *rest
            && !is_keyed
        {
            self.read_name(only);
        }
        self.names_figures =
            row.filled().count() == 1 && Likeness::of(&row.joined()) >= Likeness::Strong;
        is_keyed || is_dated
    }

    /// A date that was given with the week before no longer holds.
    pub fn begin_week(&mut self, week: &str) {
        if self.is_date_used && !self.week.is_empty() {
            self.date.clear();
        }
        let number =
            week.split(|letter: char| !letter.is_numeric()).find(|digits| !digits.is_empty());
        number
            .filter(|_| {
                !dates::is_day_heading(week) || dates::find(week).is_some_and(|date| date.start > 1)
            })
            .unwrap_or(week)
            .clone_into(&mut self.week);
    }

    pub fn read_date(&mut self, line: &str) -> bool {
        let Some(place) = dates::find_likely(line).or(is_serial(line).then_some(0..line.len()))
        else {
            let is_another_day = dates::is_day_heading(line);
            if is_another_day {
                self.date.clear();
            }
            return is_another_day;
        };
        let before = line[..place.start].to_lowercase();
        let is_the_files = OF_THE_FILE.split(' ').any(|word| before.contains(word));
        let is_span = dates::find(&line[place.end..]).is_some();
        if !is_the_files && !is_span {
            (self.date, self.is_date_used) = (line[place].to_owned(), false);
        } else if self.is_date_used {
            self.date.clear();
        }
        true
    }

    pub fn read_name(&mut self, line: &str) {
        let name =
            line.trim_matches(|letter: char| "#*:=".contains(letter) || letter.is_whitespace());
        let is_name = text::is_name(name)
            && name.split_whitespace().count() <= MOST_NAME_WORDS
            && !name.contains(char::is_numeric)
            && !dates::is_weekday(name)
            && !text::names_bowling(name)
            && Likeness::of(name) < Likeness::Strong
            && text::words(name).iter().all(|word| !Heading::of(word).is_known());
        if is_name {
            name.clone_into(&mut self.lone_name);
        }
    }
}
