//! Columns side by side that add up to another, whatever their headings.

use super::{Clues, Proof, Proposal};
use crate::ColumnRole::{Bowler, Date, Handicap};
use crate::headings::Meaning;
use crate::rows::totals::absent_by_sum;
use crate::tables::Table;

const MOST_TRIED: usize = 24;

pub(super) fn propose(clues: &Clues) -> Option<Proposal> {
    let table = clues.table;
    let may_be_game = |column: usize| {
        clues.is_open(column)
            && table.contents[column].fits_scores()
            && table.headings[column].meaning != Meaning::Total
    };
    let figures = &table.figures[..table.figures.len().min(MOST_TRIED)];
    let runs = (2..figures.len()).rev().flat_map(|length| figures.windows(length));
    let mut runs = runs.filter(|run| run.iter().all(|&column| may_be_game(column)));
    let handicap = clues.roles.iter().position(|&role| role == Handicap);
    let games = runs.find(|run| figures.iter().any(|&sum| adds_up(table, run, sum, handicap)))?;

    // A score and a handicap add up too, and so do two bowlers' games.
    let means = || games.iter().map(|&column| table.contents[column].mean_score());
    let are_alike = means().min()? * 3 > means().max()? * 2;
    let may_be_bowlers =
        !clues.has(Bowler) && games.iter().all(|&column| table.headings[column].owner().is_some());
    let is_proven = are_alike && !(may_be_bowlers && clues.has(Date));
    Some(clues.propose_totals(games, if is_proven { Proof::Sums } else { Proof::None }))
}

/// Whether a column is the sum of some `games`, with or without a handicap for each.
pub(super) fn adds_up(table: &Table, games: &[usize], sum: usize, handicap: Option<usize>) -> bool {
    let (mut whole, mut partial) = (0, 0);
    let holds = !games.contains(&sum)
        && table.holds_against(1, &mut |row| {
            let cells = games.iter().map(|&game| row.own(game)).filter(|cell| !cell.is_blank());
            let totals: Vec<u32> = cells
                .map(|cell| cell.whole().filter(|&pins| pins < 100_000))
                .collect::<Option<_>>()?;
            let (recorded, pins) = (row.own(sum).whole()?, totals.iter().sum::<u32>());
            let bowled = totals.iter().filter(|&&total| total > 0).count() as u32;
            let handicap = handicap.and_then(|handicap| row.cell(handicap).whole()).unwrap_or(0);
            let is_sum = recorded == pins
                || recorded == pins.saturating_add(handicap.saturating_mul(bowled));
            whole += usize::from(is_sum && bowled > 1);
            let is_partial = !is_sum && absent_by_sum(&totals, recorded).is_some();
            partial += usize::from(is_partial && recorded > 0);
            (bowled > 0 && !is_partial).then_some(is_sum)
        });
    // A sum of the best games is partial in most rows.
    holds && whole > 0 && whole >= partial
}
