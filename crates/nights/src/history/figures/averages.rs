//! The average of each bowler, and of the games that share a league, a centre, an oil, a ball or a place in the series.

use std::cmp::Reverse;
use std::collections::HashMap;
use std::hash::Hash;

use serde::Serialize;

use crate::history::Found;
use crate::history::series::{Series, USUAL_LENGTH};
use crate::night::{Entry, Night};
use pins_and_paws::league::names::name_key;

/// A smaller difference between two averages is not worth a bowler's thought.
const LEAST_GAP: u16 = 3;

/// Some finished games that have one thing in common.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, tsify::Tsify)]
pub struct Average<Of> {
    /// That thing. A name has its latest spelling.
    pub of: Of,
    pub games: u32,
    pub pins: u32,
    pub average: u16,
    pub high: u16,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, tsify::Tsify)]
pub struct Breakdown<Of> {
    pub lines: Vec<Average<Of>>,
    pub finding: Finding,
}

/// Where pins are lost. A line is judged once it, and the others together, have a series of games.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, tsify::Tsify)]
#[serde(rename_all = "camelCase")]
pub enum Finding {
    TooFewGames,
    Even,
    /// This `line` averages `gap` pins less than the `others` together.
    Weakest {
        line: usize,
        others: u16,
        gap: u16,
    },
}

/// Best first.
pub(super) fn by_bowler(found: &[Found]) -> Vec<Average<String>> {
    ranked(found.iter().flat_map(Found::by_bowler).flat_map(|(key, games)| {
        games.iter().filter_map(move |game| Some((key, game.name, game.entry.final_score()?)))
    }))
}

/// Best first, without the games that `name` gives none.
pub(super) fn by(
    found: &[Found],
    name: for<'a> fn(&'a Night, &'a Entry) -> Option<&'a str>,
) -> Breakdown<String> {
    let scores = found.iter().flat_map(|Found { stored, games, .. }| {
        games.iter().filter_map(|game| {
            let name = name(&stored.night, game.entry)?;
            Some((name_key(name), name, game.entry.final_score()?))
        })
    });
    Breakdown::of(ranked(scores))
}

/// By its number, from 1.
pub(super) fn by_game(all: &[Series]) -> Breakdown<usize> {
    let scores = all.iter().flat_map(Series::scores);
    let mut lines = averages(scores.map(|(place, score)| (place, place + 1, score)));
    store::sort_by_key(&mut lines, |line| line.of);
    Breakdown::of(lines)
}

impl<Of> Breakdown<Of> {
    fn of(lines: Vec<Average<Of>>) -> Self {
        let (games, pins) =
            lines.iter().fold((0, 0), |(games, pins), line| (games + line.games, pins + line.pins));
        let judged = lines.iter().enumerate().filter_map(|(place, line)| {
            let others = (line.games.min(games - line.games) as usize >= USUAL_LENGTH)
                .then(|| ((pins - line.pins) / (games - line.games)) as u16)?;
            Some((place, others, others.saturating_sub(line.average)))
        });
        let finding = match judged.max_by_key(|&(.., gap)| gap) {
            Some((line, others, gap)) if gap >= LEAST_GAP => Finding::Weakest { line, others, gap },
            Some(_) if lines.iter().all(|line| line.games as usize >= USUAL_LENGTH) => {
                Finding::Even
            }
            _ => Finding::TooFewGames,
        };
        Self { lines, finding }
    }
}

fn ranked<'a, Key: Eq + Hash>(
    scores: impl Iterator<Item = (Key, &'a str, u16)>,
) -> Vec<Average<String>> {
    let mut lines: Vec<Average<String>> = averages(scores);
    store::sort_by_key(&mut lines, |line| (Reverse(line.average), line.of.clone()));
    lines
}

fn averages<Key: Eq + Hash, Name: Copy + Default + Into<Of>, Of>(
    scores: impl Iterator<Item = (Key, Name, u16)>,
) -> Vec<Average<Of>> {
    let mut sums: HashMap<Key, (Name, u32, u32, u16)> = HashMap::new();
    for (key, name, score) in scores {
        let (latest, games, pins, high) = sums.entry(key).or_default();
        (*latest, *games, *pins, *high) =
            (name, *games + 1, *pins + u32::from(score), score.max(*high));
    }
    let line = |(name, games, pins, high): (Name, u32, u32, u16)| Average {
        of: name.into(),
        games,
        pins,
        average: (pins / games) as u16,
        high,
    };
    sums.into_values().map(line).collect()
}
