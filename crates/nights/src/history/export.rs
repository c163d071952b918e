//! The history as a sheet.

use super::series::{SeriesGame, all_series};
use super::{History, HistoryFilter};
use pins_and_paws::league::sheet::{SheetRow, write_sheet};

impl History {
    /// The finished games as CSV, oldest first. Each series has a number of its own.
    pub fn export(&self, filter: &HistoryFilter) -> String {
        let found = self.find(filter);
        let all = all_series(&found);
        let mut ids = 1..;
        write_sheet(all.iter().flat_map(|series| {
            let id = if series.is_loose { None } else { ids.next() };
            series.games.iter().filter_map(move |game| row(game, id))
        }))
    }
}

fn row<'a>(
    &SeriesGame { stored, game, place }: &SeriesGame<'a>,
    series: Option<u32>,
) -> Option<SheetRow<'a>> {
    let (night, details, entry) = (&stored.night, stored.night.details(), game.entry);
    Some(SheetRow {
        bowler: game.name,
        date: night.date(),
        label: night.label(),
        score: entry.final_score()?,
        handicap: entry.handicap,
        game: entry.game(),
        rules: night.rules(),
        series,
        number: series.map(|_| place as u8 + 1),
        centre: &details.centre,
        lanes: &details.lanes,
        oil: &details.oil,
        ball: &entry.ball,
        note: &details.note,
    })
}
