//! What the reader is told, and what it answers.

use pins_and_paws::bowling::{Ball, Rules};
use pins_and_paws::calendar::Day;
use serde::{Deserialize, Serialize};

use crate::{ColumnChoice, DateOrder, SheetProblem, SheetTable};

/// What a file cannot always say for itself.
#[derive(Clone, Debug, Default, PartialEq, Eq, Deserialize)]
#[cfg_attr(feature = "_typescript", derive(tsify::Tsify))]
#[serde(default, deny_unknown_fields, rename_all = "camelCase")]
#[non_exhaustive]
pub struct SheetOptions {
    /// Which of day and month comes first. Without it, the file's dates must settle that.
    pub date_order: Option<DateOrder>,
    /// Such as `windows-1256`, for bytes with no byte-order mark. Without it, it is worked out.
    pub encoding: Option<String>,
    /// The rules of each row that names none.
    pub rules: Option<Rules>,
    /// What some columns hold. The others are worked out, and no table named here is in doubt.
    pub columns: Vec<ColumnChoice>,
    /// The name of a workbook's tab. Without it, the first that has games is read.
    pub tab: Option<String>,
    /// Whether to read with that tab all the visible ones that are laid out as it is.
    pub all_tabs: bool,
    /// As `YYYY-MM-DD`. A later date in the file is reported.
    #[cfg_attr(feature = "_typescript", tsify(type = "string | null"))]
    pub today: Option<Day>,
    /// The minutes by which clocks are ahead of UTC, for a PinPal backup's days. Without it,
    /// JavaScript uses the device's zone, and Rust uses UTC.
    pub utc_offset: Option<i16>,
}

/// What a file holds.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "_typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct Sheet {
    /// The whole games, in the file's order.
    pub games: Vec<SheetGame>,
    /// Every row that was left out or is in doubt, in the file's order.
    pub problems: Vec<SheetProblem>,
    /// The lines above the table that hold no game.
    pub title_lines: Vec<u32>,
    /// The headings that were not understood.
    pub unused_columns: Vec<String>,
    /// The encoding that the file was read in.
    pub encoding: String,
    /// The order that dates such as `01/02/2024` were read in, if there were any.
    pub date_order: Option<DateOrder>,
    /// Each order that those dates can be read in.
    pub date_orders: Vec<DateOrder>,
    /// What each column was taken for.
    pub tables: Vec<SheetTable>,
    /// The names of a workbook's tabs.
    pub tabs: Vec<String>,
    /// The one that was read.
    pub tab: Option<String>,
    /// That one and the others that `all_tabs` reads.
    pub like_tabs: Vec<String>,
}

/// A whole game from a [`Sheet`].
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "_typescript", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct SheetGame {
    /// The bowler, under the first of their spellings in the file.
    pub bowler: Option<String>,
    /// The day, as `YYYY-MM-DD` in the Gregorian calendar.
    pub date: Option<String>,
    /// The line on which its row starts, from 1.
    pub line: u32,
    /// What its balls score, or the recorded total if it has none.
    pub total: u16,
    /// Its balls, unless the row has only a total.
    pub balls: Option<Vec<Ball>>,
    /// A league's name or the like.
    pub label: Option<String>,
    /// The handicap that it was bowled with.
    pub handicap: Option<u16>,
    /// The rules that it was read under.
    pub rules: Rules,
    /// Who bowled each of the ten frames of a Baker game. It then has no `bowler`.
    pub baker: Option<Vec<String>>,
    /// What a bowler's games share if the file says that they were bowled together.
    pub series: Option<u32>,
    /// Its place in its series, from 1, if the file says.
    pub number: Option<u8>,
    /// The bowler's team.
    pub team: Option<String>,
    /// The bowling centre.
    pub centre: Option<String>,
    /// The lanes, as written.
    pub lanes: Option<String>,
    /// The oil pattern.
    pub oil: Option<String>,
    /// The ball that was used.
    pub ball: Option<String>,
    /// A note.
    pub note: Option<String>,
    /// The week or round, as written.
    pub week: Option<String>,
    /// The team that was met.
    pub opponent: Option<String>,
    /// The average that the bowler entered the league with.
    pub average: Option<u16>,
}
