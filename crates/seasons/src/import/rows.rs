//! What a season needs of a sheet. It is made beside the sheet reader, and crosses to the season's module.

use pins_and_paws::league::season::Team;
use serde::{Deserialize, Serialize};
use sheets::SheetGame;

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct LeagueRows {
    pub(super) games: Vec<LeagueRow>,
    /// The teams of a sheet that has no games.
    pub(super) roster: Vec<Team>,
}

/// One game. What the sheet does not say is empty.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct LeagueRow {
    pub line: u32,
    pub date: String,
    pub week: String,
    pub team: String,
    pub opponent: String,
    pub bowler: String,
    pub lanes: String,
    /// From 1, or 0.
    pub number: u8,
    pub total: u16,
    /// The entering average.
    pub average: Option<u16>,
}

impl LeagueRows {
    /// A Baker game is no bowler's, and is left out.
    pub fn of(games: &[SheetGame], roster: Vec<Team>) -> Self {
        let text = |text: &Option<String>| text.clone().unwrap_or_default();
        let row = |game: &SheetGame| LeagueRow {
            line: game.line,
            date: text(&game.date),
            week: text(&game.week),
            team: text(&game.team),
            opponent: text(&game.opponent),
            // Names are published, so an address beside one is dropped.
            bowler: text(&game.bowler)
                .split(' ')
                .filter(|word| !word.contains('@'))
                .collect::<Vec<_>>()
                .join(" "),
            lanes: text(&game.lanes),
            number: game.number.unwrap_or(0),
            total: game.total,
            average: game.average.filter(|&average| average > 0),
        };
        Self { games: games.iter().filter(|game| game.baker.is_none()).map(row).collect(), roster }
    }
}
