//! The columns that say whose a game is, when it was bowled, and the like. Every layout has them.

use super::Proposal;
use crate::ColumnRole::{self, *};
use crate::grid::Row;
use crate::headings::{BY_PART, Meaning};
use crate::rows::groups;
use crate::tables::Table;
use crate::{dates, text};

const LONGEST_SERIES: u32 = 12;

/// By their headings where what they hold agrees, and a name and a date by that alone if need be.
pub fn roles(table: &Table) -> Vec<ColumnRole> {
    let mut roles: Vec<_> = table.columns().map(|column| by_heading(table, column)).collect();
    let has = |roles: &[ColumnRole], role, count: fn(&crate::tables::Contents) -> usize| {
        table.columns().any(|column| roles[column] == role && count(&table.contents[column]) > 0)
    };
    if !has(&roles, Bowler, |contents| contents.words)
        && let Some(names) = table.columns().find(|&column| may_be_names(table, &roles, column))
    {
        roles.iter_mut().filter(|role| **role == Bowler).for_each(|role| *role = Unused);
        roles[names] = Bowler;
    }
    let lacks_year = |date: usize| {
        table.holds(|row| Some(dates::WrittenDate::in_column(row.cell(date).value()).is_none()))
    };
    let is_dates = |&column: &usize| {
        let (heading, contents) = (&table.headings[column], &table.contents[column]);
        let is_open =
            !heading.is_known() || heading.stem == "time" || heading.meaning == Meaning::Present;
        (is_open && roles[column] == Unused || roles[column] == Series && !lacks_year(column))
            && contents.is_most(contents.dates)
    };
    if let Some(dates) =
        table.columns().find(is_dates).filter(|_| !has(&roles, Date, |contents| contents.filled))
    {
        roles[dates] = Date;
    }
    // A count of all the games is no place in a series.
    if let Some(number) = roles.iter().position(|&role| role == Number) {
        let date = roles.iter().position(|&role| role == Date);
        let pairs = || table.sample.iter().zip(table.sample.iter().skip(1));
        let spans_days = date.is_some_and(|date| {
            pairs()
                .any(|(one, next)| one.cell(date) != next.cell(date) && !next.cell(date).is_empty())
        });
        let only_climbs =
            pairs().all(|(one, next)| one.cell(number).whole() < next.cell(number).whole());
        if only_climbs && (spans_days || table.contents[number].highest > LONGEST_SERIES) {
            roles[number] = Unused;
        }
    }
    // A day may have its month and its year in other columns.
    let day = table
        .meaning(Meaning::Holds(Date))
        .find(|&day| table.contents[day].is_most(table.contents[day].small));
    let [month, year] = [Meaning::Month, Meaning::Year].map(|part| table.meaning(part).next());
    match (day.zip(month), roles.iter().position(|&role| role == Date), year) {
        (Some((day, month)), _, Some(year)) => {
            [day, month, year].into_iter().for_each(|part| roles[part] = Date)
        }
        (_, Some(date), Some(year)) if lacks_year(date) => roles[year] = Date,
        _ => {}
    }
    roles
}

