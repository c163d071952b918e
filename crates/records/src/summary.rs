//! Enough of a record to tell it from another, in the bin or in a conflict.

use matches::saved::SavedMatch;
use nights::night::{NightDetails, NightGame, PlayState};
use pins_and_paws::bowling::Rules;
use pins_and_paws::calendar::Day;
use pins_and_paws::jungle::Seat;
use seasons::SavedSeason;
use serde::Serialize;

use crate::Record;

#[derive(Debug, Serialize, tsify::Tsify)]
#[serde(tag = "kind", rename_all = "lowercase")]
pub enum Summary {
    Night {
        date: Option<Day>,
        label: String,
        details: NightDetails,
        rules: Rules,
        games: Vec<SummedGame>,
    },
    Match {
        saved: SavedMatch,
        finished: bool,
        winner: Option<Seat>,
    },
    Season {
        saved: SavedSeason,
    },
}

#[derive(Debug, Serialize, tsify::Tsify)]
pub struct SummedGame {
    bowler: String,
    team: Option<String>,
    /// Its place in the series.
    game: usize,
    score: u16,
    handicap: u16,
    state: PlayState,
    ball: String,
    marks: Option<String>,
}

impl Record {
    pub fn summary(&self) -> Summary {
        match self {
            Self::Night(night) => {
                let sum_up = |NightGame { place, name, entry, .. }: NightGame| SummedGame {
                    bowler: name.to_owned(),
                    team: night.team_of(place).map(str::to_owned),
                    game: place.game,
                    score: entry.scratch(),
                    handicap: entry.handicap,
                    state: entry.state(),
                    ball: entry.ball.clone(),
                    marks: entry.game().map(ToString::to_string),
                };
                let (date, label, rules) = (night.date(), night.label().to_owned(), night.rules());
                let games = night.games().chain(night.team_games()).map(sum_up).collect();
                Summary::Night { date, label, details: night.details().clone(), rules, games }
            }
            Self::Match(table) => Summary::Match {
                saved: table.saved().clone(),
                finished: table.is_finished(),
                winner: table.winner(),
            },
            Self::Season(saved) => Summary::Season { saved: (**saved).clone() },
        }
    }
}
