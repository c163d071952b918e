//! A bowler's league average, and the handicap that it gives.

use serde::Serialize;

use super::{Score, SeasonRules};
use crate::league::handicap;

/// The average that a week's handicap comes from, with what explains it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "_typescript", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct LeagueAverage {
    /// With the fraction dropped.
    pub value: u16,
    /// Where it comes from.
    pub basis: AverageBasis,
    /// The pins of those games.
    pub pins: u32,
    /// The games that it is the average of; beside an entering average, those bowled so far.
    pub games: u32,
    /// The handicap that it gives.
    pub handicap: u16,
}

/// Where a league average comes from.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "_typescript", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum AverageBasis {
    /// The bowler began the season with it.
    Entering,
    /// All their games of earlier weeks.
    Bowled,
    /// The latest of those games.
    Rolling,
    /// They had none, so it is that of this week's games.
    ThisWeek,
    /// The rules set it, for a vacancy or for an absentee who has none.
    Vacancy,
}

impl LeagueAverage {
    fn new(value: u16, basis: AverageBasis, scores: &[u16], rules: &SeasonRules) -> Self {
        let handicap = rules.handicap.and_then(|terms| handicap(value.into(), terms).ok());
        let (pins, games) = (sum(scores), scores.len() as u32);
        Self { value, basis, pins, games, handicap: handicap.unwrap_or(0) }
    }

    fn of(scores: &[u16], basis: AverageBasis, rules: &SeasonRules) -> Option<Self> {
        mean(scores).map(|value| Self::new(value, basis, scores, rules))
    }

    pub(super) fn vacancy(rules: &SeasonRules) -> Self {
        Self::new(rules.vacancy, AverageBasis::Vacancy, &[], rules)
    }
}

/// What a bowler has bowled so far.
pub(super) struct Form {
    pub entering: Option<u16>,
    pub scores: Vec<u16>,
    pub high_series: Option<u32>,
}

impl Form {
    /// The league average for the coming week.
    pub fn average(&self, rules: &SeasonRules) -> Option<LeagueAverage> {
        let (scores, games) = (&self.scores, self.scores.len());
        match (self.entering, rules.rolling_games.map(usize::from)) {
            (Some(entering), _) if games < rules.entering_games.max(1).into() => {
                Some(LeagueAverage::new(entering, AverageBasis::Entering, scores, rules))
            }
            (_, Some(latest)) if latest < games => {
                LeagueAverage::of(&scores[games - latest..], AverageBasis::Rolling, rules)
            }
            _ => LeagueAverage::of(scores, AverageBasis::Bowled, rules),
        }
    }

    /// Adds a week's games, and returns the league average that they were bowled on.
    pub fn bowl(&mut self, games: &[Score], rules: &SeasonRules) -> Option<LeagueAverage> {
        let (average, earlier) = (self.average(rules), self.scores.len());
        self.scores.extend(games.iter().filter_map(|score| score.pins()));
        let bowled = &self.scores[earlier..];
        if bowled.len() == games.len() {
            self.high_series = self.high_series.max(Some(sum(bowled)));
        }
        average.or_else(|| LeagueAverage::of(bowled, AverageBasis::ThisWeek, rules))
    }
}

pub(super) fn sum(scores: &[u16]) -> u32 {
    scores.iter().copied().map(u32::from).sum()
}

pub(super) fn mean(scores: &[u16]) -> Option<u16> {
    sum(scores).checked_div(scores.len() as u32).map(|mean| mean as u16)
}
