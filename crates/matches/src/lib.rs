//! The page's Jungle Animals: a stored match, what its players can do to it, and their coach.

pub mod coach;
mod combine;
pub mod command;
pub mod options;
pub mod plan;
pub mod position;
pub mod saved;
pub mod situation;
pub mod table;
