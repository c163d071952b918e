//! The season file. Clubs keep it, so a field is only ever added, and is then optional.

use std::fmt;
use std::ops::Not;

use serde::de::{self, Unexpected, Visitor};
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::Points;
use crate::league::HandicapTerms;

/// The version of the season file that this release writes.
pub const SEASON_VERSION: u32 = 1;
const USUAL_LINE_UP: usize = 5;
const USUAL_BYE_LESS: u16 = 10;

/// A season as it is kept and published. It is raw input: whatever reads it checks it first.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "_typescript", derive(tsify::Tsify))]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct Season {
    /// 1.
    pub version: u32,
    /// The league's name.
    #[serde(default, skip_serializing_if = "String::is_empty")]
    pub name: String,
    /// What the league has agreed.
    pub rules: SeasonRules,
    /// The teams, with their rosters as they are now.
    #[cfg_attr(feature = "_typescript", tsify(type = "SeasonTeam[]"))]
    pub teams: Vec<Team>,
    /// Those who bowl, or once did, and are on no roster.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub substitutes: Vec<Member>,
    /// Every week, bowled or to come.
    #[cfg_attr(feature = "_typescript", tsify(type = "SeasonWeek[]"))]
    pub weeks: Vec<Week>,
}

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
    /// The left lane of the first pair. 1 if absent.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub first_lane: Option<u8>,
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
}

/// A team and its roster.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "_typescript", derive(tsify::Tsify), tsify(rename = "SeasonTeam"))]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct Team {
    /// No other team has it.
    pub name: String,
    /// In their usual order.
    pub bowlers: Vec<Member>,
}

/// A bowler of the league.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "_typescript", derive(tsify::Tsify))]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct Member {
    /// Nobody else has it, whatever its case and spacing.
    pub name: String,
    /// The average that they began the season with.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "_typescript", tsify(type = "number | null"))]
    pub entering: Option<u16>,
}

/// One week's matches.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "_typescript", derive(tsify::Tsify), tsify(rename = "SeasonWeek"))]
#[serde(deny_unknown_fields, rename_all = "camelCase")]
#[non_exhaustive]
pub struct Week {
    /// As `YYYY-MM-DD`.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "_typescript", tsify(type = "string | null"))]
    pub date: Option<String>,
    /// While such a week has no matches, the standings pair the teams.
    #[serde(default, skip_serializing_if = "Not::not")]
    pub position_round: bool,
    /// Whether new standings begin with it.
    #[serde(default, skip_serializing_if = "Not::not")]
    pub starts_half: bool,
    /// A team is in one at most.
    #[cfg_attr(feature = "_typescript", tsify(type = "SeasonMatch[]"))]
    pub matches: Vec<Match>,
}

/// Two teams that meet, or one that has a bye.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "_typescript", derive(tsify::Tsify), tsify(rename = "SeasonMatch"))]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct Match {
    /// The teams on the left lane and the right.
    #[cfg_attr(feature = "_typescript", tsify(type = "[Side, Side | null]"))]
    pub sides: (Side, Option<Side>),
    /// Its pair of lanes, from 0. If absent, its place in the week.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub pair: Option<u8>,
    /// Points that stand in place of those that the scores give.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub points: Option<HandPoints>,
}

/// A match's points, set by hand. What neither side is given is unearned.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "_typescript", derive(tsify::Tsify))]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct HandPoints {
    /// By side.
    pub won: [Points; 2],
    /// Why.
    #[serde(default)]
    pub note: String,
}

/// One team's part in a match.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "_typescript", derive(tsify::Tsify))]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct Side {
    /// Its place among the teams, from 0.
    pub team: usize,
    /// In bowling order, with a substitute next to whom they replace. None if it has not bowled.
    pub lines: Vec<Line>,
    /// Whether it gives up every point.
    #[serde(default, skip_serializing_if = "Not::not")]
    pub forfeit: bool,
}

/// One bowler's scores in a match. The default is a vacancy.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "_typescript", derive(tsify::Tsify))]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct Line {
    /// None for a vacancy, which has no games.
    #[serde(deserialize_with = "Option::deserialize")]
    #[cfg_attr(feature = "_typescript", tsify(type = "string | null"))]
    pub bowler: Option<String>,
    /// One for each game of the match.
    pub games: Vec<Score>,
}

/// What stands for a bowler in a game.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[cfg_attr(feature = "_typescript", derive(tsify::Tsify))]
#[cfg_attr(feature = "_typescript", tsify(type = r#"number | "absent" | "out" | null"#))]
#[non_exhaustive]
pub enum Score {
    /// What they bowled.
    Pins(u16),
    /// Written `"absent"`. The absentee's score counts for the team.
    Absent,
    /// Written `"out"`. Another bowler has their place.
    Out,
    /// Written `null`. It has not been entered, so the game is not decided.
    #[default]
    Awaited,
}

impl Default for Season {
    fn default() -> Self {
        Self {
            version: SEASON_VERSION,
            name: String::new(),
            rules: SeasonRules::default(),
            teams: Vec::new(),
            substitutes: Vec::new(),
            weeks: Vec::new(),
        }
    }
}

impl Default for SeasonRules {
    fn default() -> Self {
        let (one, none) = (Points::from(1), Points::NONE);
        Self {
            games: 3,
            handicap: Some(HandicapTerms::USUAL),
            entering_games: 9,
            points: PointRules { game: one, series: one, bowler_game: none, bowler_series: none },
            absent_less: 10,
            vacancy: 120,
            bye_less: None,
            rolling_games: None,
            line_up: None,
            first_lane: None,
        }
    }
}

