//! What can be settled only when all rows are read: the order of dates, and the places of games.

use std::collections::HashMap;
use std::rc::Rc;

use pins_and_paws::calendar::Day;

use super::{Found, Gatherer, Reading, Reported};
use crate::grid::Grid;
use crate::{DateOrder, RowCause, Sheet, SheetOptions};

const MOST_FUTURE_DATES: usize = 20;

impl Gatherer<'_> {
    pub(super) fn finish(self, grid: &Grid, mut outline: Sheet, options: &SheetOptions) -> Reading {
        let Self { mut games, balls, mut faults, evidence, .. } = self;
        number_games(&mut games, self.is_newest_first);
        games.retain(|game| game.total.is_some());

        let usual = self.usual_order.filter(|&order| evidence.reads_all(order));
        let order = options.date_order.or(usual).or(evidence.settle());
        if check_dates(&games, &mut faults, order, options.today) {
            (outline.date_order, outline.date_orders) = (order, evidence.orders());
        }
        faults.sort_by_key(|reported| reported.row);
        for (first_row, name) in &grid.tabs {
            let (name, first) = (
                Rc::new(name.clone()),
                faults.partition_point(|reported| (reported.row as usize) < *first_row),
            );
            let own = faults[first..]
                .iter_mut()
                .take_while(|reported| grid.tab_of(reported.row as usize) == Some(&name));
            own.for_each(|reported| reported.tab = Some(name.clone()));
        }
        outline.title_lines.sort_unstable();
        outline.encoding = "utf-8".to_owned();
        let roster = if games.is_empty() { crate::roster::in_grid(grid) } else { Vec::new() };
        Reading { outline, roster, games, balls, faults }
    }
}

/// Numbers a bowler's games of one day where their order alone would mislead: where one was left
/// out between them, or where the newest comes first.
fn number_games(games: &mut [Found], is_newest_first: bool) {
    let key = |game: &Found| {
        (game.bowler.clone(), game.date.as_ref().map(|dated| dated.text.clone()), game.series)
    };
    let is_unnumbered =
        |game: &&mut Found| game.number.is_none() && (game.date.is_some() || game.series.is_some());
    let mut counts: HashMap<_, u8> = games
        .iter()
        .filter(|game| is_newest_first || game.total.is_none())
        .map(|game| (key(game), 0))
        .collect();
    let mut number = |game: &mut Found| {
        if let Some(count) = counts.get_mut(&key(game)) {
            *count = count.saturating_add(1);
            game.number = Some(*count).filter(|&count| count < u8::MAX);
        }
    };
    if is_newest_first {
        games.iter_mut().rev().filter(is_unnumbered).for_each(number);
    } else if games.iter().any(|game| game.total.is_none()) {
        games.iter_mut().filter(is_unnumbered).for_each(&mut number);
    }
}

/// Reports each date that cannot be read or is still to come, and says whether any needs an order.
fn check_dates(
    games: &[Found],
    faults: &mut Vec<Reported>,
    order: Option<DateOrder>,
    today: Option<Day>,
) -> bool {
    let (mut needs_order, mut future, mut last) = (false, Vec::new(), None);
    for Found { row, line, date, .. } in games {
        let Some(dated) = date else { continue };
        if last.replace((row, Rc::as_ptr(dated))) == Some((row, Rc::as_ptr(dated))) {
            continue;
        }
        let text = || dated.text.clone();
        let is_unsettled = dated.date.as_ref().is_some_and(|date| date.needs_order);
        let is_first_unsettled = is_unsettled && !std::mem::replace(&mut needs_order, true);
        let is_new_future = |day| {
            today.is_some_and(|today| day > today)
                && future.len() < MOST_FUTURE_DATES
                && !future.contains(&day)
        };
        let cause = match dated.date.as_ref().and_then(|date| date.under(order)) {
            None if is_unsettled && order.is_none() => {
                is_first_unsettled.then(|| RowCause::AmbiguousDates { text: text() })
            }
            None => Some(RowCause::BadDate { text: text() }),
            Some(day) if is_new_future(day) => {
                future.push(day);
                Some(RowCause::FutureDate { text: text() })
            }
            Some(_) => None,
        };
        let (row, line) = (*row, *line);
        faults.extend(cause.map(|cause| Reported {
            fault: cause.into(),
            row,
            line,
            tab: None,
            column: None,
            skipped: false,
        }));
    }
    needs_order
}
