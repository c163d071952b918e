//! What a bowler would boast of: high series, 200 games, 600 series and strikes in a row.

use std::collections::BTreeMap;

use serde::Serialize;

use crate::history::series::{Series, USUAL_LENGTH};
use pins_and_paws::calendar::Day;

const FINE_GAME: u16 = 200;
const FINE_SERIES: u16 = 600;

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, tsify::Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Feats {
    /// The best three games in a row.
    pub high_series: Option<u16>,
    /// The same for two games, three, and so on up to the longest series.
    pub high_series_by_length: Vec<HighSeries>,
    /// How many games reached 200.
    pub games_of_200: u32,
    /// How often three games in a row reached 600. No game counts twice.
    pub series_of_600: u32,
    /// Each length that a run of strikes within a game has had, from two, shortest first.
    pub streaks: Vec<Streak>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, tsify::Tsify)]
pub struct HighSeries {
    pub games: usize,
    pub total: u16,
    /// When it was first reached.
    pub date: Option<Day>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, tsify::Tsify)]
pub struct Streak {
    pub strikes: usize,
    /// How many runs were exactly this long.
    pub times: u32,
}

impl Feats {
    pub(super) fn of(all: &[Series]) -> Self {
        let (mut feats, mut streaks) = (Self::default(), BTreeMap::new());
        for series in all {
            for run in series.runs() {
                feats.count_run(&run, series.games[0].stored.night.date());
            }
            for entry in series.games.iter().map(|member| member.game.entry) {
                let Some(score) = entry.final_score() else { continue };
                feats.games_of_200 += u32::from(score >= FINE_GAME);
                for run in entry.strike_runs().filter(|&run| run > 1) {
                    *streaks.entry(run).or_default() += 1;
                }
            }
        }
        let usual = feats.high_series_by_length.iter().find(|high| high.games == USUAL_LENGTH);
        Self {
            high_series: usual.map(|high| high.total),
            streaks: streaks
                .into_iter()
                .map(|(strikes, times)| Streak { strikes, times })
                .collect(),
            ..feats
        }
    }

    fn count_run(&mut self, scores: &[u16], date: Option<Day>) {
        for first in 0..scores.len() {
            let mut total = scores[first];
            for (place, score) in scores[first + 1..].iter().enumerate() {
                total += score;
                let series = HighSeries { games: place + 2, total, date };
                match self.high_series_by_length.get_mut(place) {
                    Some(high) if high.total < total => *high = series,
                    Some(_) => {}
                    None => self.high_series_by_length.push(series),
                }
            }
        }
        let mut rest = scores;
        while let Some(games) = rest.get(..USUAL_LENGTH) {
            let is_fine = games.iter().sum::<u16>() >= FINE_SERIES;
            self.series_of_600 += u32::from(is_fine);
            rest = &rest[if is_fine { USUAL_LENGTH } else { 1 }..];
        }
    }
}
