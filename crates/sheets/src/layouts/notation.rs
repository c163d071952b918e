//! A whole game's marks in one cell.

use super::{Clues, Proof, Proposal, trial};
use crate::ColumnRole::{Game, Unused};
use crate::headings::Meaning;

const MOST_TRIED: usize = 5;

pub(super) fn propose(clues: &Clues) -> Option<Proposal> {
    let table = clues.table;
    table.header?;
    let is_named =
        |column: usize| matches!(table.headings[column].meaning, Meaning::Game | Meaning::Count);
    // A list of balls that has no quotes runs on past the last column.
    let runs_on = |column: usize| {
        table.sample.iter().any(|row| column + 1 == table.headings.len() && row.length > column + 9)
    };
    let may_hold = |&column: &usize| {
        clues.roles[column] == Unused
            && (table.contents[column].games > 0 || is_named(column) && runs_on(column))
    };
    table.columns().filter(may_hold).take(MOST_TRIED).find_map(|first| {
        let heading = &table.headings[first];
        let is_like = |&column: &usize| {
            let other = &table.headings[column];
            column == first
                || other.stem == heading.stem && other.number.is_some() && heading.number.is_some()
        };
        let columns: Vec<usize> = table.columns().filter(is_like).collect();
        let is_plain = is_named(first)
            && !table.meaning(Meaning::Score).any(|score| table.contents[score].fits_scores());
        let mut proposal = clues.propose_totals(&columns, Proof::None);
        let is_legal = trial::Trial::of(table, &proposal, 40).with_balls > 0;
        proposal = trial::proven(clues, proposal, is_plain).filter(|_| is_legal || is_plain)?;
        Some(proposal).filter(|proposal| proposal.roles.contains(&Game))
    })
}
