//! Helps a player to get better, with the opponent's engine.

mod hint;
mod review;

pub use hint::{ShownHint, show_hint, suggest_draft};
pub use review::{ReviewStep, review_step, turning_points};
