//! What the lines above some rows say of them all: their date, or whose they are.

use super::columns::{Field, Heading, Role};
use super::grid::Row;
use super::summary::Likeness;
use super::{cell, dates};

/// A date beside one of these is the file's, not the games'.
const OF_THE_FILE: &str = "print export generat updat creat download modif saved since until \
    season stand gedruckt erstellt imprim چاپ 作成 更新 출력";
const MOST_NAME_WORDS: usize = 3;

#[derive(Clone, Default)]
pub(super) struct Captions {
    /// As it is written.
    pub date: String,
    pub bowler: String,
}

impl Captions {
    /// Notes a line's date and any `Bowler: Ana`, and says whether it has either.
    pub fn read(&mut self, row: Row) -> bool {
        let line = row.joined();
        let bowler = named_bowler(&line);
        if let Some(bowler) = bowler {
            self.bowler = bowler.to_owned();
        }
        let Some(place) = dates::find_likely(&line) else {
            if names_another_day(&line) {
                self.date.clear();
            }
            return bowler.is_some();
        };
        let words = line[..place.start].to_lowercase();
        let is_the_files = OF_THE_FILE.split(' ').any(|word| words.contains(word));
        let is_span = dates::find(&line[place.end..]).is_some();
        self.date = if is_the_files || is_span { String::new() } else { line[place].to_owned() };
        true
    }
}

/// A line that holds nothing but what may be a name.
pub(super) fn lone_name(row: Row<'_>) -> Option<&str> {
    let mut cells = row.filled();
    let name = cells.next()?.trim_matches(|c: char| "#*:=".contains(c) || c.is_whitespace());
    let is_name = cells.next().is_none()
        && cell::is_name(name)
        && name.split_whitespace().count() <= MOST_NAME_WORDS
        && !name.contains(char::is_numeric)
        && !dates::is_weekday(name)
        && Likeness::of(name) < Likeness::Strong
        && cell::words(name).iter().all(|word| Heading::of(word).role == Role::Unknown);
    is_name.then_some(name)
}

fn named_bowler(line: &str) -> Option<&str> {
    let (key, rest) = line.split_once([':', '：', ','])?;
    let name = rest.trim_start_matches([',', ' ']).split(',').next()?.trim().trim_matches('"');
    let is_key = matches!(Heading::of(key).role, Role::Field(Field::Bowler, _));
    let is_plural = key.trim().ends_with('s');
    (is_key
        && !is_plural
        && (line.contains([':', '：']) || !name.starts_with(char::is_lowercase))
        && cell::is_name(name)
        && Heading::of(name).role == Role::Unknown)
        .then_some(name)
}

/// `Week 2` or `22 Feb`: the last date no longer holds, though no new one can be read.
fn names_another_day(line: &str) -> bool {
    let is_telling = |word: &String| {
        dates::month_named(word).is_some()
            || matches!(Heading::of(word).role, Role::Field(Field::Series | Field::Date, _))
    };
    line.contains(char::is_numeric)
        && (!line.contains(char::is_alphabetic)
            || line.len() < 200 && cell::words(line).iter().any(is_telling))
}