fn by_heading(table: &Table, column: usize) -> ColumnRole {
    let (heading, contents) = (&table.headings[column], &table.contents[column]);
    let counts = contents.filled > 0 && contents.is_most(contents.small);
    let is_flags = contents.flags + contents.absences + contents.words >= contents.filled
        && contents.highest <= 1;
    match heading.meaning {
        Meaning::Holds(Bowler)
            if contents.is_most(contents.dates + contents.row_labels)
                && contents.filled > 1
                && contents.names == 0 =>
        {
            Unused
        }
        Meaning::Holds(Date)
            if contents.dates == 0 && heading.stem != "date" && !is_serials(table, column) =>
        {
            if counts && heading.stem == "day" {
                Series
            } else {
                Unused
            }
        }
        Meaning::Holds(Ball | Centre | Surname) if contents.words == 0 && contents.filled > 0 => {
            Unused
        }
        Meaning::Holds(Absent) | Meaning::Present if is_flags && contents.filled > 0 => Absent,
        Meaning::Holds(Absent | FrameNumber) => Unused,
        Meaning::Holds(Number) if contents.highest > 99 => Unused,
        Meaning::Holds(Opponent) if contents.looks_like_scores() => Unused,
        Meaning::Holds(role) => role,
        Meaning::Roll if contents.words > 0 && contents.is_most(contents.words) => Ball,
        Meaning::Game
            if heading.number.is_none()
                && heading.rank == 0
                && counts
                && contents.scores * 5 <= contents.small =>
        {
            Number
        }
        Meaning::Game
            if heading.number.is_none()
                && counts
                && contents.highest <= LONGEST_SERIES
                && contents.zeros == 0 =>
        {
            Number
        }
        Meaning::Sum if counts => Series,
        _ if contents.game_numbers > 0
            && contents.is_most(contents.game_numbers + contents.small) =>
        {
            Number
        }
        _ if contents.is_most(contents.week_numbers) => Series,
        Meaning::Unknown | Meaning::Blank | Meaning::Other
            if contents.absences > 0
                && contents.numbers == 0
                && !is_list_of_names(table, column) =>
        {
            Absent
        }
        _ => Unused,
    }
}

/// A spreadsheet's day numbers, or dates such as `20240215`.
fn is_serials(table: &Table, column: usize) -> bool {
    table.holds(|row| Some(dates::WrittenDate::in_column(row.cell(column).value()).is_some()))
}

/// Several different names, unlike the one or two words of a status.
fn is_list_of_names(table: &Table, column: usize) -> bool {
    let mut names: Vec<&str> = table
        .sample
        .iter()
        .map(|row| row.cell(column).text)
        .filter(|cell| text::is_name(cell))
        .collect();
    names.sort_unstable();
    names.dedup();
    names.len() > 2 || names.len() == table.contents[column].names && column == 0
}

fn may_be_names(table: &Table, roles: &[ColumnRole], column: usize) -> bool {
    let heading = &table.headings[column];
    let is_open = !heading.is_known()
        || matches!(heading.stem.as_str(), "id" | "" | "no" | "winner" | "loser")
        || heading.meaning == Meaning::Holds(FrameNumber);
    // The winners of a table that has a column for each bowler.
    let repeats_headings = |row: Row| {
        Some(table.headings.iter().take(50).any(|heading| heading.text == row.cell(column).text))
    };
    roles[column] == Unused
        && is_open
        && table.contents[column].has_names()
        && !table.holds(repeats_headings)
}

/// Once the games' columns are known: one column of each role for each table that stands side by side.
pub fn settle(table: &Table, proposal: &mut Proposal) {
    let games = proposal.game_columns();
    let Proposal { roles, doubts, .. } = proposal;
    let Some(&first) = games.first() else { return };
    for pair in
        games.windows(2).filter(|pair| table.headings[pair[1]].text == table.headings[first].text)
    {
        // A team's name may head its bowlers', and may be any word.
        let first_names = roles[..first].iter().position(|&role| role == Bowler);
        let alike = first_names
            .and_then(|names| pair[1].checked_sub(first - names))
            .filter(|&column| column > pair[0] && table.contents[column].has_names());
        if let Some(names) =
            alike.or_else(|| (pair[0]..pair[1]).find(|&column| may_be_names(table, roles, column)))
        {
            roles[names] = Bowler;
        }
    }
    for group in groups::side_by_side(roles) {
        for role in [
            Bowler, Surname, Date, Number, Series, Handicap, Label, Team, Centre, Lanes, Oil, Ball,
            Note, Opponent, Average,
        ] {
            let is_rival = |&column: &usize| {
                let heading = &table.headings[column];
                roles[column] == role
                    && !matches!(heading.meaning, Meaning::Year | Meaning::Month | Meaning::Roll)
            };
            let mut rivals: Vec<usize> = group.clone().filter(is_rival).collect();
            let rank = |column: usize| {
                (
                    table.contents[column].filled == 0,
                    role == Bowler && table.contents[column].words == 0,
                    table.headings[column].rank,
                )
            };
            rivals.sort_by_key(|&column| rank(column));
            if let [best, next, ..] = *rivals
                && matches!(role, Bowler | Date)
                && rank(best) == rank(next)
                && table.holds(|row| Some(row.cell(best).text != row.cell(next).text))
            {
                doubts.extend([best, next]);
            }
            rivals.iter().skip(1).for_each(|&column| roles[column] = Unused);
        }
    }
    if let Some(surname) =
        roles.iter().position(|&role| role == Surname).filter(|_| !roles.contains(&Bowler))
    {
        roles[surname] = Bowler;
    }
    doubts.extend(doubtful_names(table, roles));
    for column in table.columns() {
        if roles[column] == Date && may_be_other_dates(table, column) {
            roles[column] = Unused;
            doubts.push(column);
        }
    }
}

