//! How a sheet's tables were read, and how a caller has them read otherwise.

use serde::{Deserialize, Serialize};

/// The rows under one header, wherever it is repeated, or the rows that have none.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "_typescript", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct SheetTable {
    /// The line of its header, or else of its first row.
    pub line: u32,
    /// From left to right. Empty if each row was read by its own shape.
    pub columns: Vec<SheetColumn>,
    /// Its first few rows, and the first few that have a problem.
    pub sample: Vec<SampleRow>,
}

/// A column of a [`SheetTable`].
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "_typescript", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct SheetColumn {
    /// Its heading, cut short if it is long. It may be empty.
    pub heading: String,
    /// What it was taken for.
    pub role: ColumnRole,
    /// Whether it is one of those that `unsure-layout` names.
    pub unsure: bool,
}

/// A row of a [`SheetTable`], as it is written.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "_typescript", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct SampleRow {
    /// The line on which it starts, from 1.
    pub line: u32,
    /// Its cells, cut short if they are long.
    pub cells: Vec<String>,
}

/// What a column holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "_typescript", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum ColumnRole {
    /// Nothing that is read.
    Unused,
    /// The bowler's name, or their first name.
    Bowler,
    /// The rest of their name.
    Surname,
    /// The day.
    Date,
    /// A game in each cell, as a total or as marks.
    Game,
    /// The same, for the bowler whom the heading names.
    BowlersGame,
    /// The sum of the row's games, or the score of its balls. They are checked against it.
    Sum,
    /// The game's place in its series.
    Number,
    /// What the games of one series share, such as a week's number.
    Series,
    /// One frame's marks, or the running total after it.
    Frame,
    /// One ball's count or mark.
    Throw,
    /// Pins left standing.
    Leave,
    /// Who bowled a frame.
    FrameBowler,
    /// The handicap for each game.
    Handicap,
    /// A league's name or the like.
    Label,
    /// The team's name.
    Team,
    /// The bowling centre.
    Centre,
    /// The lanes.
    Lanes,
    /// The oil pattern.
    Oil,
    /// The ball that was used.
    Ball,
    /// A note.
    Note,
    /// `traditional` or `current-frame`.
    Scoring,
    /// The count that is a strike.
    NoTap,
    /// Which frame the row is of, where a game takes a row for each frame or ball.
    FrameNumber,
    /// Whether the row's scores stand for an absentee.
    Absent,
    /// The team that was met.
    Opponent,
    /// The average that the bowler entered the league with.
    Average,
}

impl ColumnRole {
    pub(crate) fn holds_totals(self) -> bool {
        matches!(self, Self::Game | Self::BowlersGame)
    }

    pub(crate) fn holds_games(self) -> bool {
        self.holds_totals() || matches!(self, Self::Frame | Self::Throw)
    }
}

/// What a caller says that a column holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[cfg_attr(feature = "_typescript", derive(tsify::Tsify))]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct ColumnChoice {
    /// The place of its table among the sheet's, from 0.
    #[serde(default)]
    pub table: u32,
    /// Its place in that table, from 0.
    pub column: u32,
    /// What it holds.
    pub role: ColumnRole,
}

impl ColumnChoice {
    /// Tables and columns count from 0.
    pub fn new(table: u32, column: u32, role: ColumnRole) -> Self {
        Self { table, column, role }
    }
}
