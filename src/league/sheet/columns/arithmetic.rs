//! Whether one column follows from others, in the sampled rows.

use super::Column;

/// So many rows that disagree before any agrees end the test.
const PATIENCE: usize = 4;
/// The most games whose every subset is tried against a sum.
const MOST_SUBSET_GAMES: usize = 6;

/// In how many rows `expected` gives `target`, if it does in most. Rows where either is missing or
/// 0 say nothing.
fn agreeing(
    target: &Column,
    tolerance: f64,
    expected: impl Fn(usize) -> Option<f64>,
) -> Option<usize> {
    let (mut agree, mut differ) = (0, 0);
    for (row, value) in target.contents.numbers().filter(|&(_, value)| value != 0.0) {
        match expected(row) {
            Some(expected) if (expected - value).abs() <= tolerance => agree += 1,
            Some(_) => differ += 1,
            None => {}
        }
        if differ >= PATIENCE && agree == 0 {
            return None;
        }
    }
    (agree > 0 && agree >= differ).then_some(agree)
}

fn bowled(games: &[&Column], row: usize) -> impl Iterator<Item = f64> + Clone {
    games.iter().filter_map(move |it| it.contents.number(row)).filter(|&score| score > 0.0)
}

fn sum(games: &[&Column], row: usize) -> Option<f64> {
    // One game alone is the sum of any columns that hold it.
    bowled(games, row).nth(usize::from(games.len() > 1)).map(|_| bowled(games, row).sum())
}

pub(super) fn is_sum(target: &Column, games: &[&Column]) -> bool {
    agreeing(target, 0.0, |row| sum(games, row)).is_some()
}

/// Whether it is the sum of all but the worst game, as where the best three of four count.
pub(super) fn drops_worst(target: &Column, games: &[&Column]) -> bool {
    let expected = |row| Some(sum(games, row)? - bowled(games, row).reduce(f64::min)?);
    games.len() > 2
        && agreeing(target, 0.0, expected) >= Some((target.contents.numeric * 4 / 5).max(2))
}

/// Whether one is never below the other, as a best game is to an average.
pub(super) fn is_never_below(one: &Column, other: &Column) -> bool {
    let pairs =
        one.contents.numbers().filter_map(|(row, it)| Some((it, other.contents.number(row)?)));
    pairs.clone().nth(2).is_some() && pairs.into_iter().all(|(one, other)| one >= other)
}

/// Whether it is the sum of some of the games, or near that of all, as when absences or slips
/// leave too few rows to prove it.
pub(super) fn may_be_sum(target: &Column, games: &[&Column]) -> bool {
    let fits = |&(row, value): &(usize, f64)| {
        let scores: Vec<u32> = bowled(games, row).map(|score| score as u32).collect();
        let all = f64::from(scores.iter().fold(0u32, |sum, it| sum.saturating_add(*it)));
        (value - all).abs() <= 20.0 || counted_in(&scores, value as u32).is_some()
    };
    target.contents.numeric > 0
        && target.contents.numbers().filter(fits).count() * 2 > target.contents.numeric
}

/// Which of the scores, as bits, add up to `sum`, if the others can be absences.
pub fn counted_in(scores: &[u32], sum: u32) -> Option<u32> {
    let chosen =
        |bits: u32| (0..scores.len()).filter(move |at| bits >> at & 1 == 1).map(|at| scores[at]);
    let all = if scores.len() <= MOST_SUBSET_GAMES { 1 << scores.len() } else { 0 };
    let mut fitting =
        (0..all).rev().filter(|&bits| chosen(bits).map(u64::from).sum::<u64>() == u64::from(sum));
    let first = fitting.next()?;
    let sorted = |bits| {
        let mut scores: Vec<u32> = chosen(bits).collect();
        scores.sort_unstable();
        scores
    };
    // An absentee has the same score for each game.
    let absent = sorted(!first);
    (absent.first() == absent.last() && fitting.all(|bits| sorted(bits) == sorted(first)))
        .then_some(first)
}

/// Whether it is the games' sum and `extra`: once for each game, or once in all.
pub(super) fn is_sum_with(
    target: &Column,
    games: &[&Column],
    extra: &Column,
    for_each_game: bool,
) -> bool {
    let expected = |row| {
        let times = if for_each_game { bowled(games, row).count() as f64 } else { 1.0 };
        Some(sum(games, row)? + times * extra.contents.number(row).filter(|&it| it != 0.0)?)
    };
    agreeing(target, 0.0, expected).is_some()
}

/// In how many rows it is the games' average, their best or their worst, if it is in all.
pub(super) fn sums_up(target: &Column, games: &[&Column]) -> Option<usize> {
    let mean = |row| Some(sum(games, row)? / bowled(games, row).count() as f64);
    let best = |row| bowled(games, row).reduce(f64::max);
    let worst = |row| bowled(games, row).reduce(f64::min);
    let tests =
        [agreeing(target, 0.99, mean), agreeing(target, 0.0, best), agreeing(target, 0.0, worst)];
    tests.into_iter().flatten().find(|rows| rows * 5 >= target.contents.numeric * 4)
}

/// Whether it is the total or the average of the games so far, down the first rows.
pub(super) fn runs_with(target: &Column, games: &[&Column]) -> bool {
    let (mut pins, mut count) = (0.0, 0.0);
    let so_far = (0..8).map(|row| {
        bowled(games, row).for_each(|score| (pins, count) = (pins + score, count + 1.0));
        (pins, pins / count)
    });
    let rows: Vec<_> =
        so_far.zip(0..).filter_map(|(it, row)| Some((target.contents.number(row)?, it))).collect();
    rows.len() > 1
        && (rows.iter().all(|(value, (pins, _))| value == pins)
            || rows.iter().all(|(value, (_, mean))| (value - mean).abs() < 1.0))
}

/// Whether `pins` over `games` is `average`, as in a table of standings.
pub(super) fn is_quotient(average: &Column, pins: &Column, games: &Column) -> bool {
    let expected =
        |row| Some(pins.contents.number(row)? / games.contents.number(row).filter(|&it| it > 1.0)?);
    average.contents.numbers().any(|(_, it)| it >= 40.0)
        && agreeing(average, 0.99, expected).is_some()
}

/// By row, how far each column of one group is from its like in another, if that is the same for
/// all of a row's games.
pub(super) fn offsets(group: &[&Column], base: &[&Column]) -> Option<Vec<(usize, f64)>> {
    let (mut offsets, mut differ) = (Vec::new(), 0);
    for (row, _) in group.first()?.contents.numbers() {
        let pairs = group
            .iter()
            .zip(base)
            .filter_map(|(one, other)| one.contents.number(row).zip(other.contents.number(row)));
        let gaps: Vec<f64> =
            pairs.filter(|pair| pair.1 > 0.0).map(|(one, other)| one - other).collect();
        match gaps.as_slice() {
            [first, rest @ ..]
                if !rest.is_empty() && rest.iter().all(|gap| (gap - first).abs() < 0.01) =>
            {
                offsets.push((row, *first))
            }
            [_, _, ..] => differ += 1,
            _ => {}
        }
    }
    (group.len() == base.len() && offsets.len() > differ).then_some(offsets)
}

/// Whether it climbs as a game's running total does, a frame a row.
pub(super) fn runs_by_frame(column: &Column) -> bool {
    let first: Vec<f64> = column.contents.numbers().take(10).map(|(_, it)| it).collect();
    first.len() == 10
        && first[0] <= 30.0
        && first[9] >= 40.0
        && first.windows(2).all(|pair| (0.0..=30.0).contains(&(pair[1] - pair[0])))
}
