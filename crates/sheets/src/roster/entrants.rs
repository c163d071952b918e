//! A tournament's entrants: a name on each line, perhaps with an average, a team and a division.

use std::collections::HashSet;

use pins_and_paws::league::names::name_key;

use super::headed::{self, Columns};
use super::{UnreadRoster, grid_of, name_list, without_address};
use crate::ColumnRole::Bowler;
use crate::grid::{Grid, Row};
use crate::headings::summary::Likeness;
use crate::headings::{Meaning, is_among, meaning_of};
use crate::text;

const OTHER_TEAM_HEADINGS: &str = "department dept company office واحد بخش";
const DIVISION_HEADINGS: &str = "division div category class group gender sex رده دسته گروه جنسیت";
const DIVISIONS: &str = "men man male m women woman female ladies w f junior juniors youth senior \
    seniors boys girls adult adults open u a b c d مردان زنان آقایان بانوان نوجوانان جوانان بزرگسالان";

/// One entrant of a list. A team or a division that is not given is empty.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[allow(missing_docs, reason = "each field is the column of that name")]
pub struct ListedEntrant {
    pub name: String,
    pub average: Option<u16>,
    pub team: String,
    pub division: String,
}

/// # Errors
/// If a cell cannot be placed.
pub fn read_entrants(text: &str) -> Result<Vec<ListedEntrant>, UnreadRoster> {
    let grid = grid_of(text)?;
    let has_name_heading = |row: &Row| {
        row.length > 1
            && meaning_of(row.cell(0).text) == Meaning::Holds(Bowler)
            && row.cell(1).number().is_none()
    };
    let mut entrants =
        match headed::header_of(&grid).or(grid.rows().next().filter(has_name_heading)) {
            Some(header) => under_header(&grid, header)?,
            None => name_list::read(&grid)?,
        };
    entrants.retain(|entrant| {
        !entrant.name.is_empty() && Likeness::of(&entrant.name) < Likeness::Strong
    });
    if entrants.iter().all(|entrant| {
        entrant.division.is_empty() && names_division(&entrant.team) && entrant.team.len() > 1
    }) {
        entrants
            .iter_mut()
            .for_each(|entrant| std::mem::swap(&mut entrant.team, &mut entrant.division));
    }
    Ok(entrants)
}

pub fn listed(name: &str, average: Option<u16>, team: &str, division: &str) -> ListedEntrant {
    let (name, team, division) = (without_address(name), text::label(team), text::label(division));
    ListedEntrant { name, average: average.filter(|&average| average > 0), team, division }
}

fn under_header(grid: &Grid, header: Row) -> Result<Vec<ListedEntrant>, UnreadRoster> {
    let rows = || grid.rows().skip(header.index + 1).filter(|&row| !headed::is_header(row));
    let Some((team, bowlers)) = headed::columns(grid, header) else { return Ok(Vec::new()) };
    let headings = headed::headings(header);
    let headed = |words: &str| {
        words.split(' ').find_map(|word| headings.iter().position(|heading| heading.stem == word))
    };
    let (team, division) = (team.or(headed(OTHER_TEAM_HEADINGS)), headed(DIVISION_HEADINGS));
    let cell = |row: Row<'_>, column: Option<usize>| {
        column
            .map(|column| row.cell(column))
            .filter(|cell| !cell.is_blank())
            .map(|cell| cell.text.to_owned())
    };
    // A team that is written once, in the first column, stands for the rows under it too.
    let teams: Vec<_> = rows().filter_map(|row| cell(row, team)).collect();
    let is_written_once =
        team == Some(0) && distinct(teams.iter().map(String::as_str)) == teams.len();

    let (mut entrants, mut current) = (Vec::new(), String::new());
    for row in rows() {
        match cell(row, team) {
            Some(own) if !text::is_ditto(&own) => current = own,
            None if !is_written_once => current.clear(),
            _ => {}
        }
        for columns in &bowlers {
            let (name, average) = Columns::read(columns, row)?;
            entrants.push(listed(
                &name,
                average,
                &current,
                &cell(row, division).unwrap_or_default(),
            ));
        }
    }
    Ok(entrants)
}

pub fn names_division(word: &str) -> bool {
    is_among(DIVISIONS, name_key(word).trim_end_matches(char::is_numeric))
}

pub fn distinct<'a>(words: impl Iterator<Item = &'a str>) -> usize {
    words.map(name_key).collect::<HashSet<_>>().len()
}
