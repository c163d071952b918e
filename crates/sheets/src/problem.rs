//! What can be wrong with a row.

use serde::Serialize;

use pins_and_paws::bowling::{BowlingError, Cause, PERFECT_GAME};

/// A quoted cell is cut to this many characters, so that a message stays readable.
const LONGEST_QUOTE: usize = 40;

/// Something wrong with a row.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "_typescript", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct SheetProblem {
    /// The line of the file on which the row starts, from 1.
    pub line: u32,
    /// The tab that the line is on, if several were read.
    pub tab: Option<String>,
    /// What was wrong.
    #[serde(flatten)]
    #[cfg_attr(feature = "_typescript", tsify(type = "(ProblemCause)"))]
    pub cause: ProblemCause,
    /// The frame at fault, from 1.
    pub frame: Option<u8>,
    /// The ball within that frame, from 1.
    pub ball: Option<u8>,
    /// The column at fault, from 0, where the rest of the row is not affected.
    pub column: Option<u32>,
    /// The cause and the way out, in English.
    pub message: String,
    /// Whether the game was left out. If not, it came in all the same.
    pub skipped: bool,
}

/// The cause of a [`SheetProblem`].
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "_typescript", derive(tsify::Tsify))]
#[serde(untagged)]
#[non_exhaustive]
pub enum ProblemCause {
    /// The scorer refused the row's balls.
    Balls(Cause),
    /// Anything else.
    Row(RowCause),
}

/// What can be wrong with a row, besides an illegal ball. Each variant is a stable code.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, thiserror::Error)]
#[cfg_attr(feature = "_typescript", derive(tsify::Tsify))]
#[serde(tag = "code", content = "details", rename_all = "kebab-case")]
#[non_exhaustive]
#[allow(missing_docs, reason = "each variant's summary explains its fields")]
pub enum RowCause {
    /// The row has neither balls nor a total.
    #[error("This row has neither balls nor a total. Add one if it is a game.")]
    NoGame {},
    /// The row sums up other rows.
    #[error("This row sums up other rows, so it is not taken for a game.")]
    SummaryRow {},
    /// The balls stop before the game's end.
    #[error("The game stops here, before its end. Add the missing balls.")]
    UnfinishedGame {},
    /// A frame has a ball after its last one.
    #[error("The frame is already over. Leave this cell empty, or write 0.")]
    ExtraBall {},
    /// The row makes one game if its zeros after strikes are balls, and another if they are padding.
    #[error(
        "This scores {plain} if a 0 after a strike is a ball, and {padded} if it is padding. Write the game as marks, such as X 7/ 9-."
    )]
    AmbiguousPadding { plain: u16, padded: u16 },
    /// The row has more `cells` than the header has `columns`.
    #[error(
        "This row has {cells} cells under {columns} columns. Remove the extra ones, and put quotes around text that holds a separator."
    )]
    ExtraCells { cells: u32, columns: u32 },
    /// A row with no header holds several totals.
    #[error("This row holds several totals. Add a header, such as Name, Game 1, Game 2, Game 3.")]
    SeveralTotals {},
    /// The `recorded` total is not what the balls `scored`.
    #[error("The total says {recorded}, but the balls score {scored}, which was used. Check both.")]
    TotalMismatch { recorded: u16, scored: u16 },
    /// A `text` is no total from 0 to 300.
    #[error("\"{text}\" is not a total. Write a whole number from 0 to {PERFECT_GAME}.")]
    BadTotal { text: String },
    /// A `text` is no date.
    #[error("\"{text}\" is not a date, so the game has none. Write it as 2024-02-15.")]
    BadDate { text: String },
    /// The order of day and month cannot be settled. `text` is one of the dates.
    #[error(
        "The file does not settle whether the day or the month comes first in dates such as {text}, so they were left out. Give the date order."
    )]
    AmbiguousDates { text: String },
    /// A `text` is no handicap.
    #[error("\"{text}\" is not a handicap, so the game has none. Write a whole number of pins.")]
    BadHandicap { text: String },
    /// A `text` names no scoring rule.
    #[error(
        "\"{text}\" is not a rule, and was passed over. Scoring is traditional or current-frame, and no-tap is 7, 8, 9 or no."
    )]
    BadRules { text: String },
    /// A `text` is not the pins that its ball left.
    #[error(
        "\"{text}\" is not what this ball left standing, so only its count was kept. List the pins, as in 4 7."
    )]
    BadLeave { text: String },
    /// A name or a label is longer than `limit` characters.
    #[error("A name or label is longer than {limit} characters. Shorten it.")]
    LongName { limit: u32 },
    /// A quotation mark is never closed, or encloses what look like other rows.
    #[error("A quotation mark here is not closed on its line. Check this row and those after it.")]
    StrayQuote {},
    /// The text may not be in the `encoding` that it was read in.
    #[error(
        "The text was read as {encoding}, which may be wrong. If names look odd, give the encoding or save the file as CSV UTF-8."
    )]
    DoubtfulEncoding { encoding: String },
    /// Nothing proves a table's reading, or names or scores went unused, in these `columns`.
    #[error("Nothing proves how this table is to be read. Check what these columns were taken for, and set any that is wrong: {}.", .columns.join(", "))]
    UnsureLayout { columns: Vec<String> },
    /// A `text` is the score of an absentee or a vacancy.
    #[error("\"{text}\" stands for an absentee or a vacancy, so it is no game.")]
    AbsentScore { text: String },
    /// A total of 0 stands for a game that was not bowled.
    #[error("A total of 0 is taken for a game not bowled.")]
    PlaceholderZero {},
    /// The row holds a team's totals, handicap or points.
    #[error("This row holds a team's totals, handicap or points, so it is no game.")]
    TeamRow {},
    /// The `recorded` sum of the row's games is not their `sum`.
    #[error("The row's sum says {recorded}, but its games add up to {sum}. Check them.")]
    SumMismatch { recorded: u32, sum: u32 },
    /// A date is after today.
    #[error("{text} was read as a day in the future. Check it, and the date order.")]
    FutureDate { text: String },
    /// These `tabs` of the workbook have games too, and were not read.
    #[error("Other tabs have games too: {}. Choose a tab to read its games.", .tabs.join(", "))]
    OtherTabs { tabs: Vec<String> },
    /// A cell's `text` is an error, a formula with no saved value, or a date where none belongs.
    #[error(
        "\"{text}\" is an error, a formula with no saved value, or something that a spreadsheet turned into a date. Correct the cell in a spreadsheet, and save the file again."
    )]
    UnreadCell { text: String },
    /// The row says something of the rows below it, such as their date.
    #[error("This row has no game. It gives the date, week, lanes or name for the rows below.")]
    CaptionRow {},
    /// The row stands below the table, and is unlike its rows.
    #[error(
        "This row stands apart from the table and is unlike its rows, so it is taken for a note."
    )]
    NoteRow {},
    /// The row is the same as the one above it.
    #[error("This row is the same as the one above it. Remove it if it is there by mistake.")]
    RepeatedRow {},
    /// This row is the first of `rows` that a workbook hides.
    #[error(
        "The workbook hides rows from here on ({rows}), and they were read too. Delete any that should not count."
    )]
    HiddenRows { rows: u32 },
}

