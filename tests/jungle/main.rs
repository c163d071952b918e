//! Jungle Animals, through the crate's public API.
#![cfg(feature = "jungle")]

mod attacks;
mod deal;
mod draft;
mod endings;
mod engine;
mod opponent;
mod random_matches;
mod records;
mod support;
