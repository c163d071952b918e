//! Entrants with no header, where what repeats is a team or a division.

use super::entrants::{ListedEntrant, distinct, listed, names_division};
use super::unheaded::{bare, is_contact, with_average};
use super::{UnreadRoster, average};
use crate::grid::{Cell, Grid, Row};
use crate::headings::{Meaning, meaning_of};
use crate::{ColumnRole, text};

const MOST_COLUMNS: usize = 8;
const MARKS: [&str; 3] = [" (", " - ", " – "];
const ANDS: [&str; 3] = [" and ", " & ", " و "];
const MOST_TITLES: usize = 2;
/// Stands for an empty cell between others.
const GAP: &str = "\0";

/// A line's words, each with the average that follows it.
struct Line<'a> {
    row: Row<'a>,
    /// From `Owls:` on this line or an earlier one.
    team: &'a str,
    is_keyed: bool,
    items: Vec<(&'a str, Option<u16>)>,
}

fn lines(grid: &Grid) -> Result<Vec<Line<'_>>, UnreadRoster> {
    let holds_words = |column| {
        let mut cells =
            grid.rows().map(|row| row.cell(column)).filter(|cell| !cell.is_empty()).peekable();
        cells.peek().is_some()
            && cells.all(|cell| average(cell.text).is_none() && !is_contact(cell.text))
    };
    let holds_words: Vec<_> = (0..MOST_COLUMNS).map(holds_words).collect();
    // On one line of many, a bracket or a dash is part of a name.
    let is_split_at_marks = 2 * grid
        .rows()
        .filter(|row| MARKS.iter().any(|mark| bare(row.cell(0).text).contains(mark)))
        .count()
        > grid.len();
    let (mut lines, mut team, mut above) = (Vec::new(), "", "");
    for row in grid.rows() {
        // An empty cell keeps the place of its column, and in the first column repeats what is above it.
        above = Some(row.cell(0).text).filter(|first| !first.is_empty()).unwrap_or(above);
        let cells = row.cells().enumerate().filter_map(|(column, cell)| match cell.text {
            "" if holds_words.get(column) == Some(&true) => {
                Some(if column == 0 { above } else { GAP })
            }
            text => Some(text).filter(|text| !text.is_empty() && !is_contact(text)),
        });
        let mut cells: Vec<_> = cells.collect();
        while cells.pop_if(|last| *last == GAP).is_some() {}
        let Some(&first) = cells.first() else { continue };
        if first.starts_with("```") || first.starts_with("sep=") {
            continue;
        }
        let meaning = meaning_of(first.trim_end_matches(':'));
        if cells.len() == 1 && meaning == Meaning::Holds(ColumnRole::Bowler) {
            continue;
        }
        let keyed = first
            .split_once([':', '：'])
            .or((names_team(first) && cells.len() == 1).then_some((first, "")));
        let mut is_keyed = false;
        if let Some((key, rest)) = keyed.map(|(key, rest)| (text::trim(key), text::trim(rest))) {
            is_keyed = rest.is_empty() || average(rest).is_none();
            cells.splice(..1, if is_keyed { ["", rest] } else { [key, rest] });
            team = if is_keyed { key } else { team };
        }

        if let [only] = *cells {
            cells = parts(bare(only), is_split_at_marks);
        } else if let Some((one, other)) = cells
            .last()
            .filter(|_| is_keyed || grid.len() == 1)
            .and_then(|last| ANDS.iter().find_map(|and| last.split_once(and)))
        {
            cells.splice(cells.len() - 1.., [one, other]);
        }

        let mut items = Vec::<(&str, Option<u16>)>::new();
        for (place, cell) in cells.into_iter().filter(|cell| !cell.is_empty()).enumerate() {
            match (average(cell), items.last_mut()) {
                _ if cell == GAP => items.push(("", None)),
                (None, _) if cell.contains(char::is_alphabetic) => {
                    items.push(with_average(bare(cell)))
                }
                // A list's numbering.
                (Some(_), None) if place == 0 && row.filled().count() > 1 => {}
                (Some(number), Some((_, own @ None))) => *own = Some(number),
                _ => return Err(UnreadRoster::of(row, Cell::of(cell))),
            }
        }
        lines.extend((!items.is_empty()).then_some(Line { row, team, is_keyed, items }));
    }
    // A title stands apart, over lines that all say more than a name.
    let says_more = |line: &Line| line.items.len() > 1 || line.items[0].1.is_some();
    let titles = lines.iter().take_while(|line| !says_more(line) && line.team.is_empty()).count();
    if titles <= MOST_TITLES
        && lines.get(titles).is_some_and(|first| first.row.facts.follows_gap)
        && lines[titles..].iter().all(says_more)
    {
        lines.drain(..titles);
    }
    Ok(lines)
}

