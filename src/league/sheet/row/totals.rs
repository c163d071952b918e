//! Reads a row whose cells each hold a game, and holds them against the row's sums.

use super::entry::{Entry, Score};
use super::plan::{GameColumn, Plan};
use super::{SHORTEST_GAME, balls};
use crate::league::sheet::cell;
use crate::league::sheet::columns::counted_in;
use crate::league::sheet::grid::Row;
use crate::league::sheet::problem::RowCause;

pub(super) fn read<'a>(plan: &Plan<'a>, row: Row<'a>, entry: &mut Entry<'a>) {
    let columns = plan.game_columns();
    for column in columns.iter().take_while(|it| it.index < row.len()) {
        let (text, first) = (row.value(column.index), entry.games.len());
        let several = cell::several_totals(text);
        match &several {
            _ if cell::is_blank(text) => {}
            Some(totals) => totals.iter().for_each(|total| entry.add_total(total)),
            None if is_total(text, column) => entry.add_total(text),
            None => entry.add_game(balls::by_text(text, entry.rules, None), ""),
        }
        for (number, game) in (1..).zip(&mut entry.games[first..]) {
            game.column = Some(column.index);
            (game.bowler, game.date) = (column.bowler, column.date);
            game.ball = if column.has_ball { row.cell(column.index + 1) } else { "" };
            game.place = column.place.or(several.as_ref().map(|_| (column.index, number)));
        }
    }
    for (sum, summed) in plan.sums.iter().take_while(|it| it.0 < row.len()) {
        if let Some(recorded) = cell::whole_number(row.value(*sum)) {
            check_sum(entry, summed, recorded);
        }
    }
    entry.games.sort_by_key(|game| game.place);

    let is_whole_row = plan.own.len() == plan.width;
    let is_like_first = |cause: &RowCause| {
        entry.games.iter().all(|game| game.score.as_ref().is_err_and(|fault| fault.is(cause)))
    };
    let absent = RowCause::AbsentScore { text: String::new() };
    if is_like_first(&RowCause::PlaceholderZero {}) || is_like_first(&absent) {
        entry.games.truncate(1);
    }
    match entry.games.as_mut_slice() {
        [] => entry.add_total(""),
        [only] if is_whole_row => {
            only.column = only.column.filter(|_| {
                only.score.is_ok()
                    || columns.len() > 1
                        && !only
                            .score
                            .as_ref()
                            .is_err_and(|it| it.is(&absent) || it.is(&RowCause::PlaceholderZero {}))
            })
        }
        _ => {}
    }
}

fn is_total(text: &str, column: &GameColumn) -> bool {
    text.chars().nth(SHORTEST_GAME - 1).is_none()
        && (column.is_of_totals && !text.contains(' ')
            || cell::number(text).is_some()
            || !cell::is_marks(text))
        || cell::is_absence(text)
}

/// An absentee's score may have no mark, and show only in a sum that leaves it out.
fn check_sum(entry: &mut Entry, summed: &[usize], recorded: u32) {
    let start = entry.games.partition_point(|game| game.column < summed.first().copied());
    let end = entry.games.partition_point(|game| game.column <= summed.last().copied());
    let is_summed =
        |column: Option<usize>| column.is_some_and(|it| summed.binary_search(&it).is_ok());
    let mut games: Vec<_> =
        entry.games[start..end.max(start)].iter_mut().filter(|it| is_summed(it.column)).collect();
    games.retain(|game| !game.score.as_ref().is_err_and(|it| it.is(&RowCause::PlaceholderZero {})));
    let scores =
        games.iter().map(|game| Some(u32::from(game.score.as_ref().ok().map(Score::total)?)));
    let Some(scores) = scores.collect::<Option<Vec<u32>>>().filter(|it| !it.is_empty()) else {
        return;
    };

    let sum: u32 = scores.iter().sum();
    let handicap = u32::from(entry.handicap.unwrap_or(0)) * scores.len() as u32;
    if recorded == sum || recorded == sum + handicap {
        return;
    }
    let Some(counted) = counted_in(&scores, recorded) else {
        return entry.warnings.push(RowCause::SumMismatch { recorded, sum }.into());
    };
    for (place, game) in
        games.into_iter().enumerate().filter(|(place, _)| counted >> place & 1 == 0)
    {
        game.score = Err(RowCause::AbsentScore { text: scores[place].to_string() }.into());
    }
}
