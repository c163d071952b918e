//! Rows from a spreadsheet. One with a name goes to that bowler, and any other to the next line.

use pins_and_paws::league::Season;
use pins_and_paws::league::names::{name_key, tidy_name};
use pins_and_paws::league::season::{Match, Score};
use sheets::split_line;

use crate::error::{EditProblem, Edited, found};
use crate::grid::Cell;
use crate::line_ups::{is_blank, is_of, line_for_bowler};
use crate::saved::{member, side, side_mut, team_named};
use crate::typed;

/// What a row says, without the team and the name that lead it.
struct Row<'a> {
    team: Option<usize>,
    name: Option<&'a str>,
    cells: Vec<&'a str>,
}

pub(crate) fn paste(season: &mut Season, from: Cell, text: &str) -> Edited {
    // A lone carriage return would end the row, and lose the cells after it.
    let lines: Vec<_> =
        text.trim_end().lines().map(|line| cells_of(&line.replace('\r', " "))).collect();
    let mut rows: Vec<_> = lines.iter().map(|cells| Row::read(season, cells)).collect();
    if let Some(first) = rows.first_mut().filter(|first| first.is_heading(season)) {
        *first = Row { team: None, name: Some(""), cells: Vec::new() };
    }
    let names: Vec<_> =
        rows.iter().filter_map(|row| row.name).filter(|name| !name.is_empty()).collect();
    let sides = found(season.weeks.get(from.week))?.matches.iter().flat_map(Match::sides);
    let mut places = sides
        .flat_map(|side| (0..side.lines.len()).map(|line| (side.team, line)))
        .skip_while(|&place| place != (from.team, from.line))
        .collect::<Vec<_>>()
        .into_iter();

    let (mut named_team, mut last_team) = (None, from.team);
    for (number, row) in (1..).zip(&rows) {
        let does_not_fit = || EditProblem::RowDoesNotFit { row: number };
        named_team = row.team.or(named_team);
        let is_empty = row.cells.iter().all(|cell| cell.is_empty());
        let (team, line, game) = match row.name {
            Some(name) if name.is_empty() || typed::is_vacancy(name) => continue,
            Some(name) => {
                let (team, line) =
                    line_for(season, from.week, name, (named_team, last_team), &names)?;
                (team, line, 0)
            }
            None if is_empty && (row.team.is_some() || !names.is_empty()) => continue,
            None if !names.is_empty() => return Err(does_not_fit().into()),
            None => places
                .next()
                .map(|(team, line)| (team, line, from.game))
                .ok_or_else(does_not_fit)?,
        };
        last_team = team;
        let games = &mut side_mut(season, from.week, team)?.lines[line].games;
        let is_vacancy_row =
            row.cells.iter().all(|cell| cell.is_empty() || typed::is_vacancy(cell));
        if games.is_empty() && is_vacancy_row {
            continue;
        }
        let room = games.get_mut(game..).ok_or_else(does_not_fit)?;
        let scores = row.scores()?;
        let (fitting, rest) = scores.split_at(scores.len().min(room.len()));
        if !rest.is_empty() && (room.is_empty() || !row.is_sum(room.len())) {
            return Err(does_not_fit().into());
        }
        room[..fitting.len()].copy_from_slice(fitting);
    }
    Ok(())
}

impl<'a> Row<'a> {
    fn read(season: &Season, cells: &'a [String]) -> Self {
        let mut cells: Vec<_> = cells.iter().map(String::as_str).collect();
        while cells.last().is_some_and(|cell| cell.is_empty()) {
            cells.pop();
        }
        let is_text = |cell: &str| {
            member(season, cell).is_some() && typed::number(cell).is_none()
                || typed::score(cell).is_none() && cell.contains(char::is_alphabetic)
        };
        let leading =
            cells.iter().take(2).rposition(|cell| is_text(cell)).map_or(0, |last| last + 1);
        let (team, name) = match cells[..leading] {
            [team, name] if team.is_empty() || team_named(season, team).is_some() => {
                (team_named(season, team), Some(name))
            }
            [team] if member(season, team).is_none() && team_named(season, team).is_some() => {
                (team_named(season, team), None)
            }
            [name, ..] if is_text(name) && !typed::is_vacancy(name) => {
                return Self { team: None, name: Some(name), cells: cells.split_off(1) };
            }
            [name, ..]
                if name_key(name).chars().filter(|letter| letter.is_alphabetic()).count() > 1
                    && typed::is_vacancy(name) =>
            {
                (None, Some(name))
            }
            _ => return Self { team: None, name: None, cells },
        };
        Self { team, name, cells: cells.split_off(leading) }
    }

