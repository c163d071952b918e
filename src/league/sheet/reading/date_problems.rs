//! What is wrong with a file's dates, once their order is settled.

use std::rc::Rc;

use super::{Found, Reported};
use crate::calendar::Day;
use crate::league::sheet::dates::DateOrder;
use crate::league::sheet::problem::RowCause;

const MOST_FUTURE_DATES: usize = 20;

/// Reports each date that cannot be read or is still to come, and says whether any needs an order.
pub(super) fn check_dates(
    games: &[Found],
    faults: &mut Vec<Reported>,
    order: Option<DateOrder>,
    today: Option<Day>,
) -> bool {
    let (mut needs_order, mut future) = (false, Vec::new());
    let mut last = None;
    for game in games {
        let Some(dated) = game.date.as_ref().filter(|it| {
            last.replace((game.line, Rc::as_ptr(it))) != Some((game.line, Rc::as_ptr(it)))
        }) else {
            continue;
        };
        let text = || dated.text.clone();
        let is_unsettled = dated.date.as_ref().is_some_and(|it| it.needs_order);
        let is_first_unsettled = is_unsettled && !std::mem::replace(&mut needs_order, true);
        let cause = match game.day(order) {
            None if is_unsettled && order.is_none() => {
                is_first_unsettled.then(|| RowCause::AmbiguousDates { text: text() })
            }
            None => Some(RowCause::BadDate { text: text() }),
            Some(day)
                if today.is_some_and(|today| day > today)
                    && future.len() < MOST_FUTURE_DATES
                    && !future.contains(&day) =>
            {
                future.push(day);
                Some(RowCause::FutureDate { text: text() })
            }
            Some(_) => None,
        };
        let reported = cause.map(|cause| Reported {
            fault: cause.into(),
            line: game.line,
            column: None,
            skipped: false,
        });
        faults.extend(reported);
    }
    needs_order
}
