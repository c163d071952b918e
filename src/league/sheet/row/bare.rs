//! Reads a row that no header explains: a name and a date if it has them, then balls or a total.

use super::balls;
use super::entry::{self, Bowled, Entry, Score};
use crate::bowling::{PINS, Rules};
use crate::league::sheet::cell;
use crate::league::sheet::columns::{Field, Heading, Role};
use crate::league::sheet::dates::WrittenDate;
use crate::league::sheet::problem::RowCause;
use crate::league::sheet::summary::Likeness;

/// What a number above a table is called when it is no bowler's total.
const CAPTIONS: [&str; 12] = [
    "week", "lane", "lanes", "season", "year", "page", "round", "games", "rows", "هفته", "فصل",
    "سال",
];
/// With no colon after a name, it takes this many words of marks to tell where the name ends.
const FEWEST_MARKS: usize = 4;
/// A row's number, a date and a name may come before its balls.
const LEADING_CELLS: usize = 3;
/// The most that a total is off by when one bonus was added up wrongly.
const LIKELY_SLIP: u32 = 20;

pub fn read<'a>(cells: &[&'a str], rules: Rules) -> Entry<'a> {
    let mut entry = Entry { rules, ..Entry::default() };
    let (words, marks) = divide(cells);
    let mut name = "";
    for text in words {
        if is_date_shaped(text) || WrittenDate::read(text).is_some() {
            entry.date = if entry.date.is_empty() { text.into() } else { entry.date };
        } else if name.is_empty() && cell::whole_number(text).is_none() {
            name = text;
        }
    }
    entry.bowler = cell::text(as_name(name));
    entry.summary = Likeness::of(name);
    let is_caption =
        name.starts_with('#') || CAPTIONS.contains(&cell::words(name).concat().as_str());
    read_score(
        if is_caption && marks.len() == 1 && marks[0].len() < 12 { &[] } else { &marks },
        &mut entry,
    );
    entry
}

/// Without a list's bullet. A key such as `frames:` says what follows, and not whose it is.
fn as_name(text: &str) -> &str {
    let name = text.trim_start_matches(['-', '*', '•', ' ']).trim_end_matches([':', '：']);
    let is_key = name.starts_with(char::is_lowercase)
        || name.len() < text.trim_end_matches([':', '：']).len()
        || Heading::of(name).number.is_some();
    match Heading::of(name).role {
        Role::Game | Role::Count | Role::Field(Field::Total, _)
            if is_key && Likeness::of(name) == Likeness::None =>
        {
            ""
        }
        _ => name,
    }
}

fn read_score(marks: &[&str], entry: &mut Entry) {
    let is_total = |cell: &str| cell::whole_number(cell).is_some_and(|number| number > PINS.into());
    let rules = entry.rules;
    match *marks {
        [] => entry.add_total(""),
        [only]
            if cell::whole_number(only) == Some(0) && only.len() < 4
                || is_total(only) && only.len() < 12 =>
        {
            entry.add_total(only);
        }
        [_, ..]
            if marks.len() < 8
                && marks.iter().all(|cell| is_total(cell))
                && marks.iter().any(|cell| cell.len() == 3) =>
        {
            entry.leave_out(RowCause::SeveralTotals {});
        }
        [only] if cell::is_absence(only) => entry.add_total(only),
        _ => {
            let game = balls::by_shape(marks, rules, None);
            let beside_total = || {
                with_total_apart(marks).into_iter().find_map(|(marks, total)| {
                    let game = balls::by_shape(&marks, rules, entry::total(total)).ok()?;
                    // A small number far from the score is more likely a frame, or two balls, too many.
                    let number = cell::whole_number(total).filter(|_| is_total(total))?;
                    let is_near = number.abs_diff(game.total().into()) <= LIKELY_SLIP;
                    (number >= 100 || is_near).then_some((game, total))
                })
            };
            match game.is_err().then(beside_total).flatten() {
                Some((game, total)) => entry.add_game(Ok(game), total),
                None => match balls::running_total(marks).filter(|_| game.is_err()) {
                    Some(total) => entry.games.push(Bowled::of(Ok(Score::Running(total)))),
                    None => entry.add_game(game, ""),
                },
            }
        }
    }
}

/// The ways to take a total from either end of the marks.
fn with_total_apart<'a>(marks: &[&'a str]) -> Vec<(Vec<&'a str>, &'a str)> {
    match *marks {
        [only] => {
            let parts = only.rsplit_once(char::is_whitespace);
            Vec::from_iter(
                parts.map(|(marks, total)| (vec![marks.trim_end_matches([' ', '='])], total)),
            )
        }
        [first, .., last] => {
            vec![(marks[..marks.len() - 1].to_vec(), last), (marks[1..].to_vec(), first)]
        }
        [] => Vec::new(),
    }
}

