use serde::{Deserialize, Serialize};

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
    pub points: [u8; 2],
}

/// What decides a match.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, tsify::Tsify)]
#[serde(rename_all = "lowercase")]
pub enum WonOn {
    /// Total pins, handicap included.
    Pins,
    /// Points for each game and for the series.
    Points,
    /// Games won, as in the best of five.
    Games,
}

impl Format {
    /// The commonest match of a league.
    pub const LEAGUE: Self =
        Self { side_by_side: true, won_on: WonOn::Points, games: 3, points: [1, 1] };
}

impl Default for Format {
    fn default() -> Self {
        Self { side_by_side: false, won_on: WonOn::Pins, games: 0, ..Self::LEAGUE }
    }
}
