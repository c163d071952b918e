//! Enough of a record to know it by, in the bin or in a conflict.

use matches::saved::SavedMatch;
use nights::night::{NightGame, PlayState};
use pins_and_paws::calendar::Day;
use pins_and_paws::jungle::Seat;
use serde::Serialize;

use crate::Content;

#[derive(Debug, Serialize, tsify::Tsify)]
#[serde(tag = "kind", rename_all = "lowercase")]
pub enum Summary {
    Night { date: Option<Day>, label: String, games: Vec<SummedGame> },
    Match { saved: Box<SavedMatch>, finished: bool, winner: Option<Seat> },
    Season { name: String, teams: usize, weeks: usize },
    Tournament { name: String, entrants: usize },
}

#[derive(Debug, Serialize, tsify::Tsify)]
pub struct SummedGame {
    bowler: String,
    score: u16,
    state: PlayState,
}

impl Content {
    pub fn summary(&self) -> Option<Summary> {
        Some(match self {
            Self::Night(night) => {
                let sum_up = |NightGame { name, entry, .. }: NightGame| SummedGame {
                    bowler: name.to_owned(),
                    score: entry.scratch(),
                    state: entry.state(),
                };
                let games = night.games().chain(night.team_games()).map(sum_up).collect();
                Summary::Night { date: night.date(), label: night.label().to_owned(), games }
            }
            Self::Match(table) => Summary::Match {
                saved: table.saved().clone().into(),
                finished: table.is_finished(),
                winner: table.winner(),
            },
            Self::Season(saved) => {
                let season = saved.season();
                Summary::Season {
                    name: season.name.clone(),
                    teams: season.teams.len(),
                    weeks: season.weeks.len(),
                }
            }
            Self::Tournament(saved) => Summary::Tournament {
                name: saved.name().to_owned(),
                entrants: saved.entrant_count(),
            },
            Self::Puzzles(_) => return None,
        })
    }
}
