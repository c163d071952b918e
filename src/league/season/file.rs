//! The season file. Clubs keep it, so a field is only ever added, and is then optional.

use std::ops::Not;

use serde::{Deserialize, Serialize};

use super::{Points, Score, SeasonRules};

/// The version of the season file that this release writes.
pub const SEASON_VERSION: u32 = 1;
const USUAL_LINE_UP: usize = 5;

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

/// A team and its roster.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "_typescript", derive(tsify::Tsify), tsify(rename = "SeasonTeam"))]
#[serde(deny_unknown_fields, rename_all = "camelCase")]
#[non_exhaustive]
pub struct Team {
    /// No other team has it.
    pub name: String,
    /// In their usual order.
    pub bowlers: Vec<Member>,
    /// Whether it has left the league, so that no position round pairs it.
    #[serde(default, skip_serializing_if = "Not::not")]
    pub withdrawn: bool,
    /// How it stood before the first of the season's weeks.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub carried: Option<TeamCarried>,
    /// The halves, from 1, whose roll-off it won.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub won_roll_offs: Vec<u8>,
    /// Whether it won the roll-off for the championship.
    #[serde(default, skip_serializing_if = "Not::not")]
    pub won_final: bool,
}

/// What a team brings to a season that is taken up in its course.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "_typescript", derive(tsify::Tsify))]
#[serde(default, deny_unknown_fields, rename_all = "camelCase")]
#[non_exhaustive]
pub struct TeamCarried {
    /// Points won.
    pub won: Points,
    /// Points lost.
    pub lost: Points,
    /// The team's games.
    pub games: u16,
    /// Their pins.
    pub pins: u32,
    /// The same, with handicap. If absent, `pins`.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub pins_with_handicap: Option<u32>,
}

/// What a bowler brings to a season that is taken up in its course.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "_typescript", derive(tsify::Tsify))]
#[serde(default, deny_unknown_fields)]
#[non_exhaustive]
pub struct Carried {
    /// Their games.
    pub games: u16,
    /// The pins of those.
    pub pins: u32,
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
    /// Such as `Women`. Each division has its own awards.
    #[serde(default, skip_serializing_if = "String::is_empty")]
    pub division: String,
    /// What they had bowled before the first of the season's weeks.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub carried: Option<Carried>,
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
#[serde(deny_unknown_fields, rename_all = "camelCase")]
#[non_exhaustive]
pub struct Side {
    /// Its place among the teams, from 0.
    pub team: usize,
    /// In bowling order, with a substitute next to whom they replace. None if it has not bowled.
    pub lines: Vec<Line>,
    /// Whether it forfeits every game.
    #[serde(default, skip_serializing_if = "Not::not")]
    pub forfeit: bool,
    /// The games, from 1, that it forfeits alone.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub forfeited_games: Vec<u8>,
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
    /// Set by hand, in place of the one that their average gives.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub handicap: Option<i16>,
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
        Self { name: name.into(), bowlers: bowlers.into_iter().collect(), ..Self::default() }
    }
}

impl Member {
    /// A bowler, and their entering average if they have one.
    pub fn new(name: impl Into<String>, entering: Option<u16>) -> Self {
        Self { name: name.into(), entering, ..Self::default() }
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

    /// Whether anyone has bowled in it. Forfeits and absences may be entered ahead.
    pub fn is_bowled(&self) -> bool {
        self.matches.iter().any(Match::is_bowled)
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
        self.points.is_some() || self.sides().any(|side| side.has_forfeits() || side.has_scores())
    }

    /// Whether anyone has bowled in it.
    pub fn is_bowled(&self) -> bool {
        self.sides().flat_map(Side::scores).any(|score| score.team_pins().is_some())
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
        Self { team, lines: lines.into_iter().collect(), ..Self::default() }
    }

    /// Whether any of its bowlers has a score or an absence.
    pub fn has_scores(&self) -> bool {
        self.scores().any(Score::is_entered)
    }

    /// Whether any game is recorded as forfeited.
    pub fn has_forfeits(&self) -> bool {
        self.forfeit || !self.forfeited_games.is_empty()
    }

    /// Whether this game, from 0, is recorded as forfeited.
    pub fn forfeits(&self, game: usize) -> bool {
        self.forfeit || self.forfeited_games.iter().any(|&number| usize::from(number) == game + 1)
    }

    fn scores(&self) -> impl Iterator<Item = Score> {
        self.lines.iter().flat_map(|line| &line.games).copied()
    }
}

impl Line {
    /// A bowler's scores.
    pub fn new(bowler: impl Into<String>, games: impl IntoIterator<Item: Into<Score>>) -> Self {
        let games = games.into_iter().map(Into::into).collect();
        Self { bowler: Some(bowler.into()), games, handicap: None }
    }
}
