//! The card table, from outside.

mod coach;
mod commands;
mod plans;
mod saved;
mod situation;
#[allow(dead_code, reason = "the rules' own tests use the rest")]
#[path = "../../../../tests/jungle/support.rs"]
mod support;
