//! Finds the rows that belong to a team, or sum up other rows, by their figures alone.

use crate::bowling::{PERFECT_GAME, PINS};
use crate::league::sheet::cell;
use crate::league::sheet::columns::Field;
use crate::league::sheet::grid::Row;
use crate::league::sheet::row::Plan;

/// A row's first few games are enough to judge it by.
const GAMES: usize = 4;
const LARGEST_TEAM: usize = 10;
/// Only where games are this good can a row of small numbers be taken for points.
const LOWEST_LEVEL: f64 = 60.0;
/// The same figure for each game is a handicap if it is below this, and else an absentee's score.
const LOWEST_BLIND_SCORE: u32 = 100;

type Sums = [u32; GAMES];

struct Figures {
    /// 0 for a cell that is empty.
    scores: [u16; GAMES],
    is_labelled: bool,
    has_date: bool,
    has_fraction: bool,
}

/// For each row, whether it is one of them.
pub(super) fn find<'a>(plan: &Plan, rows: impl Iterator<Item = Row<'a>>) -> Vec<bool> {
    if plan.game_columns().is_empty() || plan.column(Field::Scoring).is_some() {
        return Vec::new();
    }
    let has_labels = plan.column(Field::Bowler).or(plan.column(Field::Date)).is_some();
    let rows: Vec<Figures> = rows.map(|row| Figures::of(plan, row, has_labels)).collect();
    let (mut found, mut bowlers, mut pins) = (vec![false; rows.len()], 0, Sums::default());
    for (place, row) in rows.iter().enumerate() {
        let is_telling = row.filled().count() > 1;
        let follows_team = place > 0 && found[place - 1];
        let before = || rows[..place].iter().zip(&found[..place]).rev();
        let bowlers_before = || {
            before().skip_while(|it| *it.1).take(LARGEST_TEAM).take_while(|it| !it.1).map(|it| it.0)
        };
        let is_too_high = row.filled().all(|it| it > PERFECT_GAME.into());
        let is_last = place + 1 == rows.len() && !row.has_date;
        let is_foot = (is_last || !row.is_labelled || follows_team)
            && place > 0
            && row.scores != rows[place - 1].scores
            || !row.is_labelled;
        let is_teams = row.filled().next().is_some()
            && (is_telling && (is_too_high || row.has_fraction)
                || row.is_points() && plan.level >= LOWEST_LEVEL && (is_telling || follows_team)
                || (is_telling || !row.is_labelled || is_too_high)
                    && row.adds_up(bowlers_before())
                || is_telling && row.adds_up(rows[place + 1..].iter().take(LARGEST_TEAM))
                || is_telling
                    && follows_team
                    && (row.is_even()
                        || before()
                            .take(3)
                            .any(|(team, &is_team)| is_team && row.adds_handicap_to(team)))
                || is_foot
                    && (is_telling && bowlers > 2 || !row.is_labelled && bowlers > 1)
                    && row.is_mean(pins, bowlers));
        if is_teams && place > 0 && rows[place - 1].is_even() && !found[place - 1] {
            let is_counted = row.adds_up_with(&mut bowlers_before());
            let is_handicap =
                !is_counted || rows[place - 1].filled().all(|it| it < LOWEST_BLIND_SCORE);
            found[place - 1] =
                is_handicap && !row.is_points() && !row.has_fraction && !row.is_mean(pins, bowlers);
        } else if !is_teams && row.filled().next().is_some() {
            (bowlers, pins) = (bowlers + 1, row.added_to(pins));
        }
        found[place] = is_teams;
    }
    found
}

impl Figures {
    fn of(plan: &Plan, row: Row, has_labels: bool) -> Self {
        let is_labelled = !has_labels
            || [Field::Bowler, Field::Date, Field::Number]
                .iter()
                .any(|&it| !plan.cell(row, it).is_empty());
        let mut figures = Self {
            scores: [0; GAMES],
            has_date: plan.cell(row, Field::Date).contains(char::is_numeric),
            is_labelled,
            has_fraction: false,
        };
        for (score, column) in figures.scores.iter_mut().zip(plan.game_columns()) {
            let text = row.value(column.index);
            let number = cell::number(text)
                .or_else(|| cell::absent_score(text).map(f64::from))
                .unwrap_or(0.0);
            figures.has_fraction |= number.fract() != 0.0 && text.len() < 20;
            *score = if text.len() < 20 { number.ceil() as u16 } else { 0 };
        }
        figures.has_fraction &= figures.filled().count() > 1
            && plan
                .game_columns()
                .iter()
                .take(GAMES)
                .filter(|it| cell::whole_number(row.value(it.index)).is_some())
                .count()
                < figures.filled().count() - 1;
        figures
    }

    fn filled(&self) -> impl Iterator<Item = u32> {
        self.scores.into_iter().filter(|&it| it > 0).map(u32::from)
    }

    fn is_points(&self) -> bool {
        self.filled().all(|it| it <= PINS.into())
    }

    fn is_even(&self) -> bool {
        self.filled().count() > 1 && self.filled().min() == self.filled().max()
    }

    fn added_to(&self, sums: Sums) -> Sums {
        std::array::from_fn(|game| sums[game].saturating_add(self.scores[game].into()))
    }

    /// Whether it is the sum of two or more of the nearest rows, with or without a handicap's.
    fn adds_up<'f>(&self, rows: impl Iterator<Item = &'f Self> + Clone) -> bool {
        self.adds_up_with(&mut rows.clone())
            || self.adds_up_with(&mut rows.filter(|it| !it.is_even()))
    }

    fn adds_up_with<'f>(&self, rows: &mut dyn Iterator<Item = &'f Self>) -> bool {
        let (own, mut sums) = (self.added_to(Sums::default()), Sums::default());
        let added = rows.filter(|it| !it.is_points()).map(|row| {
            sums = row.added_to(sums);
            sums
        });
        added.take_while(|sums| sums[0] <= own[0]).skip(1).any(|sums| sums == own)
    }

    fn adds_handicap_to(&self, team: &Self) -> bool {
        let pairs = || self.scores.into_iter().zip(team.scores).filter(|&pair| pair != (0, 0));
        let gaps = || pairs().map(|(own, team)| own.checked_sub(team));
        !team.is_points()
            && !team.is_even()
            && gaps().min().flatten().is_some()
            && gaps().min() == gaps().max()
    }

    fn is_mean(&self, pins: Sums, bowlers: u32) -> bool {
        let is_near = |(score, pins): (u16, u32)| {
            u32::from(score).saturating_mul(bowlers).abs_diff(pins) < bowlers
        };
        !self.is_even() && self.scores.into_iter().zip(pins).all(is_near)
    }
}
