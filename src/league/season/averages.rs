//! A bowler's league average, and the handicap that it gives.

use serde::Serialize;

use super::{Carried, Member, Score, SeasonRules};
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
    /// The handicap that it gives, or on a line the one that was set by hand.
    pub handicap: i16,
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
    /// Their own is lower than `maxDrop` allows.
    MaxDrop,
    /// They had none, so it is that of this week's games.
    ThisWeek,
    /// The rules set it, for a vacancy or for an absentee who has none.
    Vacancy,
}

impl LeagueAverage {
    fn new(value: u16, basis: AverageBasis, Sum { pins, games }: Sum, rules: &SeasonRules) -> Self {
        let handicap = rules.handicap.and_then(|terms| handicap(value.into(), terms).ok());
        Self { value, basis, pins, games, handicap: handicap.unwrap_or(0) }
    }

    fn of(sum: Sum, basis: AverageBasis, rules: &SeasonRules) -> Option<Self> {
        sum.mean().map(|value| Self::new(value, basis, sum, rules))
    }

    pub(super) fn vacancy(rules: &SeasonRules) -> Self {
        Self::new(rules.vacancy, AverageBasis::Vacancy, Sum::of(&[]), rules)
    }
}

#[derive(Clone, Copy)]
pub(super) struct Sum {
    pub pins: u32,
    pub games: u32,
}

impl Sum {
    fn of(scores: &[u16]) -> Self {
        Self { pins: scores.iter().copied().map(u32::from).sum(), games: scores.len() as u32 }
    }

    pub fn mean(self) -> Option<u16> {
        self.pins.checked_div(self.games).map(|mean| mean as u16)
    }
}

/// What a bowler has bowled so far.
pub(super) struct Form {
    entering: Option<u16>,
    carried: Carried,
    pub scores: Vec<u16>,
    pub high_series: Option<u32>,
}

impl Form {
    pub fn of(member: &Member) -> Self {
        let (entering, carried) = (member.entering, member.carried.unwrap_or_default());
        Self { entering, carried, scores: Vec::new(), high_series: None }
    }

    pub fn all(&self) -> Sum {
        self.latest(usize::MAX)
    }

    /// Each game that was carried in counts at the mean of them all.
    fn latest(&self, most: usize) -> Sum {
        let own = &self.scores[self.scores.len().saturating_sub(most)..];
        let games = (most - own.len()).min(self.carried.games.into()) as u32;
        let pins = (self.carried.pins * games).checked_div(self.carried.games.into());
        let own = Sum::of(own);
        Sum { pins: own.pins + pins.unwrap_or(0), games: own.games + games }
    }

    /// The league average for the coming week.
    pub fn average(&self, rules: &SeasonRules) -> Option<LeagueAverage> {
        let all = self.all();
        let (sum, basis) = match (self.entering, rules.rolling_games) {
            (Some(entering), _) if all.games < rules.entering_games.max(1).into() => {
                return Some(LeagueAverage::new(entering, AverageBasis::Entering, all, rules));
            }
            (_, Some(latest)) if all.games > latest.into() => {
                (self.latest(latest.into()), AverageBasis::Rolling)
            }
            _ => (all, AverageBasis::Bowled),
        };
        match self.entering.map(|entering| rules.least_average(entering)) {
            Some(least) if sum.mean() < Some(least) => {
                Some(LeagueAverage::new(least, AverageBasis::MaxDrop, sum, rules))
            }
            _ => LeagueAverage::of(sum, basis, rules),
        }
    }

    /// Adds a week's games, and returns the league average that they were bowled on.
    pub fn bowl(&mut self, games: &[Score], rules: &SeasonRules) -> Option<LeagueAverage> {
        let (average, earlier) = (self.average(rules), self.scores.len());
        self.scores.extend(games.iter().filter_map(|score| score.pins()));
        let bowled = Sum::of(&self.scores[earlier..]);
        if bowled.games as usize == games.len() {
            self.high_series = self.high_series.max(Some(bowled.pins));
        }
        average.or_else(|| LeagueAverage::of(bowled, AverageBasis::ThisWeek, rules))
    }
}
