//! Rows that no header explains, each read by its own shape: a name and a date if it has them,
//! then balls or a total.

use pins_and_paws::bowling::{Game, PINS, Rules};

use super::trial::Trial;
use super::{Clues, Proof, Proposal};
use crate::dates::WrittenDate;
use crate::grid::{Cell, Row};
use crate::headings::summary::Likeness;
use crate::headings::{Heading, Meaning, is_among};
use crate::problem::{Fault, RowCause};
use crate::reading::Gatherer;
use crate::rows::{Entry, Reader, Section, balls, check_total, total, total_in};
use crate::tables::Table;
use crate::tables::captions::Captions;
use crate::{ColumnRole, headings, text};

/// What people write in place of a ball's mark.
const BALL_WORDS: &str = "strike spare miss gutter foul split zero استرایک اسپیر خطا";
/// With no colon after a name, it takes this many words of marks to tell where the name ends.
const FEWEST_MARKS: usize = 4;
/// A row's number, a date and a name may come before its balls.
const LEADING_CELLS: usize = 3;
/// The most that a total is off by when one bonus was added up wrongly.
const LIKELY_SLIP: u32 = 20;

enum Score<'a> {
    /// With the total that the row records.
    Balls(Box<Game>, &'a str),
    Total(Cell<'a>),
    /// The last of ten running totals.
    Running(u16),
}

pub(super) fn propose(clues: &Clues) -> Option<Proposal> {
    let table = clues.table;
    let proposal = Proposal {
        roles: Vec::new(),
        proof: Proof::Balls,
        doubts: Vec::new(),
        make_reader: reader,
    };
    let marked = table.sample.iter().filter(|row| row.has_marks()).count();
    let has_scores = table.contents.iter().any(|contents| contents.scores > 0);
    let is_proposed = table.header.is_none()
        && (!has_scores
            || marked > 0
                && (marked * 2 >= table.sample.len()
                    || Trial::of(table, &proposal, 200).with_balls > 0));
    is_proposed.then_some(proposal)
}

fn reader<'a>(table: &'a Table<'a>, _: &[ColumnRole]) -> Option<Reader<'a>> {
    Some(Box::new(|section: &Section<'a>, found: &mut Gatherer| {
        let mut rows = section.rows().map(|row| (row, read(row, section, table.rules))).peekable();
        while let Some((row, (mut entry, score))) = rows.next().filter(|_| !found.is_full()) {
            // A total or running totals under a game's marks are that game again.
            if let Ok(Score::Balls(game, _)) = &score
                && let Some((below, (_, again))) = rows.next_if(|(_, (below, again))| match again {
                    Ok(Score::Running(total)) => !below.has_own_name || *total == game.total(),
                    Ok(Score::Total(cell)) => {
                        !below.has_own_name && total(cell.text) == Some(game.total())
                    }
                    _ => false,
                })
            {
                found.use_row(below.index);
                if let Ok(Score::Running(recorded)) = again
                    && recorded != game.total()
                {
                    found.warn(
                        below,
                        RowCause::TotalMismatch { recorded, scored: game.total() }.into(),
                        None,
                    );
                }
            }
            if !found.admit(row, &entry, matches!(score, Ok(Score::Balls(..)))) {
                continue;
            }
            match score {
                Ok(Score::Balls(game, recorded)) => {
                    check_total(&game, Cell::of(recorded), &mut entry);
                    found.add(row, &mut entry, game.total(), Some(&game), None);
                }
                Ok(Score::Running(total)) => found.add(row, &mut entry, total, None, None),
                Ok(Score::Total(cell)) => match total_in(cell, &entry) {
                    Ok(total) => found.add(row, &mut entry, total, None, None),
                    Err(fault) => found.leave_out(row, &entry, fault, None),
                },
                Err(fault) => found.leave_out(row, &entry, fault, None),
            }
        }
    }))
}

