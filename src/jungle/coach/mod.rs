//! What a card table needs from the opponent's engine, beside its moves.

mod chance;
mod hint;
mod kill;
mod suggestions;

pub use hint::{Hint, HintReason};
