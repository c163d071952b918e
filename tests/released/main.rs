//! Each release's public Rust API, used in full. That this compiles is the test.
#![cfg(all(feature = "league", feature = "jungle"))]
#![allow(dead_code, unused_imports, irrefutable_let_patterns, clippy::just_underscores_and_digits)]

#[path = "1.0.0/api.rs"]
#[rustfmt::skip]
mod release_1_0_0;

#[path = "1.1.0/api.rs"]
#[rustfmt::skip]
mod release_1_1_0;
