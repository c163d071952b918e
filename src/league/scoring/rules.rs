//! What a match is worth, and who may bowl it.

use serde::{Deserialize, Serialize};

use super::{Points, SideScore};
use crate::league::TeamHandicap;

/// All that decides a match, beside its cards.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct MatchRules {
    pub won_on: WonOn,
    /// How many games it has, or has at most. 0 leaves that open.
    pub games: usize,
    pub points: PointRules,
    pub line_ups: LineUpRules,
    pub team_handicap: Option<TeamHandicap>,
    /// The size of a line-up, until one is known.
    pub usual_places: usize,
}

/// What decides a match.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "_typescript", derive(tsify::Tsify))]
#[serde(rename_all = "lowercase")]
pub enum WonOn {
    /// Total pins, handicap included.
    Pins,
    /// Points for each game and for the series.
    Points,
    /// Games won, as in the best of five.
    Games,
}

/// The points of a match, each in wholes or halves.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "_typescript", derive(tsify::Tsify))]
#[serde(deny_unknown_fields, rename_all = "camelCase")]
#[non_exhaustive]
pub struct PointRules {
    /// For the team that wins a game.
    pub game: Points,
    /// For the team that wins the series.
    pub series: Points,
    /// For each bowler who wins a game against the one opposite.
    #[serde(default, skip_serializing_if = "Points::is_none")]
    pub bowler_game: Points,
    /// The same, for the series.
    #[serde(default, skip_serializing_if = "Points::is_none")]
    pub bowler_series: Points,
    /// Petersen points: one more for each so many pins of a team's series, with handicap.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub pins_for_point: Option<u16>,
}

/// How a match treats those who do not bowl. It is part of the stored night.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "_typescript", derive(tsify::Tsify))]
#[serde(deny_unknown_fields, rename_all = "camelCase")]
pub struct LineUpRules {
    /// The most cards that count for a team in a game.
    #[cfg_attr(feature = "_typescript", tsify(type = "number | null"))]
    pub places: Option<u8>,
    /// The fewest who must bowl a game. If absent, half the line-up, rounded up.
    #[cfg_attr(feature = "_typescript", tsify(type = "number | null"))]
    pub legal: Option<u8>,
    pub absent_less: u16,
    /// It stands in place of `absent_less`.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub absent_percent: Option<u8>,
    pub vacancy: u16,
    /// With nobody opposite, a point takes one's average less this.
    pub bye_less: u16,
}

impl LineUpRules {
    pub const USUAL: Self = Self {
        places: None,
        legal: None,
        absent_less: 10,
        absent_percent: None,
        vacancy: 120,
        bye_less: 10,
    };

    /// An absentee with no average counts as a vacancy.
    pub fn absent_score(&self, average: Option<u16>) -> u16 {
        match (average, self.absent_percent) {
            (None, _) => self.vacancy,
            (Some(average), None) => average.saturating_sub(self.absent_less),
            (Some(average), Some(percent)) => {
                (u32::from(average) * u32::from(percent) / 100) as u16
            }
        }
    }

    /// What a bowler must score with nobody opposite.
    pub fn target(&self, average: u16) -> u16 {
        average.saturating_sub(self.bye_less)
    }

    /// The fewest who must bowl for a team that lists so many.
    pub fn least_bowlers(&self, listed: usize) -> usize {
        let half = || self.places.map_or(listed, usize::from).div_ceil(2).max(1);
        self.legal.map_or_else(half, usize::from)
    }
}

impl Default for LineUpRules {
    fn default() -> Self {
        Self::USUAL
    }
}

impl PointRules {
    /// So many for a game and for the series, and no individual points.
    pub const fn for_teams(game: Points, series: Points) -> Self {
        Self {
            game,
            series,
            bowler_game: Points::NONE,
            bowler_series: Points::NONE,
            pins_for_point: None,
        }
    }

    /// The Petersen points of a series.
    pub fn for_pins(self, total: u32) -> Points {
        let points = total.checked_div(self.pins_for_point.unwrap_or(0).into());
        Points::ONE.times(points.unwrap_or(0) as usize)
    }

    /// All the points of a match with so many games and places.
    pub(crate) fn on_offer(self, games: usize, places: usize) -> Points {
        let individual = self.bowler_game.times(games) + self.bowler_series;
        self.game.times(games) + self.series + individual.times(places)
    }
}

impl MatchRules {
    pub(super) fn stakes(&self) -> PointRules {
        match self.won_on {
            WonOn::Pins => PointRules::for_teams(Points::NONE, Points::NONE),
            WonOn::Points => self.points,
            WonOn::Games => PointRules::for_teams(Points::ONE, Points::NONE),
        }
    }

    /// Whether no game is left to bowl after so many.
    pub(super) fn is_complete(&self, bowled: usize, sides: &[SideScore]) -> bool {
        let best = sides.iter().map(|side| side.won).max().unwrap_or_default();
        let is_level = sides.iter().filter(|side| side.won == best).count() > 1;
        let has_most = best.times(2) > Points::ONE.times(self.games);
        match self.won_on {
            _ if self.games == 0 => false,
            // A match that is level after its last game goes on.
            WonOn::Games => !is_level && (has_most || bowled >= self.games),
            _ => bowled >= self.games,
        }
    }
}
