//! League play.

mod handicap;
#[doc(hidden)]
pub mod history;
mod names;
#[doc(hidden)]
pub mod night;
#[doc(hidden)]
pub mod outlook;
mod sheet;
mod stats;

pub use handicap::{HandicapError, HandicapTerms, MAX_HANDICAP, handicap};
#[doc(hidden)]
pub use names::{name_key, tidy_name};
pub use sheet::{
    DateOrder, FileKind, MAX_SHEET_BYTES, MAX_SHEET_ROWS, ProblemCause, RowCause, Sheet,
    SheetError, SheetGame, SheetOptions, SheetProblem, read_sheet,
};
#[doc(hidden)]
pub use sheet::{Decoded, read_day, write_sheet};
#[doc(hidden)]
pub use stats::Tally;
pub use stats::{LeaveRate, Rate, Stats, stats};
