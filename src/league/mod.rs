//! League play.

mod handicap;
mod names;
#[doc(hidden)]
pub mod night;
#[doc(hidden)]
pub mod outlook;

pub use handicap::{HandicapError, HandicapTerms, MAX_HANDICAP, handicap};
#[doc(hidden)]
pub use names::{name_key, tidy_name};
