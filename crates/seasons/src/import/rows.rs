//! What a season needs of a sheet. It is made beside the sheet reader, and crosses to the season's module.

use pins_and_paws::league::{ColumnRole, Sheet, SheetGame};
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, Serialize, Deserialize, tsify::Tsify)]
#[serde(deny_unknown_fields)]
pub struct LeagueRows(pub(super) Vec<LeagueRow>);

/// One game. What the sheet does not say is empty.
#[derive(Clone, Debug, Serialize, Deserialize, tsify::Tsify)]
#[serde(deny_unknown_fields)]
pub(super) struct LeagueRow {
    pub line: u32,
    pub date: String,
    pub week: String,
    pub team: String,
    pub bowler: String,
    pub lanes: String,
    /// From 1, or 0.
    pub number: u8,
    pub total: u16,
}

impl LeagueRows {
    /// The table and the column of each that numbers the weeks. The reader keeps no such cell's
    /// text, so the sheet is read again with these taken for notes.
    pub fn week_columns(sheet: &Sheet) -> Vec<(usize, usize)> {
        let tables = sheet.tables.iter().enumerate();
        let weeks = tables.filter_map(|(table, layout)| {
            Some((
                table,
                layout.columns.iter().position(|column| column.role == ColumnRole::Series)?,
            ))
        });
        weeks.collect()
    }

    /// `as_notes` is that second reading.
    pub fn of(sheet: &Sheet, as_notes: Option<&Sheet>) -> Self {
        let text = |text: &Option<String>| text.clone().unwrap_or_default();
        let noted = |game: &SheetGame| {
            let games = &as_notes?.games;
            let same_row = games.get(games.partition_point(|other| other.line < game.line));
            same_row.filter(|other| other.line == game.line)?.note.clone()
        };
        // Under a heading for each week, one series has everybody's games.
        let first = sheet.games.first();
        let is_shared = |other: &SheetGame| {
            first.is_some_and(|one| one.series == other.series && one.bowler != other.bowler)
        };
        let are_weeks = sheet.games.iter().any(is_shared);
        let row = |game: &SheetGame| LeagueRow {
            line: game.line,
            date: text(&game.date),
            week: text(
                &noted(game).or(game.series.filter(|_| are_weeks).map(|series| series.to_string())),
            ),
            team: text(&game.team),
            bowler: text(&game.bowler),
            lanes: text(&game.lanes),
            number: game.number.unwrap_or(0),
            total: game.total,
        };
        Self(sheet.games.iter().map(row).collect())
    }
}
