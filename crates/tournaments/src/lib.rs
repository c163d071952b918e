//! A tournament as its organiser keeps it: entrants on lanes, a qualifying round, a cut and a final.
//!
//! A [`Tournament`] holds only what was typed. Games that were scored ball by ball stay in their
//! nights, which [`LaneGames`] reads, and [`Tournament::view`] derives the rest.

mod board;
mod command;
mod error;
mod fields;
mod finals;
mod lanes;
mod results;
mod saved;
mod scoring;
mod view;

pub use self::command::TournamentCommand;
pub use self::error::{TournamentError, TournamentProblem};
pub use self::saved::{MAX_ENTRANTS, Tournament, TournamentSettings, open};
pub use self::scoring::{LaneGames, Scored, tournament_of};
pub use self::view::TournamentView;
