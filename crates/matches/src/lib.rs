//! The page's Jungle Animals: a stored match, what its players can do to it, and their coach.

pub mod away;
pub mod coach;
pub mod command;
pub mod deal;
mod fields;
pub mod journey;
pub mod lesson;
pub mod options;
pub mod plan;
pub mod position;
pub mod puzzles;
pub mod saved;
pub mod situation;
pub mod table;
pub mod tally;
