//! League play: handicaps, statistics, seasons and leaderboards.

mod handicap;
#[doc(hidden)]
pub mod leaderboard;
#[doc(hidden)]
pub mod names;
#[doc(hidden)]
#[allow(missing_docs, reason = "it is no part of the public API")]
pub mod scoring;
pub mod season;
mod stats;

pub use crate::calendar::Day;
pub use handicap::{HandicapError, HandicapTerms, MAX_HANDICAP, TeamHandicap, handicap};
pub use leaderboard::{Entrant, Placing, Qualifying, leaderboard};
pub use season::{Season, SeasonError, schedule, standings, weekly_sheet};
pub use stats::{LeaveRate, Rate, Stats, Tally, stats};
