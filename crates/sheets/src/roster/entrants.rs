//! A tournament's entrants: a name on each line, perhaps with an average, a team and a division.

use std::collections::HashSet;

use pins_and_paws::league::names::name_key;

use super::headed::{self, Columns};
use super::unheaded::{bare, is_contact, with_average};
use super::{UnreadRoster, average, grid_of};
use crate::ColumnRole;
use crate::grid::{Cell, Grid, Row};
use crate::headings::summary::Likeness;
use crate::headings::{Meaning, is_among, meaning_of};
use crate::text;

const DIVISION_HEADINGS: &str = "division div category class group gender sex رده دسته گروه جنسیت";
const DIVISIONS: &str = "men man male m women woman female ladies w f junior juniors youth senior \
    seniors boys girls adult adults open u a b c d مردان زنان آقایان بانوان نوجوانان جوانان بزرگسالان";

const MOST_COLUMNS: usize = 8;
const MOST_TITLES: usize = 2;
/// Stands for an empty cell between others.
const GAP: &str = "\0";

/// One entrant of a list. A team or a division that is not given is empty.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[allow(missing_docs, reason = "each field is the column of that name")]
pub struct ListedEntrant {
    pub name: String,
    pub average: Option<u16>,
    pub team: String,
    pub division: String,
}

/// A line's words, each with the average that follows it.
struct Line<'a> {
    row: Row<'a>,
    /// From `Owls:` on this line or an earlier one.
    team: &'a str,
    is_keyed: bool,
    items: Vec<(&'a str, Option<u16>)>,
}

/// # Errors
/// If a cell cannot be placed.
pub fn read_entrants(text: &str) -> Result<Vec<ListedEntrant>, UnreadRoster> {
    let grid = grid_of(text)?;
    let mut entrants = match headed::header_of(&grid) {
        Some(header) => under_header(&grid, header)?,
        None => without_header(&lines(&grid)?)?,
    };
    entrants.retain(|entrant| {
        !entrant.name.is_empty() && Likeness::of(&entrant.name) < Likeness::Strong
    });
    Ok(entrants)
}

fn listed(name: &str, average: Option<u16>, team: &str, division: &str) -> ListedEntrant {
    let words: Vec<_> = name.split_whitespace().filter(|word| !word.contains('@')).collect();
    let [name, team, division] = [&words.join(" "), team, division].map(text::label);
    ListedEntrant { name, average: average.filter(|&average| average > 0), team, division }
}

fn under_header(grid: &Grid, header: Row) -> Result<Vec<ListedEntrant>, UnreadRoster> {
    let rows = || grid.rows().skip(header.index + 1).filter(|&row| !headed::is_header(row));
    let Some((team, bowlers)) = headed::columns(grid, header) else { return Ok(Vec::new()) };
    let headings = headed::headings(header);
    let division = DIVISION_HEADINGS
        .split(' ')
        .find_map(|word| headings.iter().position(|heading| heading.stem == word));
    let cell = |row: Row<'_>, column: Option<usize>| {
        column
            .map(|column| row.cell(column))
            .filter(|cell| !cell.is_blank())
            .map(|cell| cell.text.to_owned())
    };
    // A team that is written once stands for the rows under it too.
    let teams: Vec<_> = rows().filter_map(|row| cell(row, team)).collect();
    let is_written_once = distinct(teams.iter().map(String::as_str)) == teams.len();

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

fn lines(grid: &Grid) -> Result<Vec<Line<'_>>, UnreadRoster> {
    let holds_words = |column| {
        let mut cells =
            grid.rows().map(|row| row.cell(column)).filter(|cell| !cell.is_empty()).peekable();
        cells.peek().is_some()
            && cells.all(|cell| average(cell.text).is_none() && !is_contact(cell.text))
    };
    let holds_words: Vec<_> = (0..MOST_COLUMNS).map(holds_words).collect();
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
        let names_team = first
            .split_once(' ')
            .is_some_and(|(word, _)| meaning_of(word) == Meaning::Holds(ColumnRole::Team));
        let keyed = first
            .split_once([':', '：'])
            .or((names_team && cells.len() == 1).then_some((first, "")));
        let mut is_keyed = false;
        if let Some((key, rest)) = keyed.map(|(key, rest)| (text::trim(key), text::trim(rest))) {
            is_keyed = rest.is_empty() || average(rest).is_none();
            cells.splice(..1, if is_keyed { ["", rest] } else { [key, rest] });
            team = if is_keyed { key } else { team };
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

fn without_header(lines: &[Line]) -> Result<Vec<ListedEntrant>, UnreadRoster> {
    let column = |at: usize| {
        lines
            .iter()
            .filter_map(move |line| Some(line.items.get(at)?.0))
            .filter(|word| !word.is_empty())
    };
    let is_division = |at| column(at).count() > 0 && column(at).all(names_division);
    let is_group = |at| {
        is_division(at)
            || column(at).count() > 0 && 3 * distinct(column(at)) <= 2 * column(at).count()
    };
    let averages = |line: &Line| line.items.iter().filter_map(|item| item.1).collect::<Vec<_>>();
    let widest = lines.iter().map(|line| line.items.len()).max().unwrap_or(0);

    let has_several_a_line =
        lines.iter().any(|line| averages(line).len() > 1 || line.is_keyed && line.items.len() > 1)
            || lines.iter().all(|line| averages(line).is_empty())
                && (lines.len() == 1 || widest > 2)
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

fn names_division(word: &str) -> bool {
    is_among(DIVISIONS, name_key(word).trim_end_matches(char::is_numeric))
}

fn distinct<'a>(words: impl Iterator<Item = &'a str>) -> usize {
    words.map(name_key).collect::<HashSet<_>>().len()
}