impl SeasonRules {
    /// [`bye_less`](Self::bye_less), or its default.
    pub fn bye_allowance(&self) -> u16 {
        self.bye_less.unwrap_or(USUAL_BYE_LESS)
    }
}

impl Season {
    /// Everyone on a roster, with their team's place, and then the substitutes.
    pub fn members(&self) -> impl Iterator<Item = (Option<usize>, &Member)> {
        let teams = self.teams.iter().enumerate();
        let rostered =
            teams.flat_map(|(at, team)| team.bowlers.iter().map(move |member| (Some(at), member)));
        rostered.chain(self.substitutes.iter().map(|member| (None, member)))
    }

    /// How many bowl for a team.
    pub fn line_up_size(&self) -> usize {
        let rosters_of = |size: &usize| {
            self.teams.iter().filter(|team| team.bowlers.len().min(USUAL_LINE_UP) == *size).count()
        };
        let commonest = || (1..=USUAL_LINE_UP).max_by_key(rosters_of).unwrap_or(USUAL_LINE_UP);
        self.rules.line_up.map_or_else(commonest, usize::from)
    }
}

impl Team {
    /// A team with this roster.
    pub fn new(name: impl Into<String>, bowlers: impl IntoIterator<Item = Member>) -> Self {
        Self { name: name.into(), bowlers: bowlers.into_iter().collect() }
    }
}

impl Member {
    /// A bowler, and their entering average if they have one.
    pub fn new(name: impl Into<String>, entering: Option<u16>) -> Self {
        Self { name: name.into(), entering }
    }
}

impl Week {
    /// An ordinary week with no date.
    pub fn new(matches: impl IntoIterator<Item = Match>) -> Self {
        Self { matches: matches.into_iter().collect(), ..Self::default() }
    }

    /// Whether any score, forfeit or point has been entered in it.
    pub fn has_begun(&self) -> bool {
        self.matches.iter().any(Match::has_begun)
    }
}

impl Match {
    /// With no `right`, a bye.
    pub fn new(left: Side, right: Option<Side>) -> Self {
        Self { sides: (left, right), pair: None, points: None }
    }

    /// Its one or two sides.
    pub fn sides(&self) -> impl Iterator<Item = &Side> {
        [&self.sides.0].into_iter().chain(&self.sides.1)
    }

    /// The same, to be changed.
    pub fn sides_mut(&mut self) -> impl Iterator<Item = &mut Side> {
        [&mut self.sides.0].into_iter().chain(&mut self.sides.1)
    }

    /// Whether any score, forfeit or point has been entered in it.
    pub fn has_begun(&self) -> bool {
        self.points.is_some() || self.sides().any(|side| side.forfeit || side.has_scores())
    }
}

impl HandPoints {
    /// What each side is given, and why.
    pub fn new(won: [Points; 2], note: impl Into<String>) -> Self {
        Self { won, note: note.into() }
    }
}

impl Side {
    /// The team at this place, and its lines.
    pub fn new(team: usize, lines: impl IntoIterator<Item = Line>) -> Self {
        Self { team, lines: lines.into_iter().collect(), forfeit: false }
    }

    /// Whether any of its bowlers has a score or an absence.
    pub fn has_scores(&self) -> bool {
        let mut scores = self.lines.iter().flat_map(|line| &line.games);
        scores.any(|score| matches!(score, Score::Pins(_) | Score::Absent))
    }
}

impl Line {
    /// A bowler's scores.
    pub fn new(bowler: impl Into<String>, games: impl IntoIterator<Item: Into<Score>>) -> Self {
        Self { bowler: Some(bowler.into()), games: games.into_iter().map(Into::into).collect() }
    }
}

impl Score {
    /// What was bowled, if anything was.
    pub fn pins(self) -> Option<u16> {
        if let Self::Pins(pins) = self { Some(pins) } else { None }
    }
}

impl From<u16> for Score {
    fn from(pins: u16) -> Self {
        Self::Pins(pins)
    }
}

impl Serialize for Score {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        match self {
            Self::Pins(pins) => serializer.serialize_u16(*pins),
            Self::Absent => serializer.serialize_str("absent"),
            Self::Out => serializer.serialize_str("out"),
            Self::Awaited => serializer.serialize_none(),
        }
    }
}

impl<'de> Deserialize<'de> for Score {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_any(ScoreVisitor)
    }
}

struct ScoreVisitor;

impl Visitor<'_> for ScoreVisitor {
    type Value = Score;

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(r#"a whole score from 0 to 300, "absent", "out" or null"#)
    }

    fn visit_u64<E: de::Error>(self, pins: u64) -> Result<Score, E> {
        let too_many = |_| E::invalid_value(Unexpected::Unsigned(pins), &self);
        pins.try_into().map(Score::Pins).map_err(too_many)
    }

    fn visit_str<E: de::Error>(self, word: &str) -> Result<Score, E> {
        match word {
            "absent" => Ok(Score::Absent),
            "out" => Ok(Score::Out),
            _ => Err(E::invalid_value(Unexpected::Str(word), &self)),
        }
    }

    fn visit_unit<E: de::Error>(self) -> Result<Score, E> {
        Ok(Score::Awaited)
    }
}
