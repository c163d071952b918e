//! A roster whose header says what each column holds. Columns of anything else are passed over.

use pins_and_paws::league::season::Team as Roster;

use super::{Teams, UnreadRoster, average};
use crate::ColumnRole::{self, Bowler, Surname, Team};
use crate::grid::{Grid, Kind, Row};
use crate::headings::summary::Likeness;
use crate::headings::{Heading, Meaning, pair_names};
use crate::text;

/// Titles may come first.
const HEADER_WITHIN: usize = 12;
const MOST_COLUMNS: usize = 100;

/// The columns of one of a row's bowlers.
pub struct Columns {
    name: Vec<usize>,
    average: Option<usize>,
}

impl Columns {
    /// The name is empty where the row has none, or sums up the others.
    pub fn read(&self, row: Row) -> Result<(String, Option<u16>), UnreadRoster> {
        let parts = self.name.iter().map(|&part| row.cell(part)).filter(|part| !part.is_blank());
        let name = parts.clone().map(|part| part.text).collect::<Vec<_>>().join(" ");
        let written = self.average.map(|column| row.cell(column)).unwrap_or_default();
        match (parts.clone().find(|part| part.has_failed()), average(written.text)) {
            _ if Likeness::of(&name) >= Likeness::Strong || name.is_empty() => {
                Ok((String::new(), None))
            }
            (Some(cell), _) => Err(UnreadRoster::of(row, cell)),
            (None, None) if !written.has_failed() => Err(UnreadRoster::of(row, written)),
            (None, average) => Ok((name, average)),
        }
    }
}

pub fn header_of(grid: &Grid) -> Option<Row<'_>> {
    grid.rows().take(HEADER_WITHIN).find(|&row| is_header(row))
}

/// The team's column, and those of each of a row's bowlers.
pub fn columns(grid: &Grid, header: Row) -> Option<(Option<usize>, Vec<Columns>)> {
    let headings = headings(header);
    let has_words = |column: usize| {
        grid.rows().skip(header.index + 1).any(|row| text::is_name(row.cell(column).text))
    };
    let best = |meaning| {
        let columns = (0..headings.len()).filter(|&column| headings[column].meaning == meaning);
        columns.min_by_key(|&column| (!has_words(column), headings[column].rank))
    };
    let first = best(Meaning::Holds(Bowler)).or(best(Meaning::Holds(Surname)))?;
    Some((best(Meaning::Holds(Team)), bowlers(&headings, first, &has_words)))
}

pub fn read(grid: &Grid) -> Option<Result<Vec<Roster>, UnreadRoster>> {
    let header = header_of(grid)?;
    let (team, bowlers) = columns(grid, header)?;
    let mut teams = Teams::default();
    if let Some(title) = grid.rows().take(header.index).last().filter(|_| team.is_none()) {
        teams.begin(title.cell(0).text);
    }
    for row in grid.rows().skip(header.index + 1).filter(|&row| !is_header(row)) {
        let own = team
            .map(|team| row.cell(team))
            .filter(|team| !team.is_blank() && !text::is_ditto(team.text));
        if let Some(own) = own {
            teams.begin(own.text);
        } else if team.is_none() && row.filled().count() == 1 && is_team_name(grid, row, header) {
            teams.begin(row.filled().next().unwrap_or_default().text);
            continue;
        }
        for columns in &bowlers {
            match columns.read(row) {
                Ok((name, average)) => teams.add(&name, average),
                Err(unread) => return Some(Err(unread)),
            }
        }
    }
    teams.teams.retain(|team| !team.bowlers.is_empty());
    Some(Ok(teams.teams))
}

pub fn headings(row: Row) -> Vec<Heading> {
    let mut headings: Vec<_> =
        row.cells().take(MOST_COLUMNS).map(|cell| Heading::of(cell.text)).collect();
    pair_names(&mut headings, &|_| false);
    headings
}

/// `Team 1, Player 1, Player 2` is a team, and no header.
pub fn is_header(row: Row) -> bool {
    let headings = headings(row);
    let known = || headings.iter().filter(|heading| heading.is_known());
    row.filled().all(|cell| cell.kind == Kind::Text && !cell.text.contains(": "))
        && known().any(|heading| matches!(heading.meaning, Meaning::Holds(Bowler | Surname)))
        && known().any(|heading| heading.number.is_none())
        && known().count() > 1
}

/// A row has several bowlers where their headings are numbered or repeated.
fn bowlers(headings: &[Heading], first: usize, has_words: &dyn Fn(usize) -> bool) -> Vec<Columns> {
    let is_another = |&column: &usize| {
        let (heading, first) = (&headings[column], &headings[first]);
        heading.meaning == first.meaning && heading.stem == first.stem
            || first.number.is_some() && heading.stem == "captain" && has_words(column)
    };
    let names: Vec<usize> = (0..headings.len()).filter(is_another).collect();
    let bowler = |(place, &name): (usize, &usize)| {
        let own = if names.len() == 1 { 0 } else { name }
            ..names.get(place + 1).copied().unwrap_or(headings.len());
        let find = |meaning| {
            own.clone().find(|&column| headings[column].meaning == meaning && column != name)
        };
        // Of several seasons' averages, the last is the latest.
        let is_of_season = |&column: &usize| {
            headings[column].meaning == Meaning::Average
                && headings[column].text.contains(char::is_numeric)
        };
        let average = find(Meaning::Holds(ColumnRole::Average))
            .or(own.clone().rfind(is_of_season))
            .or(find(Meaning::Average));
        Columns { name: [name].into_iter().chain(find(Meaning::Holds(Surname))).collect(), average }
    };
    names.iter().enumerate().map(bowler).collect()
}

/// With no column for the teams, a team's name stands alone over its bowlers.
fn is_team_name(grid: &Grid, row: Row, header: Row) -> bool {
    let is_over_header =
        |row: Row| row.index + 1 < grid.len() && is_header(grid.row(row.index + 1));
    let is_apart = |row: Row| row.facts.follows_gap && row.filled().count() == 1;
    match row.index == header.index + 1 {
        true => {
            row.facts.width == 1
                || grid
                    .rows()
                    .skip(row.index + 1)
                    .any(|later| is_apart(later) && !is_over_header(later))
        }
        false => {
            is_apart(row)
                || is_over_header(row)
                || row.facts.width == 1 && grid.row(header.index + 1).facts.width == 1
        }
    }
}
