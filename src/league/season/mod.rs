//! A league's season: its schedule, and all that follows from its scores.
//!
//! A [`Season`] holds facts alone. Averages, handicaps, points and places are worked out from them
//! each time, in the order of the weeks' dates, so a corrected score changes all that came after it.
//!
//! ```
//! use pins_and_paws::league::season::{Line, Match, Member, Season, Side, Team, Week};
//! use pins_and_paws::league::standings;
//!
//! let mut season = Season::default();
//! season.teams.push(Team::new("Owls", [Member::new("Ana", Some(150))]));
//! season.teams.push(Team::new("Foxes", [Member::new("Bo", Some(180))]));
//! let owls = Side::new(0, [Line::new("Ana", [160, 140, 170])]);
//! let foxes = Side::new(1, [Line::new("Bo", [175, 190, 181])]);
//! season.weeks.push(Week::new([Match::new(owls, Some(foxes))]));
//!
//! let first = &standings(&season)?.teams[0];
//! assert_eq!((first.name.as_str(), f64::from(first.won)), ("Owls", 3.0));
//! # Ok::<(), pins_and_paws::league::SeasonError>(())
//! ```

mod averages;
mod awards;
mod check;
mod error;
mod file;
mod highs;
mod one_match;
mod order;
mod results;
mod rules;
mod schedule;
mod score;
mod table;
mod titles;
mod weekly;

pub use self::averages::{AverageBasis, LeagueAverage};
pub use self::awards::{Award, AwardKind};
#[doc(hidden)]
pub use self::check::within;
pub use self::error::{Fault, SeasonError};
pub use self::file::{
    Carried, HandPoints, Line, Match, Member, SEASON_VERSION, Season, Side, Team, TeamCarried, Week,
};
pub use self::highs::{High, HighList, Highs};
pub use self::results::{Counted, CountedAs, LineResult, MatchOutcome, SideResult, WeekResult};
pub use self::rules::{SeasonRules, TieBreak};
pub use self::schedule::{Pairing, schedule};
pub use self::score::Score;
pub use self::table::{BowlerStanding, Half, Standings, TeamStanding};
pub use self::titles::Title;
pub use self::weekly::{AwaitedScores, WeeklySheet, standings, weekly_sheet};
pub use super::scoring::{Contest, Forfeit, PointRules, Points, Verdict};

/// The most teams in a season.
pub const MAX_TEAMS: usize = 100;
/// The most weeks in a season.
pub const MAX_WEEKS: usize = 104;
/// The most games in a match.
pub const MAX_GAMES: usize = 12;
/// The most lines that a team has in one match, substitutes included.
pub const MAX_LINES: usize = 12;
/// The most bowlers in a season, substitutes included.
pub const MAX_BOWLERS: usize = 2000;
