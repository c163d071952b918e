//! Jungle Animals, through the crate's public API.
#![cfg(feature = "jungle")]

mod attacks;
mod coach;
mod deal;
mod draft;
mod endings;
mod engine;
mod even;
mod opponent;
mod own_tables;
mod random_matches;
mod records;
mod support;
mod tables;
