//! What was notable in a night, beside what its bowlers had bowled before it.

use std::cmp::Reverse;

use serde::Serialize;

use super::History;
use super::figures::count;
use super::past::{keys_of, pasts};
use crate::night::Night;
use crate::outlook::{Past, USUAL_LENGTH, high_series};
use pins_and_paws::league::{LeaveRate, Stats, Tally};

/// A turkey.
const NOTABLE_RUN: usize = 3;
/// A feat that more bowlers share is none.
const MOST_SHARING: usize = 3;

#[derive(Clone, Debug, PartialEq, Serialize, tsify::Tsify)]
pub struct Highlights {
    /// The greatest first: every record, and then the night's best of each kind.
    pub feats: Vec<Feat>,
    /// Those with a finished game or frame, in the recap's order.
    pub bowlers: Vec<BowlerNight>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, tsify::Tsify)]
pub struct Feat {
    /// Their place among the night's names.
    pub bowler: usize,
    pub kind: FeatKind,
    /// The pins, games or strikes.
    pub count: u32,
    /// The record that it broke, or the average that it beat.
    pub before: Option<u16>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, tsify::Tsify)]
#[serde(rename_all = "camelCase")]
pub enum FeatKind {
    BestSeries,
    BestGame,
    /// The night's, where several bowled several.
    HighGame,
    OverAverage,
    CleanGames,
    StrikeRun,
}

#[derive(Clone, Debug, PartialEq, Serialize, tsify::Tsify)]
#[serde(rename_all = "camelCase")]
pub struct BowlerNight {
    pub bowler: usize,
    pub stats: Stats,
    pub longest_run: usize,
    /// Their average before the night, once they had a series of games.
    pub average: Option<u16>,
    /// The pins of all their games, less that average for each.
    pub over_average: Option<i32>,
    /// The recorded leaves that they missed, the most often first.
    pub missed: Vec<LeaveRate>,
}

impl History {
    /// Of the night with this id. One that is not here, as from a link, has no past to beat.
    pub fn highlights(&self, id: &str, night: &Night) -> Highlights {
        let found = self.nights_under(night.rules());
        let earlier = found.iter().position(|found| found.stored.id == id).unwrap_or(0);
        let pasts = pasts(&found[..earlier], &keys_of(night), None);
        let rows = night.recap().groups.into_iter().flat_map(|group| group.rows);
        let listed: Vec<_> = rows.filter_map(|row| row.bowler).collect();
        let mut bowlers: Vec<_> = (0..pasts.len())
            .map(|bowler| BowlerNight::of(night, bowler, &pasts[bowler]))
            .filter(|theirs| theirs.stats.games + theirs.stats.strikes.tries > 0)
            .collect();
        store::sort_by_key(&mut bowlers, |theirs| {
            (listed.iter().take_while(|&&bowler| bowler != theirs.bowler).count(), theirs.bowler)
        });
        Highlights { feats: feats(night, &bowlers, &pasts), bowlers }
    }
}

impl BowlerNight {
    fn of(night: &Night, bowler: usize, past: &Past) -> Self {
        let entries = || night.games().filter(|game| game.owner == bowler).map(|game| game.entry);
        let mut tally = Tally::default();
        entries().for_each(|entry| count(&mut tally, entry));
        for card in night.team_games().filter(|card| card.entry.final_score().is_some()) {
            let frames = night.credited_frames(card.place).filter(|&(owner, _)| owner == bowler);
            frames.for_each(|(_, frame)| tally.add_throws(frame));
        }
        let stats = tally.stats();
        let finished = || entries().filter(|entry| entry.final_score().is_some());
        let average =
            past.average().filter(|_| past.games() as usize >= USUAL_LENGTH && stats.games > 0);
        let over =
            |average| finished().map(|entry| i32::from(entry.scratch()) - i32::from(average)).sum();
        let mut missed: Vec<_> =
            stats.leaves.iter().copied().filter(|leave| leave.made < leave.tries).collect();
        store::sort_by_key(&mut missed, |leave| {
            (Reverse(leave.tries - leave.made), leave.split, leave.standing)
        });
        Self {
            bowler,
            longest_run: finished().flat_map(|entry| entry.strike_runs()).max().unwrap_or(0),
            over_average: average.map(over),
            average,
            missed,
            stats,
        }
    }
}

/// What a feat counts, and the record that it beat.
type Count = (u32, Option<u16>);

fn feats(night: &Night, bowlers: &[BowlerNight], pasts: &[Past]) -> Vec<Feat> {
    let all = |kind, of: &dyn Fn(&BowlerNight) -> Option<Count>| -> Vec<Feat> {
        let feat = |theirs: &BowlerNight| {
            of(theirs).map(|(count, before)| Feat { bowler: theirs.bowler, kind, count, before })
        };
        bowlers.iter().filter_map(feat).filter(|feat| feat.count > 0).collect()
    };
    let leaders = |mut feats: Vec<Feat>| {
        let most = feats.iter().map(|feat| feat.count).max();
        feats.retain(|feat| Some(feat.count) == most);
        if feats.len() > MOST_SHARING { Vec::new() } else { feats }
    };
    let best_series = all(FeatKind::BestSeries, &|theirs| {
        let total = high_series(&night.final_scores(theirs.bowler))?;
        Some((total.into(), Some(pasts[theirs.bowler].series_beaten_by(total)?)))
    });
    let best_games = all(FeatKind::BestGame, &|theirs| {
        let high = theirs.stats.high?;
        Some((high.into(), Some(pasts[theirs.bowler].game_beaten_by(high)?)))
    });
    let mut high_games =
        leaders(all(FeatKind::HighGame, &|theirs| Some((theirs.stats.high?.into(), None))));
    let is_contest = bowlers.len() > 1 && bowlers.iter().any(|theirs| theirs.stats.games > 1);
    high_games
        .retain(|high| is_contest && best_games.iter().all(|best| best.bowler != high.bowler));
    [
        best_series,
        best_games,
        high_games,
        leaders(all(FeatKind::OverAverage, &|theirs| {
            Some((theirs.over_average?.try_into().ok()?, theirs.average))
        })),
        leaders(all(FeatKind::CleanGames, &|theirs| Some((theirs.stats.clean_games, None)))),
        leaders(all(FeatKind::StrikeRun, &|theirs| {
            (theirs.longest_run >= NOTABLE_RUN).then_some((theirs.longest_run as u32, None))
        })),
    ]
    .concat()
}