fn doubtful_names(table: &Table, roles: &[ColumnRole]) -> Vec<usize> {
    let column_of = |role| roles.iter().position(|&other| other == role);
    let is_capitalised = |&column: &usize| {
        table.holds(|row| row.cell(column).text.chars().next().map(|first| !first.is_lowercase()))
    };
    let unused = table.columns().filter(|&column| may_be_names(table, roles, column));
    let differ =
        |column: usize, one: &Row, other: &Row| one.cell(column).text != other.cell(column).text;
    let pairs = || table.sample.iter().zip(table.sample.iter().skip(1));
    let Some(names) = column_of(Bowler) else {
        // Teams' totals are nobody's games.
        let has_teams = |&team: &usize| {
            !roles.contains(&FrameBowler)
                && !roles.contains(&BowlersGame)
                && pairs().any(|(one, next)| differ(team, one, next))
        };
        return column_of(Team).filter(has_teams).into_iter().collect();
    };
    let is_same_day = |one: &Row, next: &Row| {
        column_of(Date).is_none_or(|date| {
            next.cell(date).is_empty()
                || text::is_ditto(next.cell(date).text)
                || !differ(date, one, next)
        })
    };
    if matches!(table.headings[names].meaning, Meaning::Holds(Bowler | Surname)) {
        // Two bowlers of one first name, whose surnames are under a heading that is not known.
        let tells_apart = |&column: &usize| {
            column == names + 1
                && column_of(Number).is_none()
                && pairs().any(|(one, next)| {
                    !differ(names, one, next) && is_same_day(one, next) && differ(column, one, next)
                })
        };
        return unused.filter(tells_apart).filter(is_capitalised).collect();
    }
    // In one bowler's log, the column of words may as well be the centre or the ball.
    let shares_a_day = roles[names + 1..].contains(&Bowler)
        || pairs().any(|(one, next)| differ(names, one, next) && is_same_day(one, next));
    let is_sure = table.headings[names].meaning != Meaning::Unknown
        || column_of(Date).is_none()
        || shares_a_day;
    let rivals: Vec<usize> = unused.filter(is_capitalised).take(8).collect();
    let is_sure = is_sure
        && (is_capitalised(&names)
            || table.headings[names].meaning != Meaning::Unknown
            || shares_a_day);
    if is_sure && rivals.is_empty() { Vec::new() } else { [vec![names], rivals].concat() }
}

/// Birthdays lie years apart, and a spreadsheet turns pairs of lanes into dates.
fn may_be_other_dates(table: &Table, column: usize) -> bool {
    let day = |row: &Row| dates::read_day(row.cell(column).value(), Some(crate::DateOrder::Dmy));
    let years = || table.sample.iter().filter_map(day).map(|day| day.year());
    let is_lanes = |row: Row| day(&row).map(|_| dates::lanes(row.cell(column)).is_some());
    let heading = &table.headings[column];
    (!heading.is_known() || heading.rank == BY_PART && !heading.stem.contains("date"))
        && (years().max().zip(years().min()).is_some_and(|(last, first)| last - first > 10)
            || table.sample.len() > 1
                && heading.meaning == Meaning::Unknown
                && table.holds(is_lanes))
}

/// Takes a column's role from the others of its table.
pub fn keep_only(roles: &mut [ColumnRole], column: usize) {
    let group = groups::side_by_side(roles).into_iter().find(|group| group.contains(&column));
    for other in group.into_iter().flatten().filter(|&other| other != column) {
        roles[other] = if roles[other] == roles[column] { Unused } else { roles[other] };
    }
}
