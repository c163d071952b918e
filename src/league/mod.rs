//! League play: handicaps, statistics, seasons, and the sheets that bowlers keep.

mod handicap;
#[doc(hidden)]
pub mod names;
#[doc(hidden)]
#[allow(missing_docs, reason = "it is no part of the public API")]
pub mod scoring;
pub mod season;
#[doc(hidden)]
pub mod sheet;
mod stats;

pub use crate::calendar::Day;
pub use handicap::{HandicapError, HandicapTerms, MAX_HANDICAP, handicap};
pub use season::{Season, SeasonError, schedule, standings, weekly_sheet};
pub use sheet::{
    ColumnChoice, ColumnRole, DateOrder, FileKind, MAX_SHEET_BYTES, MAX_SHEET_ROWS, ProblemCause,
    RowCause, SampleRow, Sheet, SheetColumn, SheetError, SheetGame, SheetOptions, SheetProblem,
    SheetTable, read_sheet,
};
pub use stats::{LeaveRate, Rate, Stats, Tally, stats};
