//! The rules in a season file.

use std::ops::Not;

use serde::{Deserialize, Serialize};

use super::{PointRules, Points};
use crate::league::scoring::LineUpRules;
use crate::league::{HandicapTerms, TeamHandicap};

/// A league's rules. The default is three games at 90% of 220, for a point each and one for the series.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "_typescript", derive(tsify::Tsify))]
#[serde(deny_unknown_fields, rename_all = "camelCase")]
#[non_exhaustive]
pub struct SeasonRules {
    /// The games in a match.
    pub games: u8,
    /// None in a scratch league.
    #[serde(deserialize_with = "Option::deserialize")]
    #[cfg_attr(feature = "_typescript", tsify(type = "HandicapTerms | null"))]
    pub handicap: Option<HandicapTerms>,
    /// An entering average stands until its bowler has this many games.
    pub entering_games: u16,
    /// What a match is worth.
    pub points: PointRules,
    /// An absentee scores their average less this.
    pub absent_less: u16,
    /// The score, and the average, of a vacancy.
    pub vacancy: u16,
    /// With no opponent, a team must bowl its averages less this for each bowler. 10 if absent.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub bye_less: Option<u16>,
    /// If given, a league average is that of a bowler's latest games, up to this many.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub rolling_games: Option<u16>,
    /// How many bowl for a team. If absent, the commonest size of a roster, up to five.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub line_up: Option<u8>,
    /// The fewest who must bowl a game for it to count. If absent, half the line-up, rounded up.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub legal_line_up: Option<u8>,
    /// The left lane of the first pair. 1 if absent.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub first_lane: Option<u8>,
    /// A handicap for the team, beside any that its bowlers have.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub team_handicap: Option<TeamHandicap>,
    /// If given, an absentee scores this share of their average, and `absentLess` is not used.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub absent_percent: Option<u8>,
    /// A league average is never more than this below the entering one.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub max_drop: Option<u16>,
    /// Pins with handicap if absent.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub tie_break: Option<TieBreak>,
    /// The fewest games for an award. If absent, two thirds of the most that a team has bowled.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub award_games: Option<u16>,
    /// Whether a bowler who has an award is passed over for the later ones.
    #[serde(default, skip_serializing_if = "Not::not")]
    pub one_award_each: bool,
}

/// What parts teams that are level on points.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "_typescript", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum TieBreak {
    /// Their pins with handicap.
    HandicapPins,
    /// Their pins without it.
    ScratchPins,
}

impl Default for SeasonRules {
    fn default() -> Self {
        Self {
            games: 3,
            handicap: Some(HandicapTerms::USUAL),
            entering_games: 9,
            points: PointRules::for_teams(Points::ONE, Points::ONE),
            absent_less: LineUpRules::USUAL.absent_less,
            vacancy: LineUpRules::USUAL.vacancy,
            bye_less: None,
            rolling_games: None,
            line_up: None,
            legal_line_up: None,
            first_lane: None,
            team_handicap: None,
            absent_percent: None,
            max_drop: None,
            tie_break: None,
            award_games: None,
            one_award_each: false,
        }
    }
}

impl SeasonRules {
    /// [`bye_less`](Self::bye_less), or its default.
    pub fn bye_allowance(&self) -> u16 {
        self.bye_less.unwrap_or(LineUpRules::USUAL.bye_less)
    }

    /// The least that the league average of a bowler who entered with this one can be.
    pub fn least_average(&self, entering: u16) -> u16 {
        self.max_drop.map_or(0, |drop| entering.saturating_sub(drop))
    }

    #[doc(hidden)]
    pub fn line_ups(&self) -> LineUpRules {
        let Self {
            line_up: places,
            legal_line_up: legal,
            absent_less,
            absent_percent,
            vacancy,
            ..
        } = *self;
        LineUpRules {
            places,
            legal,
            absent_less,
            absent_percent,
            vacancy,
            bye_less: self.bye_allowance(),
        }
    }
}
