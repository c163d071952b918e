//! The dates of a season's weeks.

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
    free_date_after(regular_weeks(weeks).last()?.1, weeks)
}

/// Nobody bowls on a week's date. It and the later ones each take the date of the next, so that
/// later holidays stay free. A week that has been moved keeps its own date.
pub(crate) fn skip_date(weeks: &mut [Week], week: usize) -> Edited {
    let own = day(found(weeks.get(week))?);
    let mut moving = regular_weeks(weeks);
    if moving.iter().any(|&(regular, _)| regular == week) {
        moving.retain(|&(regular, _)| regular >= week);
    } else {
        moving = Vec::from_iter(own.map(|day| (week, day)));
    }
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
    let mut later = std::iter::successors(last.after(7), |day| day.after(7));
    Some(later.find(|&date| weeks.iter().all(|week| day(week) != Some(date)))?.to_string())
}

/// The most weeks whose dates follow their numbers, on a day of the week that the league keeps.
fn regular_weeks(weeks: &[Week]) -> Vec<(usize, Day)> {
    let dated: Vec<_> =
        weeks.iter().enumerate().filter_map(|(index, week)| Some((index, day(week)?))).collect();
    let on_weekday_of =
        |day: Day| dated.iter().filter(|(_, other)| other.days_from(day) % 7 == 0).count();
    let has_usual_day = dated.iter().any(|&(_, day)| on_weekday_of(day) > 1);
    let is_usual = |&&(_, day): &&(usize, Day)| {
        dated.len() < FEWEST_FOR_A_USUAL_DAY || !has_usual_day || on_weekday_of(day) > 1
    };
    let mut runs = Vec::<Vec<(usize, Day)>>::new();
    for &(index, day) in dated.iter().filter(is_usual) {
        let earlier = runs.iter().filter(|run| run.last().is_some_and(|&(_, last)| last < day));
        let longest = earlier.max_by_key(|run| run.len()).map_or(&[][..], Vec::as_slice);
        runs.push([longest, &[(index, day)]].concat());
    }
    runs.into_iter().max_by_key(Vec::len).unwrap_or_default()
}
