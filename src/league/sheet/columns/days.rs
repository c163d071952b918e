//! Finds a date that is spread over three columns, and sets aside one that is no day of play.

use super::{Column, Field, GUESSED, Role};
use crate::league::sheet::cell;
use crate::league::sheet::dates::{self, DateOrder, WrittenDate};

/// Bowlers who each have one date, and these so many years apart, were born on them.
const YEARS_BETWEEN_BIRTHS: u32 = 4;

/// `Year,Month,Day`, or the same from the other end.
pub(super) fn find_parts(columns: &mut [Column]) {
    if columns.iter().any(|it| it.contents.is_dates()) {
        return;
    }
    let holds = |column: &Column, test: &dyn Fn(&str) -> bool| {
        let is_free = column.is_unexplained() || is_named(column);
        is_free && column.contents.filled > 0 && column.contents.cells().all(test)
    };
    let up_to =
        |text: &str, most| cell::whole_number(text).is_some_and(|it| (1..=most).contains(&it));
    let is_year =
        |text: &str| cell::whole_number(text).and_then(|it| dates::day_of(it, 1, 1)).is_some();
    let is_month = |text: &str| up_to(text, 12) || dates::starts_with_month(text);
    let mut orders = (2..columns.len())
        .flat_map(|at| [[at - 2, at - 1, at], [at, at - 1, at - 2], [at, at - 2, at - 1]]);
    let found = orders.find(|&[year, month, day]| {
        holds(&columns[year], &is_year)
            && holds(&columns[month], &is_month)
            && holds(&columns[day], &|text| up_to(text, 31))
            && columns[month].heading.stem != "day"
    });
    let Some(places) = found else { return };
    let is_unsure = !places.iter().all(|&at| is_named(&columns[at]));
    for (at, field) in places.into_iter().zip([Field::Year, Field::Month, Field::Date]) {
        (columns[at].role, columns[at].is_unsure) = (Role::Field(field, GUESSED), is_unsure);
    }
}

fn is_named(column: &Column) -> bool {
    matches!(column.heading.stem.as_str(), "year" | "month" | "day" | "سال" | "ماه" | "روز")
}

/// Dates under an unknown heading may be a roster's birthdays.
pub(super) fn set_aside_births(columns: &mut [Column]) {
    let Some(names) = columns.iter().find(|it| it.is(Field::Bowler)).map(|it| it.contents.distinct)
    else {
        return;
    };
    let is_alone = columns.iter().filter(|it| it.is(Field::Date)).count() == 1;
    for column in
        columns.iter_mut().filter(|it| it.is(Field::Date) && it.heading.role == Role::Unknown)
    {
        let year = |text: &str| {
            let date = WrittenDate::in_column(text)?;
            Some(DateOrder::ALL.into_iter().find_map(|order| date.under(Some(order)))?.year())
        };
        let years = || column.contents.cells().filter_map(year);
        let span = years().max().zip(years().min()).map_or(0, |(last, first)| last - first);
        if span >= YEARS_BETWEEN_BIRTHS && column.contents.distinct <= names {
            (column.role, column.is_unsure) = (Role::Other, is_alone);
        }
    }
}
