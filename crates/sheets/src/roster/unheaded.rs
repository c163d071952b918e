//! A roster with no header: rows that each begin with a team, or blocks of names under each team's.

use pins_and_paws::league::season::Team;

use super::{Teams, UnreadRoster, average};
use crate::ColumnRole;
use crate::grid::{Cell, Grid, Row};
use crate::headings::summary::Likeness;
use crate::headings::{Meaning, meaning_of};
use crate::text;

/// A lower number after a name is part of it, as in "Player 2".
const LOWEST_AVERAGE: u16 = 30;

struct Line<'a> {
    row: Row<'a>,
    cells: Vec<&'a str>,
    /// Whether a colon follows its first cell.
    is_keyed: bool,
}

pub fn read(grid: &Grid) -> Result<Vec<Team>, UnreadRoster> {
    let is_listed = |row: &Row| {
        let first = row.cell(0).text;
        let is_total = Likeness::of(first) == Likeness::Strong
            && row.length > 1
            && row.filled().skip(1).all(|cell| cell.number().is_some());
        let is_comment = first.starts_with("# ") && first.contains(':');
        !is_total && !is_comment
    };
    let mut lines: Vec<Line> = grid.rows().filter(is_listed).map(Line::of).collect();
    // A header in a language that is not known.
    lines.retain(|line| {
        line.is_keyed
            || line.cells.len() < 2
            || meaning_of(line.cells[0]) != Meaning::Holds(ColumnRole::Team)
            || line.has_average()
    });
    let titles = lines.iter().take_while(|line| !line.has_team_and_bowler()).count();
    let rest = &lines[titles..];
    let is_in_rows = titles == 0
        || rest.len() > 1
            && rest.iter().all(|line| line.has_team_and_bowler() || line.cells[0].is_empty());
    if is_in_rows {
        lines.drain(..titles);
        arrange(&mut lines);
    }

    let (mut teams, has_surnames) = (Teams::default(), is_in_rows && has_surnames(&lines));
    for line in &lines {
        let begins_team = is_in_rows
            || line.is_keyed && !line.has_average_alone()
            || teams.current.is_none()
            || line.row.facts.follows_gap;
        if begins_team && !line.cells[0].is_empty() {
            teams.begin(line.cells[0]);
        }
        let cells = &line.cells[usize::from(begins_team)..];
        add_bowlers(&mut teams, cells, has_surnames)
            .map_err(|cell| UnreadRoster::of(line.row, Cell::of(cell)))?;
    }
    let has_title = teams.teams.len() > 2
        && teams.teams[0].bowlers.is_empty()
        && !teams.teams[1].bowlers.is_empty();
    Ok(teams.teams.split_off(usize::from(has_title && !is_in_rows)))
}

impl<'a> Line<'a> {
    fn of(row: Row<'a>) -> Self {
        let mut cells: Vec<&str> = row.cells().map(|cell| cell.text).collect();
        let keyed = cells[0].split_once([':', '：']);
        if let Some((key, rest)) = keyed {
            cells.splice(..1, [text::trim(key), text::trim(rest)]);
        }
        let is_keyed = keyed.is_some();
        let had_contact = cells.iter().any(|cell| is_contact(cell));
        cells.retain(|cell| !is_contact(cell) && !matches!(*cell, "M" | "F" | "W"));
        cells.iter_mut().for_each(|cell| *cell = bare(cell));
        if cells.is_empty() || is_keyed && had_contact && cells.len() == 1 {
            cells = vec![""];
        }
        Self { row, cells, is_keyed }
    }

    fn names(&self) -> impl Iterator<Item = &'a str> {
        self.cells.iter().copied().filter(|cell| average(cell).is_none())
    }

    fn has_team_and_bowler(&self) -> bool {
        !self.cells[0].is_empty() && self.names().any(|name| !std::ptr::eq(name, self.cells[0]))
    }

    fn has_average(&self) -> bool {
        self.cells.iter().any(|cell| average(cell) > Some(0))
    }

    /// As in `Ana: 150`.
    fn has_average_alone(&self) -> bool {
        self.has_average() && !self.has_team_and_bowler()
    }
}