fn read<'s>(
    row: Row<'s>,
    section: &'s Section,
    rules: Rules,
) -> (Entry<'s>, Result<Score<'s>, Fault>) {
    let mut entry = Entry::under(&section.captions, rules);
    let cells: Vec<&str> = (0..row.length).map(|column| row.own(column).text).collect();
    let (words, marks) = divide(&cells);
    let is_day = |word: &&str| is_date_shaped(word) || WrittenDate::read(word).is_some();
    if let Some(date) = words.iter().copied().find(is_day) {
        (entry.date, entry.has_own_date) = (date.into(), true);
    }
    let label =
        words.iter().copied().find(|word| !is_day(word) && text::whole_number(word).is_none());
    if let Some(name) = label.and_then(|label| as_name(label, &section.captions)) {
        (entry.bowler, entry.has_own_name) = (name.into(), true);
    }
    (entry, read_score(&marks, rules))
}

/// Without a list's bullet. A key such as `Frames:` says what follows, and not whose it is.
fn as_name<'a>(label: &'a str, above: &Captions) -> Option<&'a str> {
    let name = label.trim_start_matches(['-', '*', '•', ' ']).trim_end_matches([':', '：']);
    let heading = Heading::of(name);
    if headings::is_occasion(name) {
        return None;
    }
    let is_heading =
        heading.labels_a_row() || matches!(heading.meaning, Meaning::Game | Meaning::Count);
    let may_be_name =
        above.bowler.is_empty() && (name == "Game" || Likeness::of(name) > Likeness::None);
    let is_stated = !above.bowler.is_empty() && above.bowler != above.lone_name;
    (!is_stated && (!is_heading || may_be_name)).then_some(name)
}

fn read_score<'a>(marks: &[&'a str], rules: Rules) -> Result<Score<'a>, Fault> {
    let is_total = |cell: &str| text::whole_number(cell).is_some_and(|number| number > PINS.into());
    match *marks {
        [] => return Ok(Score::Total(Cell::default())),
        [only] if only == "0" || is_total(only) && only.len() < 12 || text::is_absence(only) => {
            return Ok(Score::Total(Cell::of(only)));
        }
        _ if marks.len() < 8
            && marks.iter().all(|cell| is_total(cell))
            && marks.iter().any(|cell| cell.len() == 3) =>
        {
            return Err(RowCause::SeveralTotals {}.into());
        }
        _ => {}
    }
    let beside_total = |(marks, written): (Vec<&str>, &'a str)| {
        let game = balls::by_shape(&marks, rules, total(written)).ok()?;
        // A small number far from the score is more likely a frame, or two balls, too many.
        let number = text::whole_number(written).filter(|_| is_total(written))?;
        let is_near = number.abs_diff(game.total().into()) <= LIKELY_SLIP;
        (number >= 100 || is_near).then(|| Score::Balls(Box::new(game), written))
    };
    balls::by_shape(marks, rules, None).map(|game| Score::Balls(Box::new(game), "")).or_else(
        |fault| {
            let running = || balls::running_total(marks).map(Score::Running);
            with_total_apart(marks).into_iter().find_map(beside_total).or_else(running).ok_or(fault)
        },
    )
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
        |cell: &str| !cell.is_empty() && (is_date(cell) || !text::is_marks(Cell::of(cell).value()));
    let is_bad_ball =
        |cell: &str| Cell::of(cell).has_failed() || is_among(BALL_WORDS, &cell.to_lowercase());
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
    let end =
        rest.iter().rposition(|cell| !Cell::of(cell).value().is_empty() && !is_long_word(cell));
    let (rest, notes) = rest.split_at(end.map_or(0, |last| last + 1));
    marks.extend(rest.iter().map(|cell| Cell::of(cell).value()));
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
        let marks = text::trim(marks);
        let has_marks = marks.split_whitespace().any(text::is_marks) && !is_date(marks);
        return has_marks.then_some((text::trim(name), marks));
    }
    let is_marks = |word: &str| text::is_marks(word) && !is_date(word);
    let first = cell.split_whitespace().find(|word| is_marks(word))?;
    let (name, marks) = cell.split_at(text::place_in(cell, first).start);
    let is_game = marks.split_whitespace().filter(|word| is_marks(word)).count() >= FEWEST_MARKS
        || is_alone && first.len() >= 10;
    (is_game && name.trim().chars().count() > 1).then_some((text::trim(name), marks))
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
