//! The average of each bowler, each ball and each game of the series.

use std::collections::HashMap;
use std::hash::Hash;

use serde::Serialize;

use crate::history::Found;
use crate::history::series::Series;
use pins_and_paws::league::names::name_key;
use pins_and_paws::league::{Stats, Tally};

/// Some finished games that have one thing in common.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, tsify::Tsify)]
pub struct Average<Of> {
    /// That thing. A name has its latest spelling.
    pub of: Of,
    pub games: u32,
    pub average: u16,
    pub high: u16,
}

/// Best first.
pub(super) fn by_bowler(found: &[Found]) -> Vec<Average<String>> {
    ranked(found.iter().flat_map(Found::by_bowler).flat_map(|(key, games)| {
        games.iter().filter_map(move |game| Some((key, game.name, game.entry.final_score()?)))
    }))
}

/// Best first, without the games whose ball is not known.
pub(super) fn by_ball(found: &[Found]) -> Vec<Average<String>> {
    let entries = found.iter().flat_map(|found| &found.games).map(|game| game.entry);
    let known = entries.filter(|entry| !entry.ball.is_empty());
    ranked(
        known.filter_map(|game| {
            Some((name_key(&game.ball), game.ball.as_str(), game.final_score()?))
        }),
    )
}

/// By its number, from 1.
pub(super) fn by_game(all: &[Series]) -> Vec<Average<usize>> {
    let scores = all.iter().flat_map(Series::scores);
    let mut lines = averages(scores.map(|(place, score)| (place, place + 1, score)));
    store::sort_by_key(&mut lines, |line| line.of);
    lines
}

fn ranked<'a, Key: Eq + Hash>(
    scores: impl Iterator<Item = (Key, &'a str, u16)>,
) -> Vec<Average<String>> {
    let mut lines: Vec<Average<String>> = averages(scores);
    store::sort_by_key(&mut lines, |line| (std::cmp::Reverse(line.average), line.of.clone()));
    lines
}

fn averages<Key: Eq + Hash, Name: Copy + Default + Into<Of>, Of>(
    scores: impl Iterator<Item = (Key, Name, u16)>,
) -> Vec<Average<Of>> {
    let mut tallies: HashMap<Key, (Name, Tally)> = HashMap::new();
    for (key, name, score) in scores {
        let (latest, tally) = tallies.entry(key).or_default();
        *latest = name;
        tally.add_total(score);
    }
    let line = |(name, tally): (Name, Tally)| {
        let Stats { games, average, high, .. } = tally.stats();
        Some(Average { of: name.into(), games, average: average?, high: high? })
    };
    tallies.into_values().filter_map(line).collect()
}
