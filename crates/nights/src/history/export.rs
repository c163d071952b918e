//! The history as a sheet.

use super::series::{SeriesGame, all_series};
use super::{Found, History, HistoryFilter};
use sheets::{SheetRow, write_sheet};

impl History {
    /// The finished games as CSV, oldest first, and then the Baker games. Each series has a number of its own.
    /// Short games are left out, since a sheet has no way to mark them.
    pub fn export(&self, filter: &HistoryFilter) -> String {
        let found = self.find_counted(filter);
        let all = all_series(&found);
        let mut ids = 1..;
        let mut rows = Vec::new();
        for series in &all {
            let id = if series.is_loose { None } else { ids.next() };
            rows.extend(series.games.iter().filter_map(|game| row(game, id)));
        }
        for Found { stored, team_games, .. } in &found {
            for games in team_games.chunk_by(|one, other| one.owner == other.owner) {
                let id = ids.next();
                rows.extend(games.iter().filter_map(|&game| {
                    baker_row(SeriesGame { stored, game, place: game.place.game }, id)
                }));
            }
        }
        write_sheet(rows)
    }
}

/// A team's typed total has no frames, and is left out.
fn baker_row(card: SeriesGame<'_>, series: Option<u32>) -> Option<SheetRow<'_>> {
    let night = &card.stored.night;
    let bowlers =
        night.credited_frames(card.game.place).map(|(bowler, _)| night.names().nth(bowler));
    let bowlers = bowlers.collect::<Option<Vec<_>>>()?.try_into().ok()?;
    Some(SheetRow { bowler: "", baker: Some((card.game.name, bowlers)), ..row(&card, series)? })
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
        // A sheet has no handicap below 0.
        handicap: entry.handicap.max(0).unsigned_abs(),
        game: entry.game(),
        rules: night.rules(),
        series,
        number: series.map(|_| place as u8 + 1),
        centre: &details.centre,
        lanes: &details.lanes,
        oil: &details.oil,
        ball: &entry.ball,
        note: &details.note,
        baker: None,
    })
}
