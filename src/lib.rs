//! Scores ten-pin bowling and plays the two-player card game Jungle Animals.
//!
//! Each module is a Cargo feature of the same name, and all are on by default. The rules are plain
//! Rust: they need no browser and keep no global state.

#[cfg(feature = "bowling")]
pub mod bowling;
#[doc(hidden)]
pub mod calendar;
#[doc(hidden)]
pub mod digits;
#[cfg(feature = "jungle")]
pub mod jungle;
#[cfg(feature = "league")]
pub mod league;
