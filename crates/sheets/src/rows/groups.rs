//! How a row's games are grouped: by tables side by side, into series, and under sums.

use std::ops::Range;

use crate::ColumnRole::{self, Bowler, BowlersGame, Date, Sum, Team};
use crate::dates;
use crate::headings::{Heading, Meaning};
use crate::tables::Table;

/// More columns than this under bare numbers are weeks, and no series.
const LONGEST_SERIES: usize = 6;

/// A name, date or team that comes again after some games, and before others, begins another table.
pub fn side_by_side(roles: &[ColumnRole]) -> Vec<Range<usize>> {
    let last_game = roles.iter().rposition(|role| role.holds_games()).unwrap_or(0);
    let first_game = roles.iter().position(|role| role.holds_games()).unwrap_or(0);
    let leading =
        [Bowler, Date, Team].map(|role| roles[..first_game].contains(&role).then_some(role));
    let (mut groups, mut start, mut has_games) = (Vec::new(), 0, false);
    for (column, &role) in roles.iter().enumerate().take(last_game) {
        if has_games && leading.contains(&Some(role)) {
            groups.push(start..column);
            (start, has_games) = (column, false);
        }
        has_games |= role.holds_games();
    }
    groups.push(start..roles.len());
    groups
}

/// The games that a sum is of: those since the last sum, or else those up to the next.
pub fn summed(roles: &[ColumnRole], group: Range<usize>, sum: usize) -> Vec<usize> {
    let games = |columns: &mut dyn Iterator<Item = usize>| -> Vec<usize> {
        let unsummed = columns.take_while(|&column| roles[column] != Sum);
        unsummed.filter(|&column| roles[column].holds_totals()).collect()
    };
    let before = games(&mut (group.start..sum).rev());
    let is_first = before.is_empty() && !roles[group.start..sum].contains(&Sum);
    if is_first { games(&mut (sum + 1..group.end)) } else { before }
}

/// A column of games, and what its heading says of them.
#[derive(Clone, Default)]
pub struct GameColumn<'a> {
    pub column: usize,
    pub bowler: &'a str,
    pub date: &'a str,
    pub week: String,
    /// Which of the row's series it is in, and its place there.
    pub place: Option<(u32, u8)>,
}

pub fn game_columns<'a>(
    table: &Table<'a>,
    roles: &[ColumnRole],
    group: Range<usize>,
) -> Vec<GameColumn<'a>> {
    let number = |game: &GameColumn| table.headings[game.column].number;
    let mut games = Vec::<GameColumn>::new();
    for column in group.filter(|&column| roles[column].holds_totals()) {
        let heading = &table.headings[column];
        let before = games.last().filter(|before| before.column + 1 == column);
        games.push(match before.filter(|_| heading.meaning == Meaning::Blank) {
            Some(before) => GameColumn { column, ..before.clone() },
            None => labelled(column, heading, roles[column]),
        });
    }
    let are_together = |one: &GameColumn, next: &GameColumn| {
        (one.bowler, one.date, &one.week) == (next.bowler, next.date, &next.week)
    };
    // Right-to-left sheets count down.
    if games.is_sorted_by(|one, next| {
        are_together(one, next) && number(next).is_some() && number(one) > number(next)
    }) {
        games.reverse();
    }
    let goes_on = |one: &GameColumn, next: &GameColumn| {
        are_together(one, next)
            && number(one).zip(number(next)).is_none_or(|(one, next)| one < next)
    };
    let is_series = |series: &&mut [GameColumn]| {
        let is_counted = table.headings[series[0].column].meaning == Meaning::Counter;
        series.len() > 1 && !(is_counted && series.len() > LONGEST_SERIES)
    };
    for (id, series) in (0..).zip(games.chunk_by_mut(goes_on).filter(is_series)) {
        (1..=u8::MAX).zip(series).for_each(|(place, game)| game.place = Some((id, place)));
    }
    games
}

fn labelled<'a>(column: usize, heading: &Heading<'a>, role: ColumnRole) -> GameColumn<'a> {
    let nights = [Heading::of(heading.above), heading.clone()];
    let mut nights = nights.iter().filter(|heading| heading.names_a_night());
    let date = nights.clone().find_map(|night| Some(&night.text[dates::find(night.text)?]));
    let week = nights.next().map(|night| {
        match night.number.filter(|_| !dates::is_day_heading(night.text)) {
            Some(number) => number.to_string(),
            None => night.text.to_owned(),
        }
    });
    GameColumn {
        column,
        bowler: if role == BowlersGame { heading.owner().unwrap_or(heading.text) } else { "" },
        date: date.unwrap_or(""),
        // As in `W2 G1`.
        week: week.or(heading.outer_number.map(|week| week.to_string())).unwrap_or_default(),
        place: None,
    }
}
