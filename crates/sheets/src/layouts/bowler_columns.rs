//! A column for each bowler, and a row for each game or night.

use super::summed_games::adds_up;
use super::{Clues, Proof, Proposal};
use crate::ColumnRole::{Bowler, BowlersGame, Date, Number, Series};
use crate::grid::Row;
use crate::headings::{Heading, Meaning};
use crate::rows::totals;

pub(super) fn propose(clues: &Clues) -> Option<Proposal> {
    let table = clues.table;
    // `Gra 1` over `Gra 2` numbers the games in any language.
    let label = |row: &Row<'_>| {
        Some(Heading::of(row.cell(0).text))
            .filter(|label| {
                label.number.is_some() && label.outer_number.is_none() && !label.stem.is_empty()
            })
            .map(|label| label.stem)
    };
    let first_label = table.sample.first().and_then(label);
    let counts_games = first_label.is_some()
        && !table.headings[0].is_known()
        && table.sample.iter().all(|row| label(row) == first_label);
    if clues.has(Bowler) && !(counts_games && clues.roles[0] == Bowler) {
        return None;
    }
    let mut columns = Vec::<usize>::new();
    for column in table
        .columns()
        .filter(|&column| clues.is_open(column) && table.contents[column].fits_scores())
    {
        let heading = &table.headings[column];
        let is_spanned = heading.meaning == Meaning::Blank
            && columns.last().is_some_and(|last| last + 1 == column);
        columns.extend(
            (is_spanned || heading.number.is_none() && heading.owner().is_some()).then_some(column),
        );
    }
    let owner = |&column: &usize| table.headings[column].owner();
    columns.iter().filter_map(owner).find(|&other| Some(other) != owner(&columns[0]))?;

    // Words that are not known are names only in a header whose language is.
    let is_known = |column: usize| {
        matches!(clues.roles[column], Date | Number | Series)
            && table.headings[column].meaning != Meaning::Unknown
    };
    let are_names = columns.iter().all(|&column| {
        table.contents[column].looks_like_scores()
            && table.headings[column].meaning != Meaning::Score
    });
    let has_rows_of_games =
        counts_games || clues.has(Date) || clues.has(Number) || clues.has(Series);
    let proof = match () {
        () if !are_names || !(counts_games || table.columns().any(is_known)) => Proof::None,
        () if table.figures.iter().any(|&sum| adds_up(table, &columns, sum, None)) => Proof::Sums,
        () => Proof::Headings,
    };
    let mut proposal = clues.propose(&columns, BowlersGame, proof, totals::reader);
    if counts_games && clues.roles[0] != Series {
        proposal.roles[0] = Number;
    }
    (has_rows_of_games || columns.len() > 1).then_some(proposal)
}
