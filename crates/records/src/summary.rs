//! Enough of a record to tell it from another, in the bin or in a conflict.

use matches::saved::SavedMatch;
use nights::night::{NightGame, Play};
use pins_and_paws::bowling::Rules;
use pins_and_paws::calendar::Day;
use pins_and_paws::jungle::Seat;
use serde::Serialize;

use crate::Record;

#[derive(Debug, Serialize, tsify::Tsify)]
#[serde(tag = "kind", rename_all = "lowercase")]
pub enum Summary {
    Night { date: Option<Day>, label: String, rules: Rules, games: Vec<SummedGame> },
    Match { saved: SavedMatch, finished: bool, winner: Option<Seat> },
}

#[derive(Debug, Serialize, tsify::Tsify)]
pub struct SummedGame {
    bowler: String,
    team: Option<String>,
    /// Its place in the series.
    game: usize,
    score: u16,
    handicap: u16,
    finished: bool,
    absent: bool,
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
                    finished: entry.final_score().is_some(),
                    absent: matches!(entry.play, Play::Absent(_)),
                    marks: entry.game().map(ToString::to_string),
                };
                let (date, label, rules) = (night.date(), night.label().to_owned(), night.rules());
                let games = night.games().chain(night.team_games()).map(sum_up).collect();
                Summary::Night { date, label, rules, games }
            }
            Self::Match(table) => Summary::Match {
                saved: table.saved().clone(),
                finished: table.is_finished(),
                winner: table.winner(),
            },
        }
    }
}
