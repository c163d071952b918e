//! A column for each frame, with its marks or the running total.

use pins_and_paws::bowling::FRAMES;

use super::{Clues, Proof, Proposal, trial};
use crate::ColumnRole::{self, Frame, Sum};
use crate::grid::{Kind, Row};
use crate::headings::Meaning;
use crate::rows::{Reader, balls, cards};
use crate::tables::Table;

/// The two fill balls may have columns of their own.
const MOST_COLUMNS: usize = 12;

pub(super) fn propose(clues: &Clues) -> Option<Proposal> {
    let table = clues.table;
    let may_be_frame = |&column: &usize| {
        let heading = &table.headings[column];
        matches!(heading.meaning, Meaning::Frame | Meaning::Counter | Meaning::Unknown)
            && heading.number.is_some()
            && !heading.names_a_night()
    };
    let numbered: Vec<usize> = table.columns().filter(may_be_frame).take(100).collect();
    let firsts = numbered.iter().filter(|&&column| table.headings[column].number == Some(1));
    firsts.map(|&first| &table.headings[first]).find_map(|first| {
        let is_numbered = |column: usize, number| {
            (&table.headings[column].stem, table.headings[column].number)
                == (&first.stem, Some(number))
        };
        let frame = |number| numbered.iter().copied().find(|&column| is_numbered(column, number));
        let columns: Vec<usize> = (1..=MOST_COLUMNS as u8 + 1).map_while(frame).collect();
        (FRAMES.into()..=MOST_COLUMNS)
            .contains(&columns.len())
            .then(|| of_columns(clues, &columns, first.meaning))?
    })
}

fn of_columns(clues: &Clues, columns: &[usize], meaning: Meaning) -> Option<Proposal> {
    let table = clues.table;
    let cells = |row: Row<'_>| {
        columns.iter().map(|&column| row.own(column).text.to_owned()).collect::<Vec<_>>()
    };
    let rows: Vec<Vec<String>> = table.sample.iter().map(|&row| cells(row)).collect();
    let rows = || rows.iter().map(|cells| cells.iter().map(String::as_str).collect::<Vec<_>>());
    let has_marks = table.sample.iter().any(|row| {
        columns.iter().any(|&column| row.own(column).kind == Kind::Text) && row.has_marks()
    });
    let is_running = |cells: &Vec<&str>| balls::running_total(cells).is_some();
    // No first frame scores more than 30, so a row that is cut short or mistyped is still a game's.
    let has_running =
        table.contents[columns[0]].highest <= 30 && rows().any(|cells| is_running(&cells));
    let is_plain =
        meaning == Meaning::Frame || has_marks || has_running || table.contents[0].row_labels > 0;
    let has_totals =
        rows().any(|cells| !is_running(&cells) && cells[..9].iter().any(|cell| cell.len() == 3));
    if has_totals && !is_plain {
        return None;
    }
    let mut proposal =
        trial::proven(clues, clues.propose(columns, Frame, Proof::None, reader), is_plain)?;
    // Ten low scores make a legal game too, and a spreadsheet saves the frame `9-` as `-9`.
    let may_be_scores = !is_plain && !rows().all(|cells| is_running(&cells));
    let may_be_turned =
        rows().any(|cells| {
            cells.windows(2).any(|two| two[0].ends_with('/') && balls::is_negative(two[1]))
        }) && !rows().flatten().any(|cell| cell.len() == 2 && cell.ends_with('-') && cell != "--");
    if (may_be_scores || may_be_turned)
        && proposal.proof == Proof::Balls
        && !proposal.roles.contains(&Sum)
    {
        proposal.doubts.extend(columns);
    }
    Some(proposal)
}

pub(super) fn reader<'a>(table: &'a Table<'a>, roles: &[ColumnRole]) -> Option<Reader<'a>> {
    let mut columns: Vec<usize> =
        table.columns().filter(|&column| roles[column] == Frame).collect();
    if columns.iter().all(|&column| table.headings[column].number.is_some()) {
        columns.sort_by_key(|&column| table.headings[column].number);
    }
    columns.truncate(MOST_COLUMNS);
    (!columns.is_empty()).then(|| cards::reader(table, roles, columns, Box::new(balls::by_frame)))
}
