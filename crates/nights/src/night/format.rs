use serde::{Deserialize, Serialize};

use pins_and_paws::bowling::PERFECT_GAME;
use pins_and_paws::league::TeamHandicap;
use pins_and_paws::league::scoring::{LineUpRules, MatchRules, PointRules, Points, WonOn};

/// How teams bowl against each other. It is part of the stored night.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, tsify::Tsify)]
#[serde(deny_unknown_fields, rename_all = "camelCase")]
pub struct Format {
    /// Whether each team has a lane, and so a turn, of its own.
    pub side_by_side: bool,
    pub won_on: WonOn,
    /// How many games a match has, or has at most. 0 leaves it open.
    pub games: u8,
    /// The points for each game and for the series.
    pub points: [Points; 2],
    /// The same, for each bowler against the one opposite.
    #[serde(default, skip_serializing_if = "is_default")]
    pub bowler_points: [Points; 2],
    #[serde(default, skip_serializing_if = "is_default")]
    pub line_ups: LineUpRules,
    /// Petersen points: one for each so many pins of a team's series.
    #[serde(default, skip_serializing_if = "is_default")]
    pub pins_for_point: Option<u16>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub team_handicap: Option<TeamHandicap>,
    /// The week of a league, from 1, that the match was set up for.
    #[serde(default, skip_serializing_if = "is_default")]
    pub week: Option<u8>,
}

impl Format {
    /// The commonest match of a league.
    pub const LEAGUE: Self = Self {
        side_by_side: true,
        won_on: WonOn::Points,
        games: 3,
        points: [Points::ONE; 2],
        bowler_points: [Points::NONE; 2],
        line_ups: LineUpRules::USUAL,
        pins_for_point: None,
        team_handicap: None,
        week: None,
    };

    #[must_use]
    pub fn with_points(self, points: PointRules) -> Self {
        let bowler_points = [points.bowler_game, points.bowler_series];
        Self {
            won_on: WonOn::Points,
            points: [points.game, points.series],
            bowler_points,
            pins_for_point: points.pins_for_point,
            ..self
        }
    }

    pub(super) fn is_valid(&self) -> bool {
        let can_be_split =
            self.points.iter().chain(&self.bowler_points).all(|points| points.can_be_split());
        can_be_split
            && self.line_ups.vacancy <= PERFECT_GAME
            && self.line_ups.places != Some(0)
            && self.line_ups.absent_percent <= Some(100)
    }

    pub(super) fn has_individual_points(&self) -> bool {
        self.bowler_points != Self::LEAGUE.bowler_points
    }

    pub(super) fn point_rules(&self) -> PointRules {
        let mut points = PointRules::for_teams(self.points[0], self.points[1]);
        [points.bowler_game, points.bowler_series] = self.bowler_points;
        points.pins_for_point = self.pins_for_point;
        points
    }

    pub(super) fn rules(&self) -> MatchRules {
        let Self { won_on, games, line_ups, .. } = *self;
        MatchRules {
            won_on,
            games: games.into(),
            points: self.point_rules(),
            line_ups,
            team_handicap: self.team_handicap,
            usual_places: 0,
        }
    }
}

impl Default for Format {
    fn default() -> Self {
        Self { side_by_side: false, won_on: WonOn::Pins, games: 0, ..Self::LEAGUE }
    }
}

pub(super) fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}
