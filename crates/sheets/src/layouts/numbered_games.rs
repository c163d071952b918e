//! Games in columns whose headings count up, in any language, or name a night each.

use pins_and_paws::bowling::PERFECT_GAME;

use super::{Clues, Proof, Proposal};
use crate::ColumnRole::{Bowler, BowlersGame};
use crate::headings::{Heading, Meaning};
use crate::tables::Table;

/// Copies are looked for among so many families.
const MOST_COMPARED: usize = 12;

pub(super) fn propose(clues: &Clues) -> Option<Proposal> {
    let table = clues.table;
    let heading = |family: &[usize]| &table.headings[family[0]];
    let mut families = families(clues);
    families.retain(|family| fits(table, family));
    // Games may be written again with their handicaps.
    let copies: Vec<bool> =
        (0..families.len()).map(|place| is_copy(table, &families, place)).collect();
    let mut copies = copies.into_iter();
    families.retain(|_| !copies.next().unwrap_or(false));

    let is_named = |family: &[usize]| {
        matches!(heading(family).meaning, Meaning::Game | Meaning::Score)
            || heading(family).names_a_night()
    };
    let owners: Option<Vec<&str>> = families.iter().map(|family| heading(family).owner()).collect();
    if let Some(owners) =
        owners.filter(|owners| !clues.has(Bowler) && owners.iter().any(|owner| *owner != owners[0]))
    {
        let is_plain = owners.len() > 1
            && families.iter().all(|family| is_named(family) || !heading(family).above.is_empty());
        let proof = if is_plain { Proof::Headings } else { Proof::None };
        return Some(clues.propose(
            &families.concat(),
            BowlersGame,
            proof,
            crate::rows::totals::reader,
        ));
    }
    let first = families.iter().find(|family| is_named(family)).or(families.first())?.clone();
    families.retain(|family| {
        is_named(family) && is_named(&first) || heading(family).stem == heading(&first).stem
    });

    // The same headings again must be another night's, or another bowler's.
    let is_told_apart = |pair: &[Vec<usize>]| {
        let (one, next) = (heading(&pair[0]), heading(&pair[1]));
        let mut between = pair[0][0]..pair[1][0];
        (one.text, one.above) != (next.text, next.above)
            || between.any(|column| table.contents[column].names + table.contents[column].dates > 0)
    };
    let contents = || first.iter().map(|&column| &table.contents[column]);
    let cells = || {
        table
            .sample
            .iter()
            .flat_map(|row| first.iter().filter_map(|&column| row.own(column).whole()))
    };
    // Running totals start low, a night's figures may be series, and money comes in round sums.
    let may_be_frames = first.len() > 8 && table.contents[first[0]].highest <= 30;
    let may_be_series = contents().any(|contents| contents.highest > PERFECT_GAME.into());
    let is_plain = match heading(&first).meaning {
        Meaning::Game | Meaning::Score => true,
        Meaning::Counter => !may_be_frames,
        _ if heading(&first).names_a_night() => !may_be_series,
        _ => {
            heading(&first).number == Some(1)
                && contents().any(|contents| contents.looks_like_scores())
                && !may_be_frames
                && cells().any(|pins| pins % 25 != 0 && pins % 20 != 0)
        }
    };
    let is_proven = is_plain && families.windows(2).all(is_told_apart);
    Some(
        clues.propose_totals(
            &families.concat(),
            if is_proven { Proof::Headings } else { Proof::None },
        ),
    )
}

/// Columns whose headings differ only in a number or a day.
fn families(clues: &Clues) -> Vec<Vec<usize>> {
    let headings = &clues.table.headings;
    let is_day = |heading: &Heading| heading.names_a_night();
    let is_repeated = |column: usize| {
        let near = column.saturating_sub(8)..headings.len().min(column + 9);
        near.filter(|&other| headings[other].text == headings[column].text).count() > 1
    };
    let is_member = |&column: &usize| {
        let heading = &headings[column];
        let is_ordinal = heading.meaning == Meaning::Game && heading.rank > 0;
        let is_plain =
            matches!(heading.meaning, Meaning::Game | Meaning::Score) && is_repeated(column);
        clues.is_open(column)
            && (heading.number.is_some() || is_day(heading) || is_ordinal || is_plain)
    };
    let mut families = Vec::<Vec<usize>>::new();
    for column in clues.table.columns().filter(is_member) {
        let heading = &headings[column];
        let goes_on = |family: &&mut Vec<usize>| {
            let last = &headings[family[family.len() - 1]];
            let counts_on = last.number.zip(heading.number).is_some_and(|(last, next)| {
                last.abs_diff(next) == 1
                    && (family.len() == 1
                        || next > last
                        || last < headings[family[0]].number.unwrap_or(0))
            });
            is_day(last) && is_day(heading)
                || (&last.stem, last.above, last.outer_number)
                    == (&heading.stem, heading.above, heading.outer_number)
                    && (counts_on
                        || last.number.is_none() && family[family.len() - 1] + 1 == column)
        };
        let like = families.iter_mut().rev().take(MOST_COMPARED).find(|family| {
            let last = &headings[family[0]];
            last.stem == heading.stem || is_day(last) && is_day(heading)
        });
        match like.filter(goes_on) {
            Some(family) => family.push(column),
            None => families.push(vec![column]),
        }
    }
    families.retain(|family| {
        let first = &headings[family[0]];
        family.len() > 1 || is_day(first) || matches!(first.meaning, Meaning::Game | Meaning::Score)
    });
    families
}

/// Teams' totals and points may stand among the games, so headings that name games need few scores.
fn fits(table: &Table, family: &[usize]) -> bool {
    let contents = || family.iter().map(|&column| &table.contents[column]);
    let scores: usize = contents().map(|contents| contents.scores).sum();
    let others: usize = contents()
        .map(|contents| contents.filled - contents.zeros - contents.absences - contents.scores)
        .sum();
    let heading = &table.headings[family[0]];
    match heading.meaning == Meaning::Game {
        true => scores * 3 >= others && (scores > 0 || heading.number.is_some()),
        false => scores > others,
    }
}

/// Whether each of a family's games is another's and the same number of pins.
fn is_copy(table: &Table, families: &[Vec<usize>], place: usize) -> bool {
    let family = &families[place];
    let near = place.saturating_sub(MOST_COMPARED)..families.len().min(place + MOST_COMPARED);
    let mut others = near.filter(|&other| other != place && families[other].len() == family.len());
    family.len() > 1
        && others.any(|other| {
            let between = family[0].min(families[other][0])..family[0].max(families[other][0]);
            let nights = [family[0], families[other][0]]
                .map(|first| &table.headings[first])
                .map(|heading| Heading::of(heading.above).names_a_night());
            if nights.contains(&true)
                || between
                    .into_iter()
                    .any(|column| table.contents[column].names + table.contents[column].dates > 0)
            {
                return false;
            }
            let mut is_higher = other < place;
            let holds = table.holds(|row| {
                let margin = |(&own, &other): (&usize, &usize)| {
                    Some(
                        row.own(own).number()?
                            - row.own(other).number().filter(|&pins| pins > 0.0)?,
                    )
                };
                let margins: Vec<f64> =
                    family.iter().zip(&families[other]).filter_map(margin).collect();
                is_higher |= margins.first() > Some(&0.0);
                (margins.len() > 1)
                    .then(|| margins.iter().all(|&margin| margin == margins[0] && margin >= 0.0))
            });
            holds && is_higher
        })
}
