//! A season as its secretary keeps it: setting it up, entering its weeks, and counting the nights
//! that were scored at the lane. The rules themselves are in `pins_and_paws::league::season`.

mod assembling;
mod command;
mod counting;
mod dates;
mod effects;
mod error;
mod examples;
mod fields;
mod grid;
mod history;
mod ids;
mod import;
mod lane;
mod line_ups;
mod next;
mod offer;
mod pairing;
mod paste;
mod replacing;
mod rosters;
mod saved;
mod schedule;
mod setup;
mod shared;
mod typed;
mod withdrawal;

pub use assembling::Pairing;
pub use command::SeasonCommand;
pub use counting::{CountedNight, NightState, NightStore, Resolved};
pub use error::{EditError, EditProblem};
pub use examples::RuleExamples;
pub use grid::{Cell, WeekGrid};
pub use import::{ImportedSeason, LeagueRows, PairedBy};
pub use offer::{Offer, OfferEffects, Stranger, TeamEffect};
pub use rosters::{RosterForm, RosterRow};
pub use saved::{SavedSeason, open};
pub use setup::SeasonPlan;
pub use shared::{Edition, PackedSeason, SharedSeason};
pub use typed::score as typed_score;
