//! League play.

mod handicap;
mod names;
#[doc(hidden)]
pub mod night;

pub use handicap::{HandicapError, HandicapTerms, MAX_HANDICAP, handicap};
#[doc(hidden)]
pub use names::{name_key, tidy_name};
