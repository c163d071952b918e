//! Explains the figures beside a table's totals. One that could be a game and is not explained is a doubt.

use super::summed_games::adds_up;
use super::{Clues, Proof, Proposal};
use crate::ColumnRole::{Absent, Bowler, Handicap, Sum, Unused};
use crate::grid::Row;
use crate::headings::Meaning;
use crate::headings::summary::Likeness;
use crate::rows::groups;
use crate::tables::Table;
use crate::text;

const MOST_TRIED: usize = 24;
/// The most that a sum is off by when it was mistyped.
const LIKELY_SLIP: u32 = 20;

pub(super) fn explain(clues: &Clues, proposal: &mut Proposal) {
    let (table, games) = (clues.table, proposal.game_columns());
    for group in groups::side_by_side(&proposal.roles) {
        for &column in table.figures.iter().filter(|column| group.contains(column)) {
            let is_open = !matches!(
                table.headings[column].meaning,
                Meaning::Count | Meaning::Average | Meaning::Extreme
            );
            if is_open && proposal.roles[column] == Unused {
                let summed = groups::summed(&proposal.roles, group.clone(), column);
                try_as_sum(table, proposal, column, &summed, &group);
            }
        }
    }
    let is_summed = proposal.roles.contains(&Sum);
    let is_doubtful = |&column: &usize| {
        let heading = &table.headings[column];
        let is_a_sum = heading.meaning == Meaning::Total
            && games.len() > 1
            && table.contents[column].mean_score() * 2 > table.contents[games[0]].mean_score() * 3;
        // A sum proves the games, though not that there were no more after it.
        let is_before_sum = is_summed && games.first() > Some(&column);
        proposal.roles[column] == Unused
            && (!games.is_empty() || proposal.proof == Proof::None)
            && clues.is_open(column)
            && table.contents[column].looks_like_scores()
            && !(is_a_sum
                || is_before_sum
                || is_side_note(table, column)
                || is_derived(table, proposal, &games, column))
    };
    let doubts: Vec<usize> = table.columns().filter(is_doubtful).take(MOST_TRIED).collect();
    proposal.doubts.extend(doubts);
    if let Some(flag) = table
        .columns()
        .find(|&column| proposal.roles[column] == Unused && marks_level_rows(table, &games, column))
    {
        proposal.roles[flag] = Absent;
        proposal.doubts.push(flag);
    }
}

fn try_as_sum(
    table: &Table,
    proposal: &mut Proposal,
    column: usize,
    games: &[usize],
    group: &std::ops::Range<usize>,
) {
    let roles = &mut proposal.roles;
    let handicap = group.clone().find(|&column| roles[column] == Handicap);
    let excess = |row: Row| {
        let pins = games.iter().map(|&game| row.own(game).number()).sum::<Option<f64>>()?;
        Some(row.own(column).number()? - pins)
    };
    let is_slip = |row: Row| excess(row).map(|excess| excess.abs() <= LIKELY_SLIP.into());
    let is_named = matches!(table.headings[column].meaning, Meaning::Sum | Meaning::Total);
    let may_be_handicap =
        |&other: &usize| roles[other] == Unused && !table.headings[other].is_known();
    let mut unknown = table.figures.iter().copied().take(MOST_TRIED).filter(may_be_handicap);
    if games.len() < 2 {
        return;
    }
    if adds_up(table, games, column, handicap) {
        roles[column] = Sum;
    } else if let Some(whole) = handicap
        .filter(|&handicap| table.holds(|row| Some(excess(row)? == row.cell(handicap).number()?)))
    {
        // It is the handicap of the whole series, and no game's.
        roles[whole] = Unused;
    } else if let Some(found) =
        unknown.find(|&other| handicap.is_none() && adds_up(table, games, column, Some(other)))
    {
        (roles[column], roles[found]) = (Sum, Handicap);
    } else if is_named && table.holds(is_slip) {
        roles[column] = Sum;
    }
}

/// Whether a column is worked out from the games, along the row or down the table.
fn is_derived(table: &Table, proposal: &Proposal, games: &[usize], column: usize) -> bool {
    let is_near = |figure: &mut dyn FnMut(&[f64], Row) -> Option<f64>| {
        table.holds(|row| {
            let totals: Vec<f64> = games
                .iter()
                .take(100)
                .filter_map(|&game| row.own(game).number())
                .filter(|&pins| pins > 0.0)
                .collect();
            let figure = figure(Some(&totals).filter(|totals| !totals.is_empty())?, row)?;
            Some((row.own(column).number()? - figure).abs() < 1.0)
        })
    };
    let sum = |totals: &[f64]| totals.iter().sum::<f64>();
    let (mut pins, mut count) = (0.0, 0.0);
    let (mut running, mut so_far) = (0.0, |totals: &[f64], _: Row| {
        (pins, count) = (pins + sum(totals), count + totals.len() as f64);
        Some(pins / count)
    });
    let near_games = games.iter().filter(|game| game.abs_diff(column) <= MOST_TRIED);
    let has_handicap = |&game: &usize| {
        let mut others = table.figures.iter().take(MOST_TRIED);
        others.any(|&other| {
            is_near(&mut |_, row| Some(row.own(game).number()? + row.cell(other).number()?))
        })
    };
    is_near(&mut |totals, _| Some(sum(totals) / totals.len() as f64))
        || is_near(&mut |totals, _| Some(sum(totals)))
        || is_near(&mut |totals, _| totals.iter().copied().reduce(f64::max))
        || is_near(&mut |totals, _| totals.iter().copied().reduce(f64::min))
        || is_near(&mut so_far)
        || is_near(&mut |totals, _| {
            running += sum(totals);
            Some(running)
        })
        || is_same_for_each_bowler(table, proposal, column)
        || near_games.into_iter().any(has_handicap)
}

/// As an entering average is.
fn is_same_for_each_bowler(table: &Table, proposal: &Proposal, column: usize) -> bool {
    let names = proposal.roles.iter().position(|&role| role == Bowler);
    let name = |row: Row| names.map_or("", |names| row.cell(names).text).to_owned();
    let (mut seen, mut repeats) = (Vec::new(), 0);
    let holds = table.holds(|row| {
        let (name, figure) = (name(row), row.own(column).number()?);
        let earlier = seen.iter().find(|(other, _)| *other == name).map(|&(_, earlier)| earlier);
        seen.extend(earlier.is_none().then_some((name, figure)));
        repeats += usize::from(earlier.is_some());
        Some(earlier? == figure)
    });
    holds && repeats > 1
}

/// Figures under no heading, each with a label such as `Average` to its left.
fn is_side_note(table: &Table, column: usize) -> bool {
    let is_labelled = |row: &Row| {
        row.cell(column).is_empty()
            || Likeness::of(row.cell(column.wrapping_sub(1)).text) > Likeness::None
    };
    table.headings[column].meaning == Meaning::Blank && table.sample.iter().all(is_labelled)
}

/// Whether a column says yes just where all of a row's games are the same, as an absentee's are.
fn marks_level_rows(table: &Table, games: &[usize], column: usize) -> bool {
    let contents = &table.contents[column];
    let says_yes = |row: &Row| text::yes_or_no(row.cell(column).text) == Some(true);
    let is_level =
        |row: &Row| games.iter().all(|&game| row.own(game).text == row.own(games[0]).text);
    games.len() > 1
        && contents.flags == contents.filled
        && table.sample.iter().any(says_yes)
        && table.sample.iter().all(|row| says_yes(row) == is_level(row))
}
