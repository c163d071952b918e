//! Helps a player to get better, with the opponent's engine.

mod hint;
mod kill;
mod review;

pub use hint::{Hint, HintReason, hint, suggest_draft};
pub use kill::cheapest_kill;
pub use review::{ReviewStep, review_step, turning_points};
