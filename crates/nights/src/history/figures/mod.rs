//! The statistics of the games that a filter lets through, under one set of rules.

mod averages;
mod feats;
mod results;
mod seasons;
mod spares;

use std::cmp::Reverse;

use serde::Serialize;

pub use self::averages::Finding;
use self::averages::{Average, Breakdown};
use self::feats::Feats;
use self::results::Results;
pub use self::seasons::SeasonKind;
pub use self::spares::Practice;
use self::spares::SpareKind;
use super::series::all_series;
use super::{Found, History, HistoryFilter};
use crate::night::Entry;
use pins_and_paws::bowling::{FRAMES, Game, Rules};
use pins_and_paws::calendar::Day;
use pins_and_paws::league::{Stats, Tally};

const MOST_POINTS: usize = 150;
/// How many points the running average of the trend looks back over.
const TREND_WINDOW: usize = 10;

/// What the statistics screen shows.
#[derive(Clone, Debug, PartialEq, Serialize, tsify::Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Figures {
    /// Each set of rules that has a finished game, commonest first.
    pub rule_sets: Vec<Rules>,
    /// The one that all the rest is about.
    pub rules: Rules,
    /// A game with only a total counts toward the number of games, the average and the high game.
    pub stats: Stats,
    /// How many of the games have their balls.
    pub games_with_balls: usize,
    pub feats: Feats,
    /// Best average first.
    pub bowlers: Vec<Average<String>>,
    /// The nights with no label have a line too.
    pub labels: Breakdown<String>,
    pub centres: Breakdown<String>,
    pub oils: Breakdown<String>,
    pub balls: Breakdown<String>,
    /// By the number of the game in its series.
    pub by_game: Breakdown<usize>,
    /// How many frames of a game are open.
    pub opens_a_game: Option<f64>,
    /// How many pins an open frame scores less than a spare.
    pub cost_of_open: Option<u8>,
    pub results: Results,
    /// Each way in which the games fall into several seasons.
    pub season_kinds: Vec<SeasonKind>,
    /// Oldest first.
    pub trend: Vec<TrendPoint>,
    /// How many games each point of the trend is the average of. The first may have fewer.
    pub games_a_point: usize,
    /// Leaves that are no split, by their number of pins.
    pub spare_kinds: Vec<SpareKind>,
    pub practice: Option<Practice>,
}

/// A game, or the average of a few in a row.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, tsify::Tsify)]
pub struct TrendPoint {
    /// The day of the last of them.
    pub date: Option<Day>,
    /// The score.
    pub score: u16,
    /// The average of this point and those just before it.
    pub running: u16,
}

impl History {
    /// Under `rules` if any game has them, and otherwise under the commonest.
    pub fn figures(&self, filter: &HistoryFilter, rules: Option<Rules>) -> Figures {
        let mut found = self.find_counted(filter);
        let rule_sets = rule_sets(&found);
        let rules = rules
            .filter(|rules| rule_sets.contains(rules))
            .or(rule_sets.first().copied())
            .unwrap_or_default();
        found.retain(|found| found.stored.night.rules() == rules);

        let scores: Vec<_> = found.iter().flat_map(dated_scores).collect();
        let games: Vec<_> = found.iter().flat_map(finished_cards).collect();
        let baker_frames = found.iter().flat_map(|found| found.baker_frames.iter().copied());
        let spare_kinds =
            spares::spare_kinds(games.iter().map(|game| game.throws()).chain(baker_frames));
        let (stats, series) = (stats_of(&found), all_series(&found));
        let games_a_point = scores.len().div_ceil(MOST_POINTS).max(1);
        let frames = stats.open_frames;
        Figures {
            games_with_balls: games.len(),
            feats: Feats::of(&series),
            bowlers: averages::by_bowler(&found),
            labels: averages::by(&found, |night, _| Some(night.label())),
            centres: averages::by(&found, |night, _| given(&night.details().centre)),
            oils: averages::by(&found, |night, _| given(&night.details().oil)),
            balls: averages::by(&found, |_, entry| given(&entry.ball)),
            opens_a_game: (frames.tries > 0)
                .then(|| f64::from(frames.made) * f64::from(FRAMES) / f64::from(frames.tries)),
            cost_of_open: spares::cost_of_open(&games),
            by_game: averages::by_game(&series),
            results: Results::of(&found),
            season_kinds: SeasonKind::that_part(&found),
            trend: trend(&scores, games_a_point),
            practice: spares::practice(&spare_kinds, &stats.leaves),
            rule_sets,
            rules,
            stats,
            games_a_point,
            spare_kinds,
        }
    }
}

fn given(text: &str) -> Option<&str> {
    Some(text).filter(|text| !text.is_empty())
}

pub(super) fn dated_scores(found: &Found) -> impl Iterator<Item = (Option<Day>, u16)> {
    found
        .games
        .iter()
        .filter_map(|game| Some((found.stored.night.date(), game.entry.final_score()?)))
}

fn finished_cards<'a>(found: &Found<'a>) -> impl Iterator<Item = &'a Game> {
    found
        .games
        .iter()
        .filter(|game| game.entry.final_score().is_some())
        .filter_map(|game| game.entry.game())
}

fn stats_of(found: &[Found]) -> Stats {
    let mut tally = Tally::default();
    for found in found {
        found.baker_frames.iter().for_each(|frame| tally.add_throws(frame));
        found.games.iter().for_each(|game| count(&mut tally, game.entry));
    }
    tally.stats()
}

/// Of a card that a substitute finished, the starter's frames count toward the rates.
pub(super) fn count(tally: &mut Tally, entry: &Entry) {
    match (entry.game(), entry.shared_from()) {
        (Some(game), Some(frame)) => {
            game.frames().take(usize::from(frame) - 1).for_each(|own| tally.add_throws(own));
        }
        (Some(game), None) => tally.add_game(game),
        (None, _) => entry.final_score().into_iter().for_each(|total| tally.add_total(total)),
    }
}

pub(super) fn rule_sets(found: &[Found]) -> Vec<Rules> {
    let mut counts: Vec<(usize, Rules)> = Vec::new();
    for Found { stored, games, baker_frames, .. } in found {
        let finished = games.iter().filter_map(|game| game.entry.final_score()).count()
            + baker_frames.len().div_ceil(10);
        match counts.iter_mut().find(|(_, rules)| *rules == stored.night.rules()) {
            Some((count, _)) => *count += finished,
            None => counts.push((finished, stored.night.rules())),
        }
    }
    counts.retain(|&(count, _)| count > 0);
    store::sort_by_key(&mut counts, |&(count, rules)| (Reverse(count), rules));
    counts.into_iter().map(|(_, rules)| rules).collect()
}

pub(super) fn trend(scores: &[(Option<Day>, u16)], games_a_point: usize) -> Vec<TrendPoint> {
    let average = |games: &[(Option<Day>, u16)]| {
        (games.iter().map(|&(_, score)| usize::from(score)).sum::<usize>() / games.len()) as u16
    };
    let mut end = 0;
    let point = |games: &[(Option<Day>, u16)]| {
        end += games.len();
        let running = average(&scores[end.saturating_sub(TREND_WINDOW * games_a_point)..end]);
        TrendPoint { date: scores[end - 1].0, score: average(games), running }
    };
    scores.rchunks(games_a_point).rev().map(point).collect()
}
