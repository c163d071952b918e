//! The names, labels and the like that the history can be narrowed by.

use std::collections::{HashMap, HashSet};

use serde::Serialize;

use super::filter::setting;
use super::{Found, History, HistoryFilter};
use pins_and_paws::calendar::Day;
use pins_and_paws::league::names::name_key;

/// All that there is to choose from, each under its latest spelling, and the latest first.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, tsify::Tsify)]
#[serde(rename_all = "camelCase")]
pub struct HistoryCatalogue {
    /// A name may be empty.
    pub bowlers: Vec<String>,
    /// So may a label.
    pub labels: Vec<String>,
    pub centres: Vec<String>,
    pub lanes: Vec<String>,
    pub oils: Vec<String>,
    pub balls: Vec<String>,
    pub has_notes: bool,
    /// The earliest day with a game.
    pub first_day: Option<Day>,
    /// Whose history this seems to be: they are in the newest night, in most of the nights, and in
    /// more of them than anyone else.
    pub usual_bowler: Option<String>,
}

impl History {
    /// Of all nights that hold a game.
    pub fn catalogue(&self) -> HistoryCatalogue {
        let found = self.find(&HistoryFilter::default());
        let nights = || found.iter().map(|found| &found.stored.night);
        let attendance: Vec<_> = found.iter().map(bowlers_of).collect();
        let [centres, lanes, oils] = [0, 1, 2]
            .map(|part| spellings(nights().map(|night| setting(night)[part]).filter(is_given)));
        let games = found.iter().flat_map(|found| found.games.iter().chain(&found.team_games));
        HistoryCatalogue {
            bowlers: spellings(attendance.iter().flatten().map(|&(_, name)| name)),
            labels: spellings(nights().map(|night| night.label())),
            centres,
            lanes,
            oils,
            balls: spellings(games.map(|game| game.entry.ball.as_str()).filter(is_given)),
            has_notes: nights().any(|night| !night.details().note.is_empty()),
            first_day: nights().find_map(|night| night.date()),
            usual_bowler: usual_bowler(&attendance).map(str::to_owned),
        }
    }
}

/// The key and the name of each who has a game or a Baker frame.
fn bowlers_of<'a>(found: &Found<'a>) -> Vec<(&'a str, &'a str)> {
    let (keys, night) = (&found.stored.bowler_keys, &found.stored.night);
    let credited = found.team_games.iter().flat_map(|game| night.credited_frames(game.place));
    let owners = found.games.iter().map(|game| game.owner).chain(credited.map(|(owner, _)| owner));
    let mut bowlers: Vec<_> = owners
        .filter_map(|owner| Some((keys[owner].as_str(), night.names().nth(owner)?)))
        .collect();
    store::sort_by_key(&mut bowlers, |&bowler| bowler);
    bowlers.dedup_by_key(|(key, _)| *key);
    bowlers
}

fn usual_bowler<'a>(attendance: &[Vec<(&str, &'a str)>]) -> Option<&'a str> {
    let mut nights = HashMap::<&str, usize>::new();
    for (key, _) in attendance.iter().flatten() {
        *nights.entry(key).or_default() += 1;
    }
    let most = *nights.values().max()?;
    let is_clear =
        most * 2 > attendance.len() && nights.values().filter(|&&count| count == most).count() == 1;
    let (_, name) = attendance.last()?.iter().find(|(key, _)| is_clear && nights[key] == most)?;
    Some(name)
}

fn is_given(text: &&str) -> bool {
    !text.is_empty()
}

fn spellings<'a>(texts: impl DoubleEndedIterator<Item = &'a str>) -> Vec<String> {
    let (mut seen, mut keys) = (HashSet::new(), HashSet::new());
    let is_latest = |text: &&'a str| seen.insert(*text) && keys.insert(name_key(text));
    texts.rev().filter(is_latest).map(str::to_owned).collect()
}
