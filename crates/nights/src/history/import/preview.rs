//! What the user is told before anything is stored.

use std::collections::{BTreeSet, HashSet};

use serde::Serialize;

use super::Decision;
use super::held::{Held, Run};
use super::incoming::Incoming;
use super::matching::Links;
use super::plan::{Change, Finding, Plan};
use pins_and_paws::calendar::Day;
use pins_and_paws::league::sheet::csv_field;
use pins_and_paws::league::sheet::{ColumnRole, DateOrder, ProblemCause, RowCause};
use pins_and_paws::league::{Sheet, SheetOptions, read_sheet};

const SAMPLE_GAMES: usize = 5;

/// What a sheet would add and mend.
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
    /// The series that the sheet has changed.
    pub corrected: SeriesList,
    /// Those that differ from the history, where it is not known which is right.
    pub differing: SeriesList,
    /// Those that the history has.
    pub known: SeriesList,
    /// Stored games that stay, though the sheet has their bowler's day or series without them.
    pub unmatched: Vec<StoredGames>,
    /// A date that depends on the order, if the sheet shows one.
    pub date_example: Option<DateExample>,
}

#[derive(Clone, Debug, Default, Serialize, tsify::Tsify)]
pub struct SeriesList {
    /// How many series there are.
    pub count: usize,
    /// The first of them.
    pub first: Vec<FoundSeries>,
}

/// A series of the sheet that the history has, wholly or in part.
#[derive(Clone, Debug, Serialize, tsify::Tsify)]
pub struct FoundSeries {
    /// What a decision knows it by.
    pub series: usize,
    /// The line of its first game.
    pub line: u32,
    /// The bowler or the Baker team. It may be empty.
    pub name: String,
    pub date: Option<Day>,
    pub scores: Vec<u16>,
    pub changes: Vec<Change>,
    pub decision: Decision,
}

/// Some games of one bowler's night.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, tsify::Tsify)]
pub struct StoredGames {
    pub name: String,
    pub date: Option<Day>,
    pub scores: Vec<u16>,
}

#[derive(Clone, Debug, Serialize, tsify::Tsify)]
pub struct DateExample {
    /// As it is written.
    pub text: String,
    /// The day that it is under each order that can read it.
    pub days: Vec<(DateOrder, String)>,
}

impl ImportPreview {
    pub(super) fn of(incoming: &Incoming) -> Self {
        let days = || incoming.series.iter().filter_map(|series| series.date);
        let (mut seen, series) = (HashSet::new(), || incoming.series.iter());
        let named = series().filter(|it| !it.is_nameless() && !it.is_baker && seen.insert(it.who));
        Self {
            bowlers: named.map(|series| series.name.clone()).collect(),
            nameless_games: series().filter(|it| it.is_nameless()).map(|it| it.rows.len()).sum(),
            nameless_bowler: incoming.nameless.clone(),
            span: days().min().zip(days().max()),
            ..Self::default()
        }
    }

    pub(super) fn note(&mut self, plan: &Plan, finding: Finding, decision: Decision, most: usize) {
        let is_carried_out = matches!(decision, Decision::Usual | Decision::Sheet);
        for step in &plan.steps {
            let is_mended = step.moves || !step.taken.is_empty() || !plan.taken.is_empty();
            *match decision {
                Decision::Add => &mut self.new_games,
                Decision::Stored => &mut self.known_games,
                _ if step.slot.is_none() => &mut self.new_games,
                _ if is_mended => &mut self.corrected_games,
                _ => &mut self.known_games,
            } += 1;
        }
        let list = match finding {
            Finding::New => return,
            Finding::Mended => &mut self.corrected,
            Finding::Differing => &mut self.differing,
            Finding::Known => &mut self.known,
        };
        list.count += 1;
        if list.first.len() < most {
            let rows = || plan.series.rows.iter().map(|&row| &plan.incoming.rows[row]);
            let change = |it: &Change| Change { made: it.made && is_carried_out, ..it.clone() };
            list.first.push(FoundSeries {
                series: plan.index,
                line: rows().map(|row| row.game.line).min().unwrap_or_default(),
                name: plan.series.name.clone(),
                date: plan.series.date,
                scores: rows().map(|row| row.score.total).collect(),
                changes: plan.changes.iter().map(change).collect(),
                decision,
            });
        }
    }

    pub(super) fn note_unmatched(
        &mut self,
        incoming: &Incoming,
        held: &Held,
        links: &Links,
        most: usize,
    ) {
        let mut runs = BTreeSet::new();
        // One series of each bowler's day is enough, and keeps the time linear.
        let mut days = HashSet::new();
        for series in &incoming.series {
            runs.extend(links.runs_of(series, held).into_iter().map(|(run, _)| run));
            if days.insert((series.who, series.date)) {
                let same_day = held.runs_on_day_of(series).into_iter().flatten();
                runs.extend(
                    same_day.filter(|&&run| !held.has_other_label(&held.runs[run], series)),
                );
            }
        }
        let games = |run: &Run| {
            let free = run.slots.clone().filter(|&slot| links.row(slot).is_none());
            let scores: Vec<u16> = free.map(|slot| held.slots[slot].score.total).collect();
            let name = held.name_of(run).to_owned();
            (!scores.is_empty()).then_some(StoredGames { name, date: run.date, scores })
        };
        self.unmatched =
            runs.into_iter().filter_map(|run| games(&held.runs[run])).take(most).collect();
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
        let read = |&order: &DateOrder| Some((order, day_under(text, order)?));
        DateExample {
            text: text.clone(),
            days: sheet.date_orders.iter().filter_map(read).collect(),
        }
    };
    let meanings = |it: &DateExample| it.days.iter().map(|it| &it.1).collect::<HashSet<_>>().len();
    let examples: Vec<_> = unsettled.chain(shown).take(MOST_TRIED).map(example).collect();
    examples.into_iter().rev().max_by_key(meanings).filter(|it| !it.days.is_empty())
}

fn day_under(text: &str, order: DateOrder) -> Option<String> {
    let mut options = SheetOptions::default();
    options.date_order = Some(order);
    let file = format!("Date,Score\n{},150", csv_field(text));
    read_sheet(file, &options).ok()?.games.pop()?.date
}
