//! Which puzzles a person has solved, their run of daily ones, and the rivals they have beaten.

use pins_and_paws::calendar::Day;
use serde::{Deserialize, Serialize};

use super::grades;
use crate::journey::Rival;

/// A prime, so that the days go through every puzzle, easy and hard ones mixed, before any repeats.
const DAILY_STRIDE: usize = 37;

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize, tsify::Tsify)]
#[serde(deny_unknown_fields)]
pub struct PuzzleProgress {
    pub solved: Vec<usize>,
    /// The last day whose puzzle was solved in time, and how many days in a row led up to it.
    pub run: Option<(Day, u32)>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    #[tsify(optional)]
    pub beaten: Vec<Rival>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, tsify::Tsify)]
#[serde(rename_all = "camelCase")]
pub struct PuzzleProgressView {
    /// For each puzzle, how many moves it takes.
    pub grades: Vec<usize>,
    pub daily: usize,
    pub is_daily_solved: bool,
    /// It lasts until a whole day has been missed.
    pub streak: u32,
    /// The first puzzle that is not solved.
    pub next: Option<usize>,
}

impl PuzzleProgress {
    #[must_use]
    pub fn after_solving(mut self, number: usize, opened: Day, today: Day) -> Self {
        if !self.solved.contains(&number) {
            self.solved.push(number);
        }
        // A clock that was put back, as on a journey west, leaves the run alone.
        let is_new = |day: &Day| self.run.is_none_or(|(last, _)| last < *day);
        if let Some(day) = counts_for(number, opened, today).filter(is_new) {
            self.run = Some((day, self.streak(day).saturating_add(1)));
        }
        self
    }

    pub fn view(&self, today: Day) -> PuzzleProgressView {
        PuzzleProgressView {
            grades: grades().collect(),
            daily: daily(today),
            is_daily_solved: self.run.is_some_and(|(last, _)| last >= today),
            streak: self.streak(today),
            next: (1..=grades().count()).find(|number| !self.solved.contains(number)),
        }
    }

    fn streak(&self, today: Day) -> u32 {
        self.run.filter(|(last, _)| last.number() + 1 >= today.number()).map_or(0, |(_, days)| days)
    }
}

/// The day of the streak that solving a puzzle would count for. One that was opened on its day may
/// be solved after midnight.
pub fn counts_for(number: usize, opened: Day, today: Day) -> Option<Day> {
    let yesterday = Some(opened).filter(|opened| opened.number() + 1 == today.number());
    [today].into_iter().chain(yesterday).find(|&day| daily(day) == number)
}

/// A win in one is too slight for a day's puzzle.
fn daily(day: Day) -> usize {
    let fit: Vec<_> = (1..).zip(grades()).filter(|&(_, moves)| moves > 1).collect();
    fit[day.number() as usize * DAILY_STRIDE % fit.len()].0
}
