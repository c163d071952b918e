//! The card table, from outside.

mod away;
mod coach;
mod commands;
mod endings;
mod journey;
mod lesson;
mod plans;
mod puzzles;
mod saved;
mod situation;
#[allow(dead_code, reason = "the rules' own tests use the rest")]
#[path = "../../../../tests/jungle/support.rs"]
mod support;
