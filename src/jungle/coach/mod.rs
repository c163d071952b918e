//! Helps a player to get better, with the opponent's engine. It serves the page, and promises
//! nothing to other callers.

mod daily;
mod hint;
mod kill;
mod review;

pub use daily::daily_seed;
pub use hint::{Hint, HintReason, hint, suggest_draft};
pub use kill::cheapest_kill;
pub use review::{ReviewStep, review_step, turning_points};
