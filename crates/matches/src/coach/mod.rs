//! Helps a player to get better, with the opponent's engine.

mod decided;
mod hint;
mod play_out;
mod review;
mod story;

pub use decided::{Decided, decided};
pub(crate) use hint::lay_out;
pub use hint::{ShownHint, show_hint, suggest_draft};
pub(crate) use play_out::may_play_out;
pub use play_out::play_out;
pub use review::{ReviewStep, review_step, turning_points};
pub use story::{BestAnimal, Story, story};