/// The cells around a row's marks, and the cells of its marks.
fn divide<'a>(cells: &[&'a str]) -> (Vec<&'a str>, Vec<&'a str>) {
    // A slip such as `Q` among the balls is a bad ball, and must not pass for a name or a note.
    let is_word =
        |cell: &str| !cell.is_empty() && (is_date(cell) || !cell::is_marks(cell::value(cell)));
    let is_bad_ball = |cell: &str| cell::is_failed_value(cell) || cell::is_ball_word(cell);
    let is_long_word = |cell: &str| is_word(cell) && cell.chars().count() > 2 && !is_bad_ball(cell);
    let is_name =
        |cell: &&str| is_word(cell) && !is_date(cell) && cell.starts_with(char::is_alphabetic);

    let is_alone = cells.iter().filter(|cell| !cell.is_empty()).count() == 1;
    let mut leading = cells.iter().take(LEADING_CELLS).enumerate();
    let joined = leading.find_map(|(at, cell)| Some((at, split_name(cell, is_alone)?)));
    let (mut words, mut marks, rest) = match joined {
        Some((at, (name, marks))) => {
            ([&cells[..at], &split_date(name)].concat(), vec![marks], &cells[at + 1..])
        }
        None => {
            let named = cells.iter().take(LEADING_CELLS).position(is_name);
            let named = named.filter(|&at| {
                at == 0
                    || is_long_word(cells[at])
                    || cells[at - 1].is_empty()
                    || is_date(cells[at - 1])
            });
            let named =
                named.filter(|&at| cells[..at].iter().all(|cell| cell.len() < 8 || is_word(cell)));
            let skipped = named.map_or(0, |at| at + 1);
            let start =
                cells[skipped..].iter().position(|cell| !cell.is_empty() && !is_long_word(cell));
            let (words, rest) = cells.split_at(start.map_or(cells.len(), |start| skipped + start));
            (words.to_vec(), Vec::new(), rest)
        }
    };
    let end = rest.iter().rposition(|cell| !cell::value(cell).is_empty() && !is_long_word(cell));
    let (rest, notes) = rest.split_at(end.map_or(0, |last| last + 1));
    marks.extend(rest.iter().map(|cell| cell::value(cell)));
    words.extend(notes);
    words.retain(|word| !word.is_empty());
    (words, marks)
}

/// Splits `Ana: X 7/ 9-`, or `Ana X 7/ 9-`.
fn split_name(cell: &str, is_alone: bool) -> Option<(&str, &str)> {
    if !cell.contains([' ', ':', '：']) || is_date(cell) {
        return None;
    }
    if let Some((name, marks)) = cell.rsplit_once([':', '：']) {
        let marks = cell::trim(marks);
        let has_marks = marks.split_whitespace().any(cell::is_marks) && !is_date(marks);
        return has_marks.then_some((cell::trim(name), marks));
    }
    let is_marks = |word: &str| cell::is_marks(word) && !is_date(word);
    let first = cell.split_whitespace().find(|word| is_marks(word))?;
    let (name, marks) = cell.split_at(cell::place_in(cell, first).start);
    let is_game = marks.split_whitespace().filter(|word| is_marks(word)).count() >= FEWEST_MARKS
        || is_alone && first.len() >= 10;
    (is_game && name.trim().chars().count() > 1).then_some((cell::trim(name), marks))
}

/// Splits `Ana 2024-02-15`, or `2024-02-15 Ana`.
fn split_date(text: &str) -> Vec<&str> {
    let first = text.split_once(' ').filter(|(date, _)| is_date(date));
    let last = || text.rsplit_once(' ').filter(|(_, date)| is_date(date));
    match first.or_else(last) {
        Some((one, other)) if !is_date(text) => vec![one, other],
        _ => vec![text],
    }
}

fn is_date(text: &str) -> bool {
    let has_month_or_time = || text.contains(|c: char| c.is_alphabetic() || c == ':');
    text.len() >= 6
        && (is_date_shaped(text) || has_month_or_time() && WrittenDate::read(text).is_some())
}

/// Three numbers around one kind of separator, whether or not there is such a day.
fn is_date_shaped(text: &str) -> bool {
    text.len() <= 24
        && ['-', '/', '.'].into_iter().any(|separator| {
            let lengths: Option<Vec<usize>> = text
                .split(separator)
                .map(|part| part.chars().all(char::is_numeric).then(|| part.chars().count()))
                .collect();
            matches!(lengths.as_deref(), Some([4, 1..=2, 1..=2] | [1..=2, 1..=2, 2 | 4]))
        })
}
