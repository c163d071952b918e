//! Finds games under headings that count up, such as `Game 1, Game 2` in any language.

use std::collections::HashMap;

use super::{Column, Field, GUESSED, Role, arithmetic};
use crate::league::sheet::dates;

/// How many columns are searched for the one that explains the gap between two groups.
const MOST_EXPLAINING: usize = 64;

/// Marks the games, and sets aside each group that only repeats another with something added.
/// Returns the groups of games.
pub(super) fn find(columns: &mut [Column]) -> Vec<Vec<usize>> {
    let groups = groups(columns);
    let is_known = |group: &[usize]| columns[group[0]].role == Role::Game;
    let holds = |group: &[usize], test: &dyn Fn(&Column) -> bool| {
        let filled = || group.iter().map(|&at| &columns[at]).filter(|it| it.contents.filled > 0);
        filled().filter(|it| test(it) || it.holds_marks()).count() * 2 > filled().count()
    };
    let level = |group: &[usize]| group.iter().map(|&at| columns[at].level()).fold(0.0, f64::max);
    let highest = groups.iter().map(|group| level(group)).fold(0.0, f64::max);
    let are_games = |group: &Vec<usize>| {
        let is_likely =
            holds(group, &|it| it.contents.may_be_scores()) && level(group) * 3.0 > highest;
        let is_empty = group.iter().all(|&at| columns[at].contents.filled == 0);
        if is_known(group) {
            is_likely
                || is_empty
                || groups.len() == 1
                || group.iter().any(|&at| columns[at].holds_marks())
        } else {
            is_likely && group.len() > 1 && level(group) >= 40.0
        }
    };
    let (candidates, others): (Vec<_>, Vec<_>) = groups.iter().cloned().partition(are_games);
    for &at in others.iter().filter(|it| it.len() > 1).flatten() {
        // Sums of whole nights are no games, but they may be all that the sheet has.
        let is_sums = columns[at].contents.too_high() > 0 && candidates.is_empty();
        (columns[at].role, columns[at].is_unsure) = (Role::Other, is_sums);
    }

    let mut games: Vec<Vec<usize>> = Vec::new();
    for group in candidates {
        let repeated = games.last().and_then(|last| repeats(columns, &group, last));
        let (kept, dropped) = match (repeated, games.pop()) {
            (Some(Repeat { is_lower: true, .. }), Some(last)) => (vec![group], last),
            (Some(_), Some(last)) => (vec![last], group),
            (_, last) => (last.into_iter().chain([group]).collect(), Vec::new()),
        };
        let explained_by = repeated.and_then(|it| it.explained_by);
        for at in dropped {
            (columns[at].role, columns[at].is_unsure) = (Role::Other, explained_by.is_none());
        }
        if let Some(at) = explained_by.filter(|&at| columns[at].is_unexplained()) {
            let is_handicap = columns[at].level() < 130.0;
            columns[at].role =
                if is_handicap { Role::Field(Field::Handicap, GUESSED) } else { Role::Other };
        }
        games.extend(kept);
    }
    games.iter().flatten().for_each(|&at| columns[at].role = Role::Game);
    games
}

/// The columns of each family, parted wherever its numbers begin again.
fn groups(columns: &[Column]) -> Vec<Vec<usize>> {
    let (mut groups, mut open) = (Vec::<Vec<usize>>::new(), HashMap::new());
    for (at, column) in columns.iter().enumerate() {
        let Column { heading, role, .. } = column;
        if heading.number.is_none()
            || !matches!(role, Role::Game | Role::Unknown)
            || dates::is_day_heading(heading.text)
        {
            continue;
        }
        let place = open.entry(heading.stem.as_str()).or_insert(groups.len());
        match groups.get_mut(*place) {
            Some(group) if columns[group[0]].heading.number != heading.number => group.push(at),
            _ => {
                *place = groups.len();
                groups.push(vec![at]);
            }
        }
    }
    groups
}

#[derive(Clone, Copy)]
struct Repeat {
    /// Whether it is the later group that is without the handicap.
    is_lower: bool,
    /// The column that holds the gap.
    explained_by: Option<usize>,
}

fn repeats(columns: &[Column], group: &[usize], earlier: &[usize]) -> Option<Repeat> {
    let of = |places: &[usize]| places.iter().map(|&at| &columns[at]).collect::<Vec<_>>();
    let offsets = arithmetic::offsets(&of(group), &of(earlier))?;
    let explains = |it: &Column| {
        offsets.iter().all(|&(row, gap)| it.contents.number(row).unwrap_or(0.0) == gap.abs())
    };
    let explained_by =
        columns.iter().take(MOST_EXPLAINING).position(|it| it.contents.filled > 0 && explains(it));
    let (one, other) = (&columns[group[0]], &columns[earlier[0]]);
    let is_another_night = one.above != other.above
        || one.heading.stem != other.heading.stem && one.heading.stem.contains(char::is_numeric);
    let is_lower = offsets.iter().all(|&(_, gap)| gap <= 0.0)
        && explained_by
            .is_none_or(|at| columns[at].is(Field::Handicap) || columns[at].level() < one.level());
    (explained_by.is_some() || !is_another_night).then_some(Repeat { is_lower, explained_by })
}
