//! Jungle Animals, through the crate's public API.
#![cfg(not(target_arch = "wasm32"))]
#![cfg(feature = "jungle")]

mod attacks;
mod coach;
mod deal;
mod draft;
mod endings;
mod engine;
mod opponent;
mod random_matches;
mod records;
mod saved;
mod situation;
mod support;
