//! Our own export, which is also how a PinPal backup is laid out.

use super::{Clues, Proof, Proposal};
use crate::ColumnRole::{self, Game, Sum};
use crate::headings::Meaning;

pub(super) fn propose(clues: &Clues) -> Option<Proposal> {
    let table = clues.table;
    let column = |name| table.columns().find(|&column| table.headings[column].stem == name);
    let [score, marks, ..] = ["score", "marks", "scoring", "notap"]
        .map(column)
        .into_iter()
        .collect::<Option<Vec<_>>>()?[..]
    else {
        return None;
    };
    let mut proposal = clues.propose_totals(&[], Proof::Program);
    for (role, heading) in proposal.roles.iter_mut().zip(&table.headings) {
        *role = if let Meaning::Holds(role) = heading.meaning { role } else { ColumnRole::Unused };
    }
    (proposal.roles[marks], proposal.roles[score]) = (Game, Sum);
    Some(proposal)
}
