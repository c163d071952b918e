//! The rows that the diary format picks out of prose. That format says whether they are in doubt.

use super::{Clues, Proof, Proposal};
use crate::ColumnRole::{Bowler, Date, Game, Sum};

pub(super) fn propose(clues: &Clues) -> Option<Proposal> {
    let table = clues.table;
    let roles =
        [Date, Bowler, Sum].into_iter().chain(std::iter::repeat(Game)).take(table.headings.len());
    let is_diary = table.grid.is_diary && table.headings.len() > 3;
    is_diary
        .then(|| Proposal { roles: roles.collect(), ..clues.propose_totals(&[], Proof::Program) })
}
