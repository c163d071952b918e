//! The history as a list of nights, and the names and labels to narrow it by.

use std::collections::HashMap;

use serde::Serialize;

use super::{Found, History, HistoryFilter};
use crate::night::{NightGame, Place, Play};
use pins_and_paws::bowling::{Ball, Rules};
use pins_and_paws::calendar::Day;

/// All that there is to choose from.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, tsify::Tsify)]
#[serde(rename_all = "camelCase")]
pub struct HistoryCatalogue {
    /// Each bowler under their latest spelling, in no order. A name may be empty.
    pub bowlers: Vec<String>,
    /// Each label likewise.
    pub labels: Vec<String>,
    /// The earliest day with a game.
    pub first_day: Option<Day>,
}

/// The newest of the nights that a filter lets through.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, tsify::Tsify)]
#[serde(rename_all = "camelCase")]
pub struct HistoryListing {
    /// Newest first.
    pub nights: Vec<ListedNight>,
    /// How many nights there are in all.
    pub night_count: usize,
    /// How many of their games were bowled to the end.
    pub finished_games: usize,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, tsify::Tsify)]
pub struct ListedNight {
    pub id: String,
    pub date: Option<Day>,
    pub label: String,
    pub rules: Rules,
    pub bowlers: Vec<ListedSeries>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, tsify::Tsify)]
pub struct ListedSeries {
    pub name: String,
    /// The team's place, if these games are a whole team's.
    pub team: Option<usize>,
    pub games: Vec<ListedGame>,
    /// The sum of the finished games, if there are several.
    pub total: Option<u32>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, tsify::Tsify)]
pub struct ListedGame {
    pub place: Place,
    pub state: GameState,
    pub score: u16,
    pub handicap: u16,
    pub balls: Option<Vec<Ball>>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, tsify::Tsify)]
#[serde(rename_all = "lowercase")]
pub enum GameState {
    Finished,
    Unfinished,
    Absent,
}

impl History {
    /// The bowlers and labels of all nights that hold a game.
    pub fn catalogue(&self) -> HistoryCatalogue {
        let found = self.find(&HistoryFilter::default());
        let (mut bowlers, mut labels) = (HashMap::new(), HashMap::new());
        for found in &found {
            bowlers.extend(found.by_bowler().map(|(key, games)| (key, games[0].name)));
            for game in &found.team_games {
                let (keys, night) = (&found.stored.bowler_keys, &found.stored.night);
                let names: Vec<_> = night.names().collect();
                let credited = night.credited_frames(game.place);
                bowlers.extend(credited.map(|(owner, _)| (keys[owner].as_str(), names[owner])));
            }
            labels.insert(found.stored.label_key.as_str(), found.stored.night.label());
        }
        let spellings =
            |by_key: HashMap<&str, &str>| by_key.into_values().map(str::to_owned).collect();
        let first_day = found.iter().find_map(|found| found.stored.night.date());
        HistoryCatalogue { bowlers: spellings(bowlers), labels: spellings(labels), first_day }
    }

    /// The newest `limit` nights.
    pub fn list(&self, filter: &HistoryFilter, limit: usize) -> HistoryListing {
        let found = self.find(filter);
        let games = found.iter().flat_map(|found| &found.games);
        HistoryListing {
            nights: found.iter().rev().take(limit).map(list_night).collect(),
            night_count: found.len(),
            finished_games: games.filter_map(|game| game.entry.final_score()).count(),
        }
    }
}

fn list_night(found: &Found) -> ListedNight {
    let night = &found.stored.night;
    let is_dated = night.date().is_some();
    let bowlers = found.by_bowler().map(|(_, games)| list_series(games, is_dated));
    let teams = found.team_games.chunk_by(|a, b| a.owner == b.owner);
    let teams =
        teams.map(|it| ListedSeries { team: Some(it[0].owner), ..list_series(it, is_dated) });
    ListedNight {
        id: found.stored.id.clone(),
        date: night.date(),
        label: night.label().to_owned(),
        rules: night.rules(),
        bowlers: bowlers.chain(teams).collect(),
    }
}

/// Games with no date were not bowled together, and make no series.
fn list_series(games: &[NightGame], is_dated: bool) -> ListedSeries {
    let finished = || games.iter().filter_map(|game| game.entry.final_score());
    ListedSeries {
        name: games[0].name.to_owned(),
        team: None,
        games: games.iter().map(list_game).collect(),
        total: (is_dated && finished().count() > 1).then(|| finished().map(u32::from).sum()),
    }
}

fn list_game(&NightGame { place, entry, .. }: &NightGame) -> ListedGame {
    let state = match entry.play {
        Play::Absent(_) => GameState::Absent,
        _ if entry.final_score().is_some() => GameState::Finished,
        _ => GameState::Unfinished,
    };
    let balls = entry.game().map(|game| game.balls().collect());
    ListedGame { place, state, score: entry.scratch(), handicap: entry.handicap, balls }
}