/// A problem that does not know its line yet.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Fault {
    pub cause: ProblemCause,
    pub frame: Option<u8>,
    pub ball: Option<u8>,
}

impl Fault {
    pub fn on_line(self, line: u32, skipped: bool) -> SheetProblem {
        let Self { cause, frame, ball } = self;
        let place = match (frame, ball) {
            (Some(frame), Some(ball)) => format!("Frame {frame}, ball {ball}: "),
            (Some(frame), None) => format!("Frame {frame}: "),
            _ => String::new(),
        };
        let message = match &cause {
            ProblemCause::Balls(cause) => format!("{place}{cause}"),
            ProblemCause::Row(cause) => format!("{place}{cause}"),
        };
        SheetProblem { line, tab: None, cause, frame, ball, column: None, message, skipped }
    }

    pub fn is_placeholder(&self) -> bool {
        self.cause == ProblemCause::Row(RowCause::PlaceholderZero {})
    }

    /// Whether a row that has it in each of its games is reported once.
    pub fn is_of_whole_row(&self) -> bool {
        self.is_placeholder()
            || matches!(
                self.cause,
                ProblemCause::Row(RowCause::AbsentScore { .. } | RowCause::ExtraCells { .. })
            )
    }

    pub fn at(self, frame: u8, ball: Option<u8>) -> Self {
        Self { frame: Some(frame), ball, ..self }
    }
}

impl From<RowCause> for Fault {
    fn from(cause: RowCause) -> Self {
        Self { cause: ProblemCause::Row(cause), frame: None, ball: None }
    }
}

impl From<Cause> for Fault {
    fn from(cause: Cause) -> Self {
        BowlingError::from(cause).into()
    }
}

impl From<BowlingError> for Fault {
    fn from(error: BowlingError) -> Self {
        Self { cause: ProblemCause::Balls(error.cause), frame: error.frame, ball: error.ball }
    }
}

pub fn quote(cell: &str) -> String {
    cell.chars().take(LONGEST_QUOTE).collect()
}
