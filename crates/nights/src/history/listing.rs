//! The history as a list of nights.

use std::collections::HashMap;

use serde::Serialize;

use super::series::{Series, all_series};
use super::{Found, History, HistoryFilter, LeagueWeek};
use crate::night::{NightDetails, NightGame, Place, Play};
use pins_and_paws::bowling::{Ball, Rules};
use pins_and_paws::calendar::Day;

/// The newest of the nights that a filter lets through.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, tsify::Tsify)]
#[serde(rename_all = "camelCase")]
pub struct HistoryListing {
    /// Newest first.
    pub nights: Vec<ListedNight>,
    /// How many nights there are in all.
    pub night_count: usize,
    /// How many of their games were bowled to the end of a tenth frame.
    pub finished_games: usize,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, tsify::Tsify)]
pub struct ListedNight {
    pub id: String,
    pub date: Option<Day>,
    pub label: String,
    pub details: NightDetails,
    pub rules: Rules,
    pub bowlers: Vec<ListedSeries>,
    /// For scores that were typed in a league, and are changed there.
    pub league: Option<LeagueWeek>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, tsify::Tsify)]
#[serde(rename_all = "camelCase")]
pub struct ListedSeries {
    pub name: String,
    /// The team's place, if these games are a whole team's.
    pub team: Option<usize>,
    pub games: Vec<ListedGame>,
    /// The sum of the finished games, if there are several and no choice of ball hides any.
    pub total: Option<u32>,
    /// Whether the series, and its total, go on in another night.
    pub is_part: bool,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, tsify::Tsify)]
pub struct ListedGame {
    pub place: Place,
    pub state: GameState,
    pub score: u16,
    pub handicap: i16,
    pub balls: Option<Vec<Ball>>,
    /// The name of the ball; none for a score that was not bowled.
    pub ball: Option<String>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, tsify::Tsify)]
#[serde(rename_all = "lowercase")]
pub enum GameState {
    Finished,
    Unfinished,
    /// The bowler left before its end.
    Left,
    Absent,
}

impl History {
    /// The newest `limit` nights.
    pub fn list(&self, filter: &HistoryFilter, limit: usize) -> HistoryListing {
        let found = self.find(filter);
        let games = found.iter().filter(|found| found.counts()).flat_map(|found| &found.games);
        let nights = list_nights(&found, limit, filter.ball.is_none());
        HistoryListing {
            nights,
            night_count: found.len(),
            finished_games: games.filter_map(|game| game.entry.final_score()).count(),
        }
    }
}

fn list_nights(found: &[Found], limit: usize, with_totals: bool) -> Vec<ListedNight> {
    let listed = &found[found.len().saturating_sub(limit)..];
    let Some(oldest) = listed.first() else { return Vec::new() };
    // A series may have begun in an earlier night of the same day.
    let days = &found
        [found.partition_point(|other| other.stored.night.date() < oldest.stored.night.date())..];
    let mut rows = HashMap::<&str, Vec<ListedSeries>>::new();
    for series in all_series(days) {
        for (id, row) in list_series(&series, with_totals) {
            rows.entry(id).or_default().push(row);
        }
    }
    let list_night = |Found { stored, team_games, .. }: &Found| {
        let mut bowlers = rows.remove(stored.id.as_str()).unwrap_or_default();
        let teams = team_games.chunk_by(|a, b| a.owner == b.owner);
        bowlers.extend(teams.map(|games| list_team(games, with_totals)));
        ListedNight {
            id: stored.id.clone(),
            date: stored.night.date(),
            label: stored.night.label().to_owned(),
            details: stored.night.details().clone(),
            rules: stored.night.rules(),
            bowlers,
            league: stored.league.clone(),
        }
    };
    listed.iter().rev().map(list_night).collect()
}

/// A row for each night that holds some of its games, with that night's id.
fn list_series<'a>(series: &Series<'a>, with_total: bool) -> Vec<(&'a str, ListedSeries)> {
    let mut ids: Vec<_> = series.games.iter().map(|member| member.stored.id.as_str()).collect();
    store::sort_by_key(&mut ids, |&id| id);
    ids.dedup();
    let row = |&id| {
        let games = series.games.iter().filter(|member| member.stored.id == id);
        let row = ListedSeries {
            name: series.games[0].game.name.to_owned(),
            team: None,
            games: games.map(|member| list_game(&member.game)).collect(),
            total: total(series.scores().map(|(_, score)| score)).filter(|_| with_total),
            is_part: ids.len() > 1,
        };
        (id, row)
    };
    ids.iter().map(row).collect()
}

fn list_team(games: &[NightGame], with_total: bool) -> ListedSeries {
    ListedSeries {
        name: games[0].name.to_owned(),
        team: Some(games[0].owner),
        games: games.iter().map(list_game).collect(),
        total: total(games.iter().filter_map(|game| game.entry.final_score()))
            .filter(|_| with_total),
        is_part: false,
    }
}

fn total(scores: impl Iterator<Item = u16>) -> Option<u32> {
    let (count, sum) =
        scores.fold((0, 0), |(count, sum), score| (count + 1, sum + u32::from(score)));
    (count > 1).then_some(sum)
}

fn list_game(&NightGame { place, entry, .. }: &NightGame) -> ListedGame {
    let state = match entry.play {
        Play::Absent(_) => GameState::Absent,
        Play::Dropped(_) => GameState::Left,
        _ if entry.shared_from().is_some() => GameState::Left,
        _ if entry.final_score().is_some() => GameState::Finished,
        _ => GameState::Unfinished,
    };
    let balls = entry.game().map(|game| game.balls().collect());
    let ball = entry.takes_ball().then(|| entry.ball.clone());
    ListedGame { place, state, score: entry.scratch(), handicap: entry.handicap, balls, ball }
}
