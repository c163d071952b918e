//! A night as it is written into a web page, by hand or by the lane. It holds what a recap shows,
//! and nothing private. `docs/reference/club.md` describes it, and `<bowling-sheet>`
//! promises to read it.

mod error;
mod game;
mod reading;
mod writing;

use serde::{Deserialize, Serialize};

pub use self::error::WrittenError;
use self::game::WrittenGame;
use super::format::is_default;
use pins_and_paws::bowling::Rules;
use pins_and_paws::league::TeamHandicap;
use pins_and_paws::league::scoring::{LineUpRules, PointRules, WonOn};

/// A night of bowling, as `<bowling-sheet>` takes it.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, tsify::Tsify)]
#[serde(default, deny_unknown_fields, rename_all = "camelCase")]
pub struct WrittenNight {
    #[serde(skip_serializing_if = "String::is_empty")]
    label: String,
    /// The day, as `YYYY-MM-DD`.
    #[serde(skip_serializing_if = "Option::is_none")]
    date: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    rules: Option<Rules>,
    /// If absent, points where `points` is given, and otherwise pins.
    #[serde(skip_serializing_if = "Option::is_none")]
    won_on: Option<WonOn>,
    #[serde(skip_serializing_if = "Option::is_none")]
    points: Option<PointRules>,
    /// How many games the match has, or is the best of. Later ones change no point.
    #[serde(skip_serializing_if = "is_default")]
    games: u8,
    #[serde(skip_serializing_if = "is_default")]
    line_ups: LineUpRules,
    #[serde(skip_serializing_if = "Option::is_none")]
    team_handicap: Option<TeamHandicap>,
    /// The week of a league, from 1.
    #[serde(skip_serializing_if = "Option::is_none")]
    week: Option<u8>,
    /// Whether more games are to come, so that nobody has won yet.
    #[serde(skip_serializing_if = "is_default")]
    unfinished: bool,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    teams: Vec<WrittenTeam>,
    /// Those who are on no team.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    bowlers: Vec<WrittenBowler>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, tsify::Tsify)]
#[serde(default, deny_unknown_fields)]
struct WrittenTeam {
    name: String,
    /// That of the team's own games.
    #[serde(skip_serializing_if = "is_default")]
    handicap: i16,
    /// The team's own games: Baker cards, or totals.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    games: Vec<Option<WrittenGame>>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    bowlers: Vec<WrittenBowler>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, tsify::Tsify)]
#[serde(default, deny_unknown_fields)]
struct WrittenBowler {
    name: String,
    #[serde(skip_serializing_if = "is_default")]
    handicap: i16,
    /// Null for a game that they sat out.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    games: Vec<Option<WrittenGame>>,
}