pub fn read(grid: &Grid) -> Result<Vec<ListedEntrant>, UnreadRoster> {
    let lines = &*lines(grid)?;
    let column = |at: usize| {
        lines
            .iter()
            .filter_map(move |line| Some(line.items.get(at)?.0))
            .filter(|word| !word.is_empty())
    };
    let is_division = |at| column(at).count() > 0 && column(at).all(names_division);
    // A few surnames repeat, and teams far more often.
    let is_group = |at| {
        is_division(at)
            || column(at).count() > 1
                && 2 * distinct(column(at)) <= column(at).count() + usize::from(at > 0)
    };
    let has_whole_names =
        |at| 2 * column(at).filter(|name| name.contains(' ')).count() > column(at).count();
    let averages = |line: &Line| line.items.iter().filter_map(|item| item.1).collect::<Vec<_>>();
    let widest = lines.iter().map(|line| line.items.len()).max().unwrap_or(0);

    if let [heading, rest @ ..] = lines
        && heading.items.len() > 1
        && heading.items.iter().all(|item| names_team(item.0))
    {
        let of_team = |(at, team): (usize, &(&str, _))| -> Vec<_> {
            let own = rest.iter().filter_map(|line| line.items.get(at));
            own.map(|&(name, average)| listed(name, average, team.0, "")).collect()
        };
        return Ok(heading.items.iter().enumerate().flat_map(of_team).collect());
    }
    let has_several_a_line =
        lines.iter().any(|line| averages(line).len() > 1 || line.is_keyed && line.items.len() > 1)
            || lines.iter().all(|line| averages(line).is_empty())
                && (lines.len() == 1
                    || widest > 2
                    || has_whole_names(0)
                        && has_whole_names(1)
                        && distinct(column(1)) == column(1).count())
                && !(0..widest).any(is_group);
    if has_several_a_line {
        let of_line = |line: &Line| -> Vec<_> {
            let team = if is_group(0) && !line.is_keyed { line.items[0].0 } else { line.team };
            let own = line.items.iter().filter(|item| item.0 != team);
            own.map(|&(name, average)| listed(name, average, team, "")).collect()
        };
        return Ok(lines.iter().flat_map(of_line).collect());
    }

    let name = usize::from(is_group(0) && widest > 1 && !is_group(1) && !is_division(1));
    // Two words before the average that seldom repeat are one name.
    let has_surnames = !is_group(name + 1)
        && !has_whole_names(name)
        && lines.iter().all(|line| line.items.get(name).is_none_or(|item| item.1.is_none()));
    let names = name..=name + usize::from(has_surnames);
    let mut groups: Vec<_> = (0..widest).filter(|at| !names.contains(at)).collect();
    let has_teams = lines.iter().any(|line| !line.team.is_empty());
    let division = groups.iter().position(|&at| is_division(at)).map(|found| groups.remove(found));
    let mut groups = groups.into_iter();
    let team = if has_teams { None } else { groups.next() };
    let (division, extra) = (division.or_else(|| groups.next()), groups.next());

    let entrant = |line: &Line| {
        let word = |at: Option<usize>| Some(line.items.get(at?)?.0);
        if let Some(extra) = word(extra) {
            return Err(UnreadRoster::of(line.row, Cell::of(extra)));
        }
        let average = averages(line).first().copied();
        if line.items.len() == 1 {
            return Ok(listed(line.items[0].0, average, line.team, ""));
        }
        let name = names.clone().filter_map(|at| word(Some(at))).collect::<Vec<_>>().join(" ");
        // One who has no team may still have a division.
        let (team, division) = match (word(team), word(division)) {
            (Some(word), None) if division.is_some() && names_division(word) => (None, Some(word)),
            both => both,
        };
        Ok(listed(&name, average, team.unwrap_or(line.team), division.unwrap_or_default()))
    };
    lines.iter().map(entrant).collect()
}

/// The cells of a line that has no separators, such as `Ana Lee 172 Owls` or `Ana Lee (Sales)`.
fn parts(line: &str, is_split_at_marks: bool) -> Vec<&str> {
    let mut parts = vec![line];
    for mark in MARKS.iter().filter(|_| is_split_at_marks) {
        parts = parts
            .iter()
            .flat_map(|part| part.split(mark))
            .map(|part| part.trim_end_matches(')'))
            .collect();
    }
    let after_average =
        line.match_indices(' ').find(|&(at, _)| with_average(&line[..at]).1 > Some(0));
    if let Some((at, _)) = after_average.filter(|_| parts.len() == 1) {
        parts = vec![&line[..at], &line[at + 1..]];
    }
    parts.retain(|part| meaning_of(part) != Meaning::Average);
    parts
}

fn names_team(words: &str) -> bool {
    words
        .split_once(' ')
        .is_some_and(|(word, _)| meaning_of(word) == Meaning::Holds(ColumnRole::Team))
}
