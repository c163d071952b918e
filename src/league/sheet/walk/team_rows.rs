//! Finds the rows that belong to a team, or sum up other rows, by their figures alone.

use super::figures::{Figures, GAMES, Sums};
use crate::bowling::PERFECT_GAME;
use crate::league::sheet::columns::Field;
use crate::league::sheet::grid::Row;
use crate::league::sheet::row::Plan;

const LARGEST_TEAM: usize = 10;
/// Only where games are this good can a row of small numbers be taken for points.
const LOWEST_LEVEL: f64 = 60.0;
/// The same figure for each game is a handicap if it is below this, and else an absentee's score.
const LOWEST_BLIND_SCORE: u32 = 100;

/// The figures of some bowlers' rows, game by game.
#[derive(Clone, Copy, Default)]
struct Tally {
    bowlers: u32,
    pins: Sums,
    best: [u16; GAMES],
    worst: [u16; GAMES],
}

/// For each row, whether it is one of them.
pub(super) fn find<'a>(plan: &Plan, rows: impl Iterator<Item = Row<'a>>) -> Vec<bool> {
    if plan.game_columns().is_empty() || plan.column(Field::Scoring).is_some() {
        return Vec::new();
    }
    let mut date = "";
    let rows: Vec<Figures> = rows.map(|row| Figures::of(plan, row, &mut date)).collect();
    let mut found = with_handicaps(&rows);
    let (mut all, mut group) = (Tally::default(), Tally::default());
    for (place, row) in rows.iter().enumerate() {
        if found[place] || row.filled().next().is_none() {
            continue;
        }
        let sums_up =
            |tally: &Tally| tally.is_summed_up(&rows, place, place > 0 && found[place - 1]);
        let is_summary = sums_up(&all) || sums_up(&group);
        let is_points = row.is_points() && plan.level >= LOWEST_LEVEL;
        if is_summary || is_teams(&rows, &found[..place], is_points) {
            if place > 0 && rows[place - 1].is_even() && !found[place - 1] {
                // The same figure for each game, just over a team's total, may be its handicap.
                let is_counted = row.adds_up_with(&mut bowlers_above(&rows, &found[..place]));
                found[place - 1] = (!is_counted
                    || rows[place - 1].filled().all(|it| it < LOWEST_BLIND_SCORE))
                    && !(row.is_points() || row.has_fraction || is_summary);
            }
            found[place] = true;
        } else {
            if row.begins_group || place > 0 && found[place - 1] {
                group = Tally::default();
            }
            all.add(row);
            group.add(row);
        }
    }
    found
}

/// The nearest run of bowlers' rows above the next row to be judged.
fn bowlers_above<'r, 'a>(
    rows: &'r [Figures<'a>],
    found: &'r [bool],
) -> impl Iterator<Item = &'r Figures<'a>> + Clone {
    let above = rows[..found.len()].iter().zip(found).rev().take(3 * LARGEST_TEAM);
    above.skip_while(|it| *it.1).take(LARGEST_TEAM).take_while(|it| !it.1).map(|it| it.0)
}

/// Judges the row that follows those which `found` tells of.
fn is_teams(rows: &[Figures], found: &[bool], is_points: bool) -> bool {
    let (row, below) = (&rows[found.len()], &rows[found.len() + 1..]);
    let follows_team = found.last() == Some(&true);
    let is_too_high = row.filled().all(|it| it > PERFECT_GAME.into());
    let adds_up_above = || row.adds_up(bowlers_above(rows, found));
    if !row.is_telling() {
        return is_points && follows_team || (!row.is_labelled || is_too_high) && adds_up_above();
    }
    let mut nearest = rows[..found.len()].iter().zip(found).rev().take(3);
    is_too_high
        || is_points
        || row.has_fraction
        || adds_up_above()
        || row.adds_up(below.iter().take(LARGEST_TEAM))
        || follows_team
            && (row.is_even()
                || nearest.any(|(team, &is_team)| is_team && row.adds_handicap_to(team)))
}

/// Rows under one label, or none, that each repeat a bowler's games with a handicap.
fn with_handicaps(rows: &[Figures]) -> Vec<bool> {
    let mut found = vec![false; rows.len()];
    let repeats = |at: usize| {
        let (row, above) = (&rows[at], &rows[at - 1]);
        row.is_telling()
            && row.name == rows[1].name
            && row.name != above.name
            && row.adds_handicap_to(above)
    };
    if rows.len() >= 4 && repeats(1) && repeats(3) && rows[0].name != rows[2].name {
        (1..rows.len()).for_each(|at| found[at] = repeats(at));
    }
    found
}

impl Tally {
    fn add(&mut self, row: &Figures) {
        for (game, score) in row.scores.into_iter().enumerate() {
            self.best[game] = self.best[game].max(score);
            self.worst[game] = if self.bowlers == 0 { score } else { self.worst[game].min(score) };
        }
        (self.bowlers, self.pins) = (self.bowlers + 1, row.added_to(self.pins));
    }

    /// Whether a row at the foot of these has their averages, their best games or their worst.
    fn is_summed_up(&self, rows: &[Figures], place: usize, follows_summary: bool) -> bool {
        let (row, next) = (&rows[place], rows.get(place + 1));
        let is_enough =
            row.is_telling() && self.bowlers > 2 || !row.is_labelled && self.bowlers > 1;
        if !is_enough || row.is_labelled && row.scores == rows[place - 1].scores {
            return false;
        }
        let is_foot = !row.is_labelled
            || follows_summary
            || !(row.has_date && row.begins_group)
                && next.is_none_or(|next| next.begins_group || self.is_figure(next));
        is_foot && self.is_figure(row)
    }

    fn is_figure(&self, row: &Figures) -> bool {
        let is_near = |(score, pins): (u16, u32)| {
            u32::from(score).saturating_mul(self.bowlers).abs_diff(pins) < self.bowlers
        };
        let is_extreme = row.is_telling() && [self.best, self.worst].contains(&row.scores);
        !row.is_even()
            && self.best != self.worst
            && (is_extreme || row.scores.into_iter().zip(self.pins).all(is_near))
    }
}