/// Puts the team first, in rows of a bowler and then a team. Only teams come more than once.
fn arrange(lines: &mut [Line]) {
    if lines.iter().all(|line| !line.is_keyed && line.names().count() == 2)
        && !repeats(lines, 0)
        && repeats(lines, 1)
    {
        lines.iter_mut().for_each(|line| line.cells.swap(0, 1));
    }
}

fn repeats(lines: &[Line], column: usize) -> bool {
    let mut cells: Vec<_> = lines
        .iter()
        .filter_map(|line| line.cells.get(column))
        .filter(|cell| average(cell).is_none())
        .collect();
    let count = cells.len();
    cells.sort_unstable();
    cells.dedup();
    cells.len() < count
}

/// Where a team takes several rows, each is one bowler, and two words side by side are one name.
fn has_surnames(lines: &[Line]) -> bool {
    let is_one_bowler = |line: &Line| {
        line.names().count() == 3 && line.cells[1..3].iter().all(|cell| average(cell).is_none())
    };
    let has_halves = |line: &Line| {
        line.cells.len() == 4
            && line.has_average()
            && !line.is_keyed
            && !line.cells[1..3].concat().contains(' ')
    };
    lines.iter().all(is_one_bowler) && (repeats(lines, 0) || lines.iter().all(has_halves))
}

/// Without a list's numbering before it, or an address after it.
pub fn bare(cell: &str) -> &str {
    let numbered = [". ", ") ", "- "].iter().find_map(|mark| {
        cell.split_once(mark).filter(|(number, _)| text::whole_number(number).is_some())
    });
    let mut cell =
        numbered.map_or(cell.trim_start_matches("- ").trim_start_matches("• "), |(_, rest)| rest);
    while let Some((rest, _)) = cell.rsplit_once(' ').filter(|(_, last)| is_contact(last)) {
        cell = rest.trim_end();
    }
    cell
}

/// An e-mail address or a telephone number.
pub fn is_contact(cell: &str) -> bool {
    !cell.contains(char::is_alphabetic) && cell.matches(char::is_numeric).count() > 6
        || cell.contains('@') && !cell.contains(' ')
}

/// Fails with a number that is nobody's average.
fn add_bowlers<'a>(
    teams: &mut Teams,
    cells: &[&'a str],
    has_surnames: bool,
) -> Result<(), &'a str> {
    let mut bowlers = Vec::<(String, Option<u16>)>::new();
    for &cell in cells.iter().filter(|cell| !cell.is_empty()) {
        match (average(cell), bowlers.last_mut()) {
            (Some(entering), Some((_, own @ None))) => *own = Some(entering),
            // The tenths of `150,5`, where commas part the cells.
            (Some(_), Some(_)) if cell.chars().count() == 1 => {}
            (Some(_), _) => return Err(cell),
            (_, Some((name, None))) if has_surnames => *name = format!("{name} {cell}"),
            _ => {
                let (name, entering) = with_average(cell);
                bowlers.push((name.to_owned(), entering));
            }
        }
    }
    bowlers.into_iter().for_each(|(name, average)| teams.add(&name, average));
    Ok(())
}

/// A name, and any average that ends its cell.
pub fn with_average(cell: &str) -> (&str, Option<u16>) {
    match cell.rsplit_once(' ').and_then(|(name, last)| Some((name, average(last)?))) {
        Some((name, entering))
            if entering >= LOWEST_AVERAGE || cell.ends_with([')', 'A']) && entering == 0 =>
        {
            (name.trim_end_matches([' ', '-', ':']), Some(entering))
        }
        _ => (cell, None),
    }
}
