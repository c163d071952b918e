//! A league's teams, their bowlers and those bowlers' averages.

mod entrants;
mod headed;
mod name_list;
mod unheaded;

use pins_and_paws::league::names::name_key;
use pins_and_paws::league::season::{Member, Team};

pub use self::entrants::{ListedEntrant, read_entrants};
use crate::formats::{delimited, plain};
use crate::grid::{Cell, Grid, Row};
use crate::headings::is_among;
use crate::problem::quote;
use crate::text;

/// Far more than the largest league has.
const MOST_ROWS: usize = 5000;
/// What stands for the average of someone who has none.
const NO_AVERAGE: &str = "new tbd tba unknown ? جدید";

/// A cell of a roster that is neither a name nor anybody's average.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error(
    "Line {line}: \"{text}\" is not a name or a bowler's average. Correct it or remove it. Columns of anything else need a header."
)]
#[non_exhaustive]
pub struct UnreadRoster {
    /// From 1.
    pub line: u32,
    /// The cell, cut short if it is long.
    pub text: String,
}

/// Reads teams from a table with a header, from rows that each begin with a team, or from blocks of
/// names under each team's.
///
/// ```
/// let teams = pins_and_paws_sheets::read_roster("Team,First,Last,Avg\nOwls,Ana,Lee,150")?;
/// assert_eq!((&*teams[0].bowlers[0].name, teams[0].bowlers[0].entering), ("Ana Lee", Some(150)));
/// # Ok::<(), pins_and_paws_sheets::UnreadRoster>(())
/// ```
///
/// # Errors
/// If a cell cannot be placed.
pub fn read_roster(text: &str) -> Result<Vec<Team>, UnreadRoster> {
    let grid = grid_of(text)?;
    headed::read(&grid).unwrap_or_else(|| unheaded::read(&grid))
}

fn grid_of(text: &str) -> Result<Grid, UnreadRoster> {
    let text = plain::with_plain_separators(text.trim_start_matches('\u{feff}'));
    // A stray tab in a list with commas is no separator.
    let lines_with =
        |separator: u8| text.lines().filter(|line| line.as_bytes().contains(&separator)).count();
    let separator = b"\t;|"
        .iter()
        .copied()
        .find(|&separator| 2 * lines_with(separator) >= lines_with(b',').max(1));
    let grid = delimited::grid(&text, separator.unwrap_or(b','), MOST_ROWS + 1);
    if grid.len() > MOST_ROWS {
        return Err(UnreadRoster::of(grid.row(MOST_ROWS), grid.row(MOST_ROWS).cell(0)));
    }
    Ok(grid)
}

/// The teams of a file that has a roster's header.
pub fn in_grid(grid: &Grid) -> Vec<Team> {
    (grid.len() <= MOST_ROWS).then(|| headed::read(grid)?.ok()).flatten().unwrap_or_default()
}

impl UnreadRoster {
    fn of(row: Row, cell: Cell) -> Self {
        Self { line: row.facts.line, text: quote(cell.text) }
    }
}

#[derive(Default)]
struct Teams {
    teams: Vec<Team>,
    keys: Vec<String>,
    current: Option<usize>,
}

impl Teams {
    /// The bowlers that follow are this team's.
    fn begin(&mut self, name: &str) {
        let key = name_key(name);
        let place = self.keys.iter().position(|known| *known == key).unwrap_or(self.keys.len());
        if place == self.keys.len() {
            self.keys.push(key);
            self.teams.push(Team::new(text::label(name), []));
        }
        self.current = Some(place);
    }

    fn bowlers(&mut self) -> &mut Vec<Member> {
        if self.current.is_none() {
            self.begin("");
        }
        &mut self.teams[self.current.unwrap_or(0)].bowlers
    }

    /// A vacancy is nobody.
    fn add(&mut self, name: &str, average: Option<u16>) {
        let name = without_address(name);
        if !name.is_empty() && !is_vacancy(&name) {
            self.bowlers().push(Member::new(name, average.filter(|&average| average > 0)));
        }
    }
}

/// An address is never a name, since names are published.
fn without_address(name: &str) -> String {
    let words: Vec<_> = name.split_whitespace().filter(|word| !word.contains('@')).collect();
    text::label(&words.join(" "))
}

fn is_vacancy(name: &str) -> bool {
    is_among("v vacant vacancy خ جایخالی", name_key(name).trim_matches(char::is_numeric))
}

/// An average, without its fraction. A word or a dash that says that there is none gives 0.
fn average(cell: &str) -> Option<u16> {
    let cell = cell.trim_matches(['(', ')', '*']);
    let is_none = Cell::of(cell).is_blank() || is_among(NO_AVERAGE, &cell.to_lowercase());
    let number = text::number(cell).filter(|average| (0.0..1000.0).contains(average));
    number.map(|average| average as u16).or(is_none.then_some(0))
}
