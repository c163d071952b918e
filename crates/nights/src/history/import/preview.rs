//! What the user is told before anything is stored.

use std::collections::HashSet;

use serde::Serialize;

use super::incoming::{Incoming, Series};
use crate::night::ImportedNight;
use pins_and_paws::calendar::Day;
use pins_and_paws::league::names::name_key;
use sheets::{ColumnRole, DateOrder, ProblemCause, RowCause, Sheet, read_day};

const SAMPLE_GAMES: usize = 5;
const MOST_LISTED: usize = 200;

/// What a sheet would add and correct.
#[derive(Clone, Debug, Default, Serialize, tsify::Tsify)]
#[serde(rename_all = "camelCase")]
pub struct ImportPreview {
    /// The sheet, with only its first few games.
    pub sheet: Sheet,
    /// How many games are added.
    pub new_games: usize,
    /// How many stored games change.
    pub corrected_games: usize,
    /// How many of the sheet's games change nothing.
    pub known_games: usize,
    /// How many rows name no bowler.
    pub nameless_games: usize,
    /// Whose those are taken to be. It may be empty.
    pub nameless_bowler: String,
    /// The bowlers that it names, as the history calls them, in order of appearance.
    pub bowlers: Vec<String>,
    /// Its earliest and latest day.
    pub span: Option<(Day, Day)>,
    /// The stored series that the sheet changes.
    pub corrected: SeriesList,
    /// Those in which a score that was entered here stands against the sheet's.
    pub kept: SeriesList,
    /// How many of the sheet's games are in nights that were deleted.
    pub deleted_games: usize,
    /// The imports of which the sheet has half or more but not all, so that it may be their corrected copy.
    pub resembles: Vec<String>,
    /// How many of their games it lacks.
    pub lacking_games: usize,
    /// How many games go with the imports that it replaces.
    pub removed_games: usize,
    /// A date that depends on the order, if the sheet shows one.
    pub date_example: Option<DateExample>,
}

#[derive(Clone, Debug, Default, Serialize, tsify::Tsify)]
pub struct SeriesList {
    pub count: usize,
    pub first: Vec<ChangedSeries>,
}

/// A series that the sheet and the history both have.
#[derive(Clone, Debug, Serialize, tsify::Tsify)]
pub struct ChangedSeries {
    /// Its place among the sheet's.
    pub series: usize,
    pub line: u32,
    /// The bowler or the Baker team. It may be empty.
    pub name: String,
    pub date: Option<Day>,
    pub stored: Vec<u16>,
    pub sheet: Vec<u16>,
}

#[derive(Clone, Debug, Serialize, tsify::Tsify)]
pub struct DateExample {
    /// As it is written.
    pub text: String,
    /// The day that it is under each order that can read it.
    pub days: Vec<(DateOrder, String)>,
}

impl SeriesList {
    pub(super) fn note(&mut self, series: impl FnOnce() -> ChangedSeries) {
        self.count += 1;
        self.first.extend((self.count <= MOST_LISTED).then(series));
    }
}

impl ChangedSeries {
    pub(super) fn new(index: usize, series: &Series, stored: &ImportedNight) -> Self {
        let Series { line, night, .. } = series;
        let (name, date) = (night.name.clone(), night.date);
        Self {
            series: index,
            line: *line,
            name,
            date,
            stored: stored.totals(),
            sheet: night.totals(),
        }
    }
}

impl ImportPreview {
    pub(super) fn of(incoming: &Incoming) -> Self {
        let (mut seen, series) = (HashSet::new(), || incoming.series.iter());
        let days = || series().filter_map(|series| series.night.date);
        let named = series().filter(|series| !series.is_nameless && !series.night.is_baker);
        let names =
            named.map(|series| &series.night.name).filter(|name| seen.insert(name_key(name)));
        Self {
            bowlers: names.cloned().collect(),
            nameless_games: series()
                .filter(|series| series.is_nameless)
                .map(|series| series.rows.len())
                .sum(),
            nameless_bowler: incoming.nameless.clone(),
            span: days().min().zip(days().max()),
            ..Self::default()
        }
    }

    /// Of a sheet that is not held against the history.
    pub fn of_sheet(sheet: Sheet) -> Self {
        Self { new_games: sheet.games.len(), ..Self::default() }.with_sheet(sheet)
    }

    pub(super) fn with_sheet(self, mut sheet: Sheet) -> Self {
        sheet.games.truncate(SAMPLE_GAMES);
        Self { date_example: date_example(&sheet), sheet, ..self }
    }
}

/// Of the dates in view, the one that has the most meanings.
fn date_example(sheet: &Sheet) -> Option<DateExample> {
    const MOST_TRIED: usize = 8;
    let unsettled = sheet.problems.iter().filter_map(|problem| match &problem.cause {
        ProblemCause::Row(RowCause::AmbiguousDates { text }) => Some(text),
        _ => None,
    });
    let shown = sheet.tables.iter().flat_map(|table| {
        let column = table.columns.iter().position(|column| column.role == ColumnRole::Date);
        table.sample.iter().filter_map(move |row| row.cells.get(column?))
    });
    let example = |text: &String| {
        let read = |&order: &DateOrder| Some((order, read_day(text, Some(order))?.to_string()));
        DateExample {
            text: text.clone(),
            days: sheet.date_orders.iter().filter_map(read).collect(),
        }
    };
    let meanings = |example: &DateExample| {
        example.days.iter().map(|(_, day)| day).collect::<HashSet<_>>().len()
    };
    let examples: Vec<_> = unsettled.chain(shown).take(MOST_TRIED).map(example).collect();
    examples.into_iter().rev().max_by_key(meanings).filter(|example| !example.days.is_empty())
}
