//! How one bowler is doing, for the home screen.

use std::collections::HashMap;

use serde::Serialize;

use super::figures::{dated_scores, rule_sets, trend};
use super::{Found, History, HistoryFilter};
use pins_and_paws::calendar::Day;
use pins_and_paws::league::names::name_key;

/// Three nights' games.
const RECENT_GAMES: usize = 9;
/// Of those who have always bowled together so often, the first listed is taken for the owner.
const REGULAR_NIGHTS: usize = 3;
const TREND_GAMES: usize = 40;

/// Under the rules that most of their games have.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, tsify::Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Form {
    pub name: String,
    pub games: usize,
    pub average: u16,
    /// How many games `change` is about.
    pub recent_games: usize,
    /// How far the latest games' average is above that of the ones before, once those are as many.
    pub change: Option<i32>,
    /// The running average after each of the latest games.
    pub trend: Vec<u16>,
    pub last: LastSeries,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, tsify::Tsify)]
pub struct LastSeries {
    /// None for scores that were typed in a league.
    pub night: Option<String>,
    pub date: Option<Day>,
    pub label: String,
    pub scores: Vec<u16>,
    pub total: u32,
}

impl History {
    /// That of `me`, if they have a finished game, and otherwise of whoever has bowled the most nights.
    pub fn form(&self, me: Option<&str>) -> Option<Form> {
        let all = self.find_counted(&HistoryFilter::default());
        let mut nights = HashMap::<&str, (usize, usize)>::new();
        for (order, key) in all.iter().rev().flat_map(finishers).enumerate() {
            nights.entry(key).or_insert((0, usize::MAX - order)).0 += 1;
        }
        let (usual, &(most, _)) = nights.iter().max_by_key(|&(_, count)| count)?;
        let is_clear = most >= REGULAR_NIGHTS
            || nights.values().filter(|&&(count, _)| count == most).count() == 1;
        let me = me.map(name_key).filter(|key| nights.contains_key(key.as_str()));
        let key = me.or(is_clear.then(|| usual.to_string()))?;

        let mut found =
            self.find_counted(&HistoryFilter { bowler: Some(key), ..HistoryFilter::default() });
        found.retain(|found| finishers(found).next().is_some());
        let rules = *rule_sets(&found).first()?;
        let latest = found.last()?;
        let scores: Vec<_> = dated_scores(latest).map(|(_, score)| score).collect();
        let last = LastSeries {
            night: latest.stored.league.is_none().then(|| latest.stored.id.clone()),
            date: latest.stored.night.date(),
            label: latest.stored.night.label().to_owned(),
            total: scores.iter().copied().map(u32::from).sum(),
            scores,
        };
        let name = latest.games[0].name.to_owned();
        found.retain(|found| found.stored.night.rules() == rules);
        let scores: Vec<_> = found.iter().flat_map(dated_scores).collect();
        let average = |games: &[(_, u16)]| {
            games
                .iter()
                .map(|&(_, score)| i32::from(score))
                .sum::<i32>()
                .checked_div(games.len() as i32)
        };
        let (earlier, recent) = scores.split_at(scores.len().saturating_sub(RECENT_GAMES));
        let running = trend(&scores, 1).into_iter().map(|point| point.running);
        Some(Form {
            name,
            games: scores.len(),
            average: average(&scores)? as u16,
            recent_games: RECENT_GAMES,
            change: average(earlier)
                .filter(|_| earlier.len() >= RECENT_GAMES)
                .zip(average(recent))
                .map(|(before, now)| now - before),
            trend: running.skip(scores.len().saturating_sub(TREND_GAMES)).collect(),
            last,
        })
    }
}

/// Those with a finished game. In company, a bowler with no name is nobody.
fn finishers<'a>(found: &'a Found) -> impl Iterator<Item = &'a str> {
    let theirs = found.by_bowler().filter(|(key, games)| {
        (found.stored.bowler_keys.len() == 1 || !key.is_empty())
            && games.iter().any(|game| game.entry.final_score().is_some())
    });
    theirs.map(|(key, _)| key)
}
