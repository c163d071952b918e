//! Tries a reading of balls on a table's first rows. Legal games are its proof.

use super::{Clues, Proof, Proposal};
use crate::ColumnRole::{Sum, Unused};
use crate::headings::Meaning;
use crate::reading::Gatherer;
use crate::rows::Section;
use crate::tables::Table;

const ROWS: usize = 40;

pub struct Trial {
    /// Each game's row and total.
    pub games: Vec<(usize, u16)>,
    pub with_balls: usize,
    /// How many games had an illegal ball.
    pub refused: usize,
}

impl Trial {
    pub fn of(table: &Table, proposal: &Proposal, most_rows: usize) -> Self {
        let (mut found, mut left) = (Gatherer::default(), most_rows);
        if let Some(mut read) = proposal.reader(table) {
            for block in table.blocks.iter().take(most_rows) {
                let rows = block.start..block.end.min(block.start + left);
                left -= rows.len();
                read(
                    &Section {
                        grid: table.grid,
                        rows,
                        captions: Default::default(),
                        follows_title: false,
                    },
                    &mut found,
                );
            }
        }
        let (games, with_balls, refused) = found.into_trial();
        Self { games, with_balls, refused }
    }

    pub fn is_proof(&self) -> bool {
        !self.games.is_empty() && self.games.len() >= self.refused
    }
}

/// Finds the column that records each game's total, and settles the proof. Where the headings are
/// `plain`, the reading stands though its games are not legal, so that their faults are reported.
pub fn proven(clues: &Clues, mut proposal: Proposal, is_plain: bool) -> Option<Proposal> {
    let table = clues.table;
    let alone = Trial::of(table, &proposal, ROWS);
    let is_free = |&column: &usize| proposal.roles[column] == Unused;
    let agrees = |&column: &usize| {
        let same = alone.games.iter().filter(|&&(row, total)| {
            table.grid.row(row).cell(column).whole() == Some(total.into())
        });
        same.count() * 2 > alone.games.len()
    };
    let by_heading = |meaning| {
        let fits = |&column: &usize| {
            table.contents[column].numbers == 0
                || table.contents[column].fits_scores()
                || meaning == Meaning::Score
        };
        table
            .meaning(meaning)
            .filter(is_free)
            .filter(fits)
            .min_by_key(|&column| table.headings[column].rank)
    };
    let headed = by_heading(Meaning::Score).or(by_heading(Meaning::Total));
    let agreeing = || table.figures.iter().copied().filter(is_free).rfind(agrees);
    if let Some(column) = headed.filter(agrees).or_else(agreeing).or(headed) {
        proposal.roles[column] = Sum;
    }
    let trial = Trial::of(table, &proposal, ROWS);
    // Totals beside empty columns prove nothing of those columns.
    let is_used = proposal.game_columns().iter().any(|&column| table.contents[column].filled > 0);
    let is_proven =
        trial.is_proof() && (trial.with_balls > 0 || is_used && trial.refused == 0 || is_plain);
    proposal.proof = if is_proven { Proof::Balls } else { Proof::Headings };
    (is_proven || is_plain).then_some(proposal)
}
