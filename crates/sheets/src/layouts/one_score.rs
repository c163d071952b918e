//! One game a row, under a heading such as `Score`.

use pins_and_paws::bowling::PERFECT_GAME;

use super::{Clues, Proof, Proposal};
use crate::ColumnRole::{Date, Handicap, Number, Series};
use crate::grid::Row;
use crate::headings::Meaning::{self, Count, Game, Score, Total};
use crate::headings::is_among;
use crate::rows::balls;

pub(super) fn propose(clues: &Clues) -> Option<Proposal> {
    let table = clues.table;
    let headed = |meaning: Meaning| {
        let is_open =
            |&column: &usize| clues.is_open(column) && table.headings[column].number.is_none();
        let mut columns: Vec<usize> = table.meaning(meaning).filter(is_open).collect();
        columns.sort_by_key(|&column| table.headings[column].rank);
        columns
    };
    // `Games` may stand over a list of totals.
    let lists =
        table.meaning(Count).filter(|&column| table.contents[column].numbers == 0).collect();
    let candidates = [headed(Score), headed(Game), lists, headed(Total)].concat();
    let fitting =
        || candidates.iter().copied().filter(|&column| table.contents[column].fits_scores());
    let is_plain = |column: usize| table.headings[column].meaning != Total;
    let Some(first) = fitting().next() else {
        // What is no score under such a heading is still reported, row by row.
        let score = candidates.iter().copied().find(|&column| is_plain(column))?;
        let contents = &table.contents[score];
        let has_games = contents.scores + contents.small > 0;
        let has_rival = table.contents.iter().any(|other| other.looks_like_scores());
        return (!has_rival).then(|| {
            clues.propose_totals(
                &[score],
                if has_games && contents.numbers - contents.zeros > 2 * contents.scores {
                    Proof::None
                } else {
                    Proof::Headings
                },
            )
        });
    };
    let handicap = clues.roles.iter().position(|&role| role == Handicap);
    let is_scratch = |&other: &usize| {
        let adds_up = |row: Row| {
            Some(
                row.own(other).number()?
                    + row.cell(handicap?).number().filter(|&pins| pins > 0.0)?
                    == row.own(first).number()?,
            )
        };
        table.holds(adds_up)
    };
    let score = fitting().take(8).find(is_scratch).unwrap_or(first);

    // `Total` or `Pins` may as well be a season's, unless the row is of one day or one game.
    let is_of_one_game = [Date, Number, Series].into_iter().any(|role| clues.has(role))
        && table.contents[score].looks_like_scores()
        && table.contents[score].highest <= PERFECT_GAME.into()
        && !(is_among("points pts", &table.headings[score].stem)
            && !clues.has(Date)
            && !clues.has(Number));
    let counts_games = table.meaning(Count).any(|count| table.contents[count].highest > 1);
    let cells: Vec<&str> = table.sample.iter().take(10).map(|row| row.own(score).text).collect();
    let is_proven = (is_plain(score) || is_of_one_game)
        && !counts_games
        && balls::running_total(&cells).is_none();
    Some(clues.propose_totals(&[score], if is_proven { Proof::Headings } else { Proof::None }))
}
