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

    // Words that are not known may be no names, unless each heads several games or the rows are numbered games.
    let heads_several =
        columns.windows(2).any(|two| [None, owner(&two[0])].contains(&owner(&two[1])));
    let are_games = counts_games && clues.roles[0] != Series || clues.has(Number);
    let are_names = columns.iter().all(|&column| table.headings[column].meaning != Meaning::Score);
    let is_dated = |column: usize| {
        matches!(clues.roles[column], Date | Series)
            && table.headings[column].meaning != Meaning::Unknown
    };
    let is_summed = || table.figures.iter().any(|&sum| adds_up(table, &columns, sum, None));
    let proof = match () {
        () if are_names && are_games => Proof::Headings,
        () if are_names && table.columns().any(is_dated) && (heads_several || is_summed()) => {
            Proof::Sums
        }
        () => Proof::None,
    };
    let mut proposal = clues.propose(&columns, BowlersGame, proof, totals::reader);
    if counts_games && clues.roles[0] != Series {
        proposal.roles[0] = Number;
    }
    Some(proposal)
}
