use std::fmt;

use serde::Serialize;

/// Why a season or a qualifying round was refused, and where.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub struct SeasonError {
    /// What is wrong.
    pub fault: Fault,
    /// The week, from 1.
    pub week: Option<usize>,
    /// The team's name.
    pub team: Option<String>,
    /// The bowler's name, as it is written there.
    pub bowler: Option<String>,
}

/// What can be wrong with a season.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, thiserror::Error)]
#[cfg_attr(feature = "_typescript", derive(tsify::Tsify), tsify(rename = "SeasonFault"))]
#[serde(tag = "code", content = "details", rename_all = "kebab-case")]
#[non_exhaustive]
#[allow(missing_docs, reason = "each variant's summary explains its fields")]
pub enum Fault {
    /// A later release wrote the file.
    #[error("The season is in format {version}, and this release reads {supported}. Update it.")]
    NewerVersion { version: u32, supported: u32 },
    /// No release writes this version.
    #[error("There is no season format {version}. Give version 1.")]
    UnknownVersion { version: u32 },
    /// The number of `what` (a rule's key, or `teams`, `weeks`, `bowlers`, `lines`, `entering`,
    /// `carriedGames`, `carriedPins`, `week`, `entrants` or `average`) is not from `least` to `most`.
    #[error("\"{what}\" is out of range. Keep it from {least} to {most}.")]
    OutOfRange { what: &'static str, least: usize, most: usize },
    /// The rules give points that a tie could not split.
    #[error("Give the rules' points in wholes or halves.")]
    UnevenPoints {},
    /// A team or a bowler has no name.
    #[error("A team or a bowler has no name. Give one.")]
    MissingName {},
    /// A name or a note has more than `limit` characters.
    #[error("Shorten the text to {limit} characters.")]
    NameTooLong { limit: usize },
    /// Two teams, or two bowlers, have one name.
    #[error("This name is listed twice. Tell the two apart.")]
    RepeatedName {},
    /// A week's date is no day.
    #[error("The date is no day. Write it as YYYY-MM-DD.")]
    InvalidDate {},
    /// A side's `index` is not that of a team.
    #[error("There is no team {index}. Teams are counted from 0.")]
    UnknownTeam { index: usize },
    /// A team is on two sides in one week.
    #[error("The team bowls twice in this week. Remove one.")]
    TeamTwice {},
    /// A line's bowler is on no roster, and is no substitute.
    #[error("This bowler is not in the league. Add them to a roster or the substitutes.")]
    UnknownBowler {},
    /// A bowler has a line for the `other` team, or for this one, already.
    #[error("This bowler already bowls for {other} in this week. Remove one line.")]
    BowlerTwice { other: String },
    /// A line has `found` scores, and should have `expected`.
    #[error("The line has {found} scores. Give it {expected}.")]
    GameCount { found: usize, expected: usize },
    /// The `score` of a `game`, from 1, is past 300.
    #[error("Game {game} has a score of {score}. Give one from 0 to 300.")]
    InvalidScore { game: usize, score: u16 },
    /// A handicap set by hand is more than `limit` above or below 0.
    #[error("The handicap is out of range. Keep it within {limit} of 0.")]
    InvalidHandicap { limit: u16 },
    /// The points set by hand are more than the match has, or go to a bye.
    #[error("More points are set by hand than the match has. Give fewer.")]
    TooManyPoints {},
}

impl From<Fault> for SeasonError {
    fn from(fault: Fault) -> Self {
        Self { fault, week: None, team: None, bowler: None }
    }
}

impl SeasonError {
    pub(super) fn in_week(self, index: usize) -> Self {
        Self { week: Some(index + 1), ..self }
    }

    pub(super) fn of_team(self, name: &str) -> Self {
        Self { team: Some(name.to_owned()), ..self }
    }

    pub(super) fn of_bowler(self, name: Option<&str>) -> Self {
        Self { bowler: name.map(str::to_owned), ..self }
    }
}

impl fmt::Display for SeasonError {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let week = self.week.map(|week| format!("Week {week}"));
        let mut place = [&week, &self.team, &self.bowler].into_iter().flatten().peekable();
        while let Some(part) = place.next() {
            write!(f, "{part:.100}{} ", if place.peek().is_some() { ',' } else { ':' })?;
        }
        self.fault.fmt(f)
    }
}
