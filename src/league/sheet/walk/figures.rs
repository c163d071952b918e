//! The numbers of one row of totals, to be held against those of its neighbours.

use crate::bowling::PINS;
use crate::league::sheet::cell;
use crate::league::sheet::columns::Field;
use crate::league::sheet::grid::Row;
use crate::league::sheet::row::Plan;

/// A row's first few games are enough to judge it by.
pub(super) const GAMES: usize = 4;

pub(super) type Sums = [u32; GAMES];

pub(super) struct Figures<'a> {
    /// 0 for a cell that is empty.
    pub scores: [u16; GAMES],
    pub name: &'a str,
    pub is_labelled: bool,
    pub has_date: bool,
    pub has_fraction: bool,
    /// Whether an empty row or another date parts it from the row above.
    pub begins_group: bool,
}

impl<'a> Figures<'a> {
    /// `date` is the last that was written.
    pub fn of(plan: &Plan, row: Row<'a>, date: &mut &'a str) -> Self {
        let has_labels = plan.column(Field::Bowler).or(plan.column(Field::Date)).is_some();
        let own_date = Some(plan.cell(row, Field::Date)).filter(|it| it.contains(char::is_numeric));
        let is_labelled = !has_labels
            || [Field::Bowler, Field::Date, Field::Number]
                .iter()
                .any(|&it| !plan.cell(row, it).is_empty());
        let mut figures = Self {
            scores: [0; GAMES],
            name: plan.cell(row, Field::Bowler),
            has_date: own_date.is_some(),
            begins_group: own_date.is_some_and(|own| std::mem::replace(date, own) != own)
                || row.after_gap,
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

    pub fn filled(&self) -> impl Iterator<Item = u32> {
        self.scores.into_iter().filter(|&it| it > 0).map(u32::from)
    }

    pub fn is_telling(&self) -> bool {
        self.filled().count() > 1
    }

    pub fn is_points(&self) -> bool {
        self.filled().all(|it| it <= PINS.into())
    }

    pub fn is_even(&self) -> bool {
        self.is_telling() && self.filled().min() == self.filled().max()
    }

    pub fn added_to(&self, sums: Sums) -> Sums {
        std::array::from_fn(|game| sums[game].saturating_add(self.scores[game].into()))
    }

    /// Whether it is the sum of two or more of the nearest rows, with or without a handicap's.
    pub fn adds_up<'f>(&'f self, rows: impl Iterator<Item = &'f Self> + Clone) -> bool {
        self.adds_up_with(&mut rows.clone())
            || self.adds_up_with(&mut rows.filter(|it| !it.is_even()))
    }

    pub fn adds_up_with(&self, rows: &mut dyn Iterator<Item = &Self>) -> bool {
        let (own, mut sums) = (self.added_to(Sums::default()), Sums::default());
        let added = rows.filter(|it| !it.is_points()).map(|row| {
            sums = row.added_to(sums);
            sums
        });
        added.take_while(|sums| sums[0] <= own[0]).skip(1).any(|sums| sums == own)
    }

    pub fn adds_handicap_to(&self, team: &Self) -> bool {
        let pairs = || self.scores.into_iter().zip(team.scores).filter(|&pair| pair != (0, 0));
        let gaps = || pairs().map(|(own, team)| own.checked_sub(team));
        !team.is_points()
            && !team.is_even()
            && gaps().min().flatten().is_some()
            && gaps().min() == gaps().max()
    }
}
