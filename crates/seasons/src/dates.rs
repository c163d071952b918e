//! The dates of a season's weeks.

use std::cmp::Reverse;

use pins_and_paws::calendar::Day;
use pins_and_paws::league::season::Week;

use crate::error::{Edited, found};

/// With fewer dated weeks, a day of the week says nothing.
const FEWEST_FOR_A_USUAL_DAY: usize = 4;

pub(crate) fn week_after(date: Option<&str>) -> Option<String> {
    Some(Day::parse(date?)?.after(7)?.to_string())
}

/// The date for a week that is added at the end.
pub(crate) fn next_date(weeks: &[Week]) -> Option<String> {
    weeks.last()?.date.as_ref()?;
    free_date_after(on_usual_days(weeks).last()?.1, weeks)
}

/// Nobody bowls on a week's date. It and the later ones each take the date of the next, so that
/// later holidays stay free. A week that has been moved keeps its own date.
pub(crate) fn skip_date(weeks: &mut [Week], week: usize) -> Edited {
    let Some(own) = day(found(weeks.get(week))?) else { return Ok(()) };
    let is_postponed = weeks.get(week + 1).and_then(day).is_some_and(|next| next <= own);
    let moving = run_from(week, weeks).filter(|_| !is_postponed).unwrap_or(vec![(week, own)]);
    let last = moving.last().and_then(|&(_, day)| free_date_after(day, weeks));
    let dates = moving.iter().skip(1).map(|(_, day)| Some(day.to_string())).chain([last]);
    for (&(week, _), date) in moving.iter().zip(dates) {
        weeks[week].date = date;
    }
    Ok(())
}

fn day(week: &Week) -> Option<Day> {
    Day::parse(week.date.as_deref()?)
}

fn free_date_after(last: Day, weeks: &[Week]) -> Option<String> {
    let interval = usual_interval(weeks);
    let mut later = std::iter::successors(last.after(interval), |day| day.after(interval));
    Some(later.find(|&date| weeks.iter().all(|week| day(week) != Some(date)))?.to_string())
}

/// The days from one week to the next, in whole weeks.
fn usual_interval(weeks: &[Week]) -> u32 {
    let days: Vec<_> = weeks.iter().filter_map(day).collect();
    if days.len() < FEWEST_FOR_A_USUAL_DAY {
        return 7;
    }
    let steps =
        || days.windows(2).filter(|two| two[0] < two[1]).map(|two| two[1].days_from(two[0]));
    let is_usual =
        |&step: &u32| 3 * steps().filter(|&other| other <= step).count() > steps().count();
    (steps().filter(is_usual).min().unwrap_or(0) / 7).max(1) * 7
}

/// The most weeks, from `first` on, whose dates follow their numbers. A gap is a holiday if as many
/// weeks come after it as it has dates. Otherwise those weeks were moved, and are no part of the run.
fn run_from(first: usize, weeks: &[Week]) -> Option<Vec<(usize, Day)>> {
    let interval = usual_interval(weeks);
    let mut runs = Vec::<Vec<(usize, Day)>>::new();
    for (index, day) in on_usual_days(weeks).into_iter().rev() {
        let follows = |run: &&Vec<(usize, Day)>| {
            let next = run[0].1;
            day < next && (next.days_from(day) / interval) as usize <= run.len() + 1
        };
        let longest = runs.iter().filter(follows).max_by_key(|run| (run.len(), Reverse(run[0].1)));
        runs.push([&[(index, day)][..], longest.map_or(&[][..], Vec::as_slice)].concat());
    }
    runs.into_iter().find(|run| run[0].0 == first)
}

/// The weeks that fall on a day of the week that the league keeps.
fn on_usual_days(weeks: &[Week]) -> Vec<(usize, Day)> {
    let dated: Vec<_> =
        weeks.iter().enumerate().filter_map(|(index, week)| Some((index, day(week)?))).collect();
    let on_weekday_of =
        |day: Day| dated.iter().filter(|(_, other)| other.days_from(day) % 7 == 0).count();
    let has_usual_day = dated.iter().any(|&(_, day)| on_weekday_of(day) > 1);
    let is_usual = |&&(_, day): &&(usize, Day)| {
        dated.len() < FEWEST_FOR_A_USUAL_DAY || !has_usual_day || on_weekday_of(day) > 1
    };
    dated.iter().filter(is_usual).copied().collect()
}
