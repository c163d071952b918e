//! How each match went, with all that is needed to say why.

use serde::Serialize;

use super::{Contest, LeagueAverage, Points};

/// One week of a [`WeeklySheet`](super::WeeklySheet).
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "_typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct WeekResult {
    /// As `YYYY-MM-DD`.
    pub date: Option<String>,
    /// Whether the standings pair its teams.
    pub position_round: bool,
    /// Whether new standings begin with it.
    pub starts_half: bool,
    /// Whether anything in it counts.
    pub has_begun: bool,
    /// None for a position round that is more than a week away.
    pub matches: Vec<MatchOutcome>,
}

/// One match, bowled or to come.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "_typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct MatchOutcome {
    /// The number of its left lane. The right one is the next.
    pub lane: u16,
    /// Two, or one with a bye.
    pub sides: Vec<SideResult>,
    /// All the points that it has.
    pub stake: Points,
    /// Whether each of them has been won, lost or left unearned.
    pub is_decided: bool,
    /// If its points were set by hand, why.
    pub note: Option<String>,
}

/// One team's part in a match.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "_typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct SideResult {
    /// Its place among the season's teams.
    pub team: usize,
    /// Whether it forfeited every game.
    pub forfeit: bool,
    /// In bowling order.
    pub lines: Vec<LineResult>,
    /// Each game.
    pub games: Vec<Contest>,
    /// All of them together.
    pub series: Contest,
    /// The points that it has won, its bowlers' own included.
    pub won: Points,
    /// The Petersen points among those.
    pub pin_points: Points,
    /// Those that its opponent won, or that it forfeited.
    pub lost: Points,
    /// Those that nobody won.
    pub unearned: Points,
}

/// One bowler's, or a vacancy's, part in a match.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "_typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct LineResult {
    /// Their place among the standings' `bowlers`. A vacancy has none.
    pub bowler: Option<usize>,
    /// None for a newcomer with nothing entered.
    pub average: Option<LeagueAverage>,
    /// The pins added to each of its games.
    pub handicap: i16,
    /// Whether that was set by hand.
    pub is_handicap_set: bool,
    /// Each game.
    pub games: Vec<Counted>,
    /// The pins of those games.
    pub series: u32,
    /// What they won against those opposite. A place's series goes to whoever finished there.
    pub points: Points,
}

/// What one game of a line gave its team, without handicap.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "_typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct Counted {
    /// What the pins stand for.
    pub kind: CountedAs,
    /// 0 if it is `out` or `awaited`.
    pub pins: u16,
    /// Whether its team had no place for it, so that it counts for the bowler alone.
    pub is_surplus: bool,
}

/// What a score stands for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "_typescript", derive(tsify::Tsify))]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum CountedAs {
    /// A game that was bowled.
    Bowled,
    /// A card that a substitute finished, which counts for the team alone.
    Shared,
    /// A card that its bowler left, which counts for the team alone.
    Left,
    /// An absentee's.
    Absent,
    /// A vacancy's, or that of an absentee with no average.
    Vacancy,
    /// Nothing: another had the bowler's place.
    Out,
    /// Nothing yet.
    Awaited,
}