    fn is_heading(&self, season: &Season) -> bool {
        self.name.is_some_and(|name| member(season, name).is_none() && !typed::is_vacancy(name))
            && !self.cells.is_empty()
            && self.cells.iter().all(|cell| typed::score(cell).is_none())
    }

    fn scores(&self) -> Edited<Vec<Score>> {
        let not_a_score =
            |cell: &str| EditProblem::NotAScore { text: cell.chars().take(40).collect() };
        self.cells
            .iter()
            .map(|cell| Ok(typed::score(cell).ok_or_else(|| not_a_score(cell))?))
            .collect()
    }

    /// Whether the cell after so many `games` is their total, with or without an absentee's scores.
    fn is_sum(&self, games: usize) -> bool {
        let sum = |read: fn(&str) -> Option<u16>| {
            self.cells[..games].iter().filter_map(|cell| read(cell)).map(u32::from).sum::<u32>()
        };
        let with_marked = sum(|cell| typed::number(cell.trim_matches(char::is_alphabetic)));
        typed::number(self.cells[games])
            .is_some_and(|total| [sum(typed::number), with_marked].contains(&total.into()))
    }
}

fn cells_of(line: &str) -> Vec<String> {
    match [b'\t', b';', b','].into_iter().find(|separator| line.as_bytes().contains(separator)) {
        Some(separator) => split_line(line, separator),
        None if line.contains('،') => split_line(&line.replace('،', ","), b','),
        None => words_as_cells(line.trim()).into_iter().map(str::to_owned).collect(),
    }
}

/// The scores at the end of a line, and the name before them.
fn words_as_cells(mut line: &str) -> Vec<&str> {
    let mut cells = Vec::new();
    while let Some((rest, last)) =
        line.rsplit_once(' ').filter(|(_, last)| typed::score(last).is_some())
    {
        cells.insert(0, last);
        line = rest.trim_end();
    }
    cells.insert(0, line);
    cells
}

/// A bowler's team and line. One who is not in the line-up takes the place of someone who has no
/// scores and is not among the pasted `names`. A substitute goes with the row above.
fn line_for(
    season: &mut Season,
    week: usize,
    name: &str,
    (named_team, last_team): (Option<usize>, usize),
    names: &[&str],
) -> Edited<(usize, usize)> {
    let unknown = || EditProblem::UnknownName { name: tidy_name(name).chars().take(100).collect() };
    let own_team = member(season, name).ok_or_else(unknown)?.0;
    let listed = season.weeks[week].matches.iter().flat_map(Match::sides).find_map(|side| {
        let line = side.lines.iter().position(|line| is_of(line, name))?;
        named_team.is_none_or(|team| team == side.team).then_some((side.team, line))
    });
    if let Some(place) = listed {
        return Ok(place);
    }
    let team = named_team.or(own_team).unwrap_or(last_team);
    side(season, week, team).map_err(|_| unknown())?;
    let line = line_for_bowler(season, week, name);
    let lines = &mut side_mut(season, week, team)?.lines;
    let free =
        lines.iter().position(|line| is_blank(line) && !names.iter().any(|name| is_of(line, name)));
    let place = free.unwrap_or(lines.len());
    lines.splice(place..free.map_or(place, |free| free + 1), [line]);
    Ok((team, place))
}
