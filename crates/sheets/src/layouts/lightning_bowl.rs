//! Lightning Bowl's export. It lists games newest first, and writes the month before the day.

use super::{Clues, Proof, Proposal, frame_columns};
use crate::ColumnRole::{self, Ball, Date, Frame, Label, Leave, Note, Oil, Series, Sum, Unused};
use crate::DateOrder;
use crate::headings::Meaning;
use crate::rows::Reader;
use crate::tables::Table;

pub(super) fn propose(clues: &Clues) -> Option<Proposal> {
    let headings = &clues.table.headings;
    let has = |stem| headings.iter().any(|heading| heading.stem == stem);
    let is_export = ["game", "date", "frame", "totalscore", "framescores"].into_iter().all(has);
    let role = |heading: &crate::headings::Heading| match (heading.stem.as_str(), heading.meaning) {
        (_, Meaning::Frame) => Frame,
        (_, Meaning::Throw) => Leave,
        (_, Meaning::Holds(role @ (Date | Label | Oil | Note | Series | ColumnRole::Bowler))) => {
            role
        }
        ("totalscore", _) => Sum,
        ("balls", _) => Ball,
        _ => Unused,
    };
    let roles = is_export.then(|| headings.iter().map(role).collect())?;
    Some(Proposal { roles, proof: Proof::Program, doubts: Vec::new(), make_reader: reader })
}

fn reader<'a>(table: &'a Table<'a>, roles: &[ColumnRole]) -> Option<Reader<'a>> {
    let mut read = frame_columns::reader(table, roles)?;
    Some(Box::new(move |section, found| {
        (found.is_newest_first, found.usual_order) = (true, Some(DateOrder::Mdy));
        read(section, found);
    }))
}
