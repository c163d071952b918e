//! The statistics of the games that a filter lets through, under one set of rules.

use std::cmp::Reverse;
use std::collections::HashMap;

use serde::Serialize;

use super::{Found, History, HistoryFilter};
use crate::night::NightGame;
use pins_and_paws::bowling::{Mark, PINS, Rules, Throw};
use pins_and_paws::calendar::Day;
use pins_and_paws::league::{LeaveRate, Rate, Stats, Tally};

/// The games in a series, as leagues count their records.
const SERIES: usize = 3;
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
    /// The best three games in a row, by one bowler on one night.
    pub high_series: Option<u16>,
    /// Best average first.
    pub bowlers: Vec<BowlerFigures>,
    /// Oldest first.
    pub trend: Vec<TrendPoint>,
    /// How many games each point of the trend is the average of. The first may have fewer.
    pub games_a_point: usize,
    /// Leaves that are no split, by their number of pins.
    pub spare_kinds: Vec<SpareKind>,
    /// The recorded leave that was missed most often. A split is hardly worth practice.
    pub practise_leave: Option<LeaveRate>,
    /// The kind of spare that was missed most often.
    pub practise_kind: Option<SpareKind>,
}

/// One line of the standings.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, tsify::Tsify)]
pub struct BowlerFigures {
    /// Their latest spelling.
    pub name: String,
    /// How many games they finished.
    pub games: u32,
    /// Their average.
    pub average: u16,
    /// Their best game.
    pub high: u16,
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

/// Spares tried at this many pins.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, tsify::Tsify)]
#[serde(rename_all = "camelCase")]
pub struct SpareKind {
    /// How many pins stood.
    pub pins: u8,
    /// Whether larger leaves count here too.
    pub or_more: bool,
    /// How often they were cleared.
    pub rate: Rate,
}

impl History {
    /// Under `rules` if any game has them, and otherwise under the commonest.
    pub fn figures(&self, filter: &HistoryFilter, rules: Option<Rules>) -> Figures {
        let mut found = self.find(filter);
        let rule_sets = rule_sets(&found);
        let rules = rules
            .filter(|rules| rule_sets.contains(rules))
            .or(rule_sets.first().copied())
            .unwrap_or_default();
        found.retain(|found| found.stored.night.rules() == rules);

        let (mut tally, mut scores, mut games_with_balls) = (Tally::default(), Vec::new(), 0);
        let mut kinds =
            [1, 2, 3, 4].map(|pins| SpareKind { pins, or_more: pins == 4, rate: Rate::default() });
        for found in &found {
            for frame in &found.baker_frames {
                tally.add_throws(frame);
                count_spares(frame, &mut kinds);
            }
            for NightGame { entry, .. } in &found.games {
                let Some(score) = entry.final_score() else { continue };
                scores.push((found.stored.night.date(), score));
                if let Some(game) = entry.game() {
                    tally.add_game(game);
                    count_spares(game.throws(), &mut kinds);
                    games_with_balls += 1;
                } else {
                    tally.add_total(score);
                }
            }
        }
        let stats = tally.stats();
        let games_a_point = scores.len().div_ceil(MOST_POINTS).max(1);
        let missed_leaves =
            stats.leaves.iter().filter(|leave| !leave.split && leave.made < leave.tries);
        let missed_kinds = kinds.iter().filter(|kind| kind.rate.made < kind.rate.tries);
        Figures {
            practise_leave: missed_leaves
                .min_by_key(|leave| Reverse(leave.tries - leave.made))
                .copied(),
            practise_kind: missed_kinds
                .min_by_key(|kind| Reverse(kind.rate.tries - kind.rate.made))
                .copied(),
            high_series: found.iter().filter_map(high_series).max(),
            bowlers: standings(&found),
            trend: trend(&scores, games_a_point),
            spare_kinds: kinds.to_vec(),
            rule_sets,
            rules,
            stats,
            games_with_balls,
            games_a_point,
        }
    }
}

fn rule_sets(found: &[Found]) -> Vec<Rules> {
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
    counts.sort_unstable_by_key(|&(count, rules)| (Reverse(count), rules));
    counts.into_iter().map(|(_, rules)| rules).collect()
}

fn count_spares(throws: &[Throw], kinds: &mut [SpareKind]) {
    for pair in throws.windows(2).filter(|pair| !pair[1].opens_rack && !pair[0].split) {
        let standing = usize::from(PINS - pair[0].pins);
        kinds[standing.min(kinds.len()) - 1].rate.count(pair[1].mark == Mark::Spare);
    }
}

fn high_series(found: &Found) -> Option<u16> {
    found.stored.night.date()?;
    let runs = found.by_bowler().flat_map(|(_, games)| games.windows(SERIES));
    runs.filter_map(|run| run.iter().map(|game| game.entry.final_score()).sum()).max()
}

fn standings(found: &[Found]) -> Vec<BowlerFigures> {
    let mut tallies: HashMap<&str, (&str, Tally)> = HashMap::new();
    for (key, games) in found.iter().flat_map(Found::by_bowler) {
        let (name, tally) = tallies.entry(key).or_default();
        *name = games[0].name;
        for score in games.iter().filter_map(|game| game.entry.final_score()) {
            tally.add_total(score);
        }
    }
    let line = |(name, tally): (&str, Tally)| {
        let Stats { games, average, high, .. } = tally.stats();
        Some(BowlerFigures { name: name.to_owned(), games, average: average?, high: high? })
    };
    let mut bowlers: Vec<_> = tallies.into_values().filter_map(line).collect();
    bowlers.sort_unstable_by(|a, b| (b.average, &a.name).cmp(&(a.average, &b.name)));
    bowlers
}

fn trend(scores: &[(Option<Day>, u16)], games_a_point: usize) -> Vec<TrendPoint> {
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
