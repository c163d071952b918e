use std::fmt;

use serde::Serialize;

use super::Position;

/// A refusal: its cause, and where in the game it arose.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, thiserror::Error)]
#[cfg_attr(feature = "_typescript", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct BowlingError {
    /// What was wrong.
    #[serde(flatten)]
    // In brackets, it becomes an intersection. An interface cannot extend a union.
    #[cfg_attr(feature = "_typescript", tsify(type = "(Cause)"))]
    pub cause: Cause,
    /// The frame, from 1.
    pub frame: Option<u8>,
    /// The ball within that frame, from 1.
    pub ball: Option<u8>,
    /// The place in the text, from 0, in UTF-16 units.
    pub offset: Option<u32>,
}

/// Why a ball, a text or a correction was refused. Each variant is a stable error code.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, thiserror::Error)]
#[cfg_attr(feature = "_typescript", derive(tsify::Tsify))]
#[serde(
    tag = "code",
    content = "details",
    rename_all = "kebab-case",
    rename_all_fields = "camelCase"
)]
#[non_exhaustive]
#[allow(missing_docs, reason = "each variant's summary explains its fields")]
pub enum Cause {
    /// More `pins` fell than the `pins_up` that stood.
    #[error("{pins} pins cannot fall with {pins_up} standing. Enter 0 to {pins_up}.")]
    TooManyPins { pins: u8, pins_up: u8 },
    /// More pins were left `standing` than the `pins_up` before the ball.
    #[error("{standing} pins cannot be left when only {pins_up} stood. List fewer.")]
    TooManyStanding { standing: u8, pins_up: u8 },
    /// A `pin` that had fallen was left standing.
    #[error("Pin {pin} was already down. List only pins that stood before this ball.")]
    PinAlreadyDown { pin: u8 },
    /// A ball came after the last one of the game.
    #[error("The game is over. Remove the balls after its end.")]
    GameOver {},
    /// No split is left by this many `pins`.
    #[error("A count of {pins} leaves no split. Mark a split only on 1 to 8 pins.")]
    ImpossibleSplit { pins: u8 },
    /// A split was marked on a rack's second ball.
    #[error("Only a rack's first ball leaves a split. Enter a plain count.")]
    SplitOnSecondBall {},
    /// `/` was written for a rack's first ball.
    #[error("A spare needs a first ball before it, as in 7/. For a strike, write X.")]
    SpareOnFirstBall {},
    /// `X` was written for a rack's second ball, with `pins_up` standing.
    #[error("A second ball is never a strike. If all {pins_up} fell, write / for a spare.")]
    StrikeOnSecondBall { pins_up: u8 },
    /// A second ball was written after `pins` that the no-tap rule makes a strike.
    #[error("Under no-tap, {pins} is a strike and has no second ball. Write X.")]
    NoTapStrike { pins: u8 },
    /// A `character` is no part of the notation.
    #[error("\"{character}\" is not a mark here. Use digits, X, /, -, F, or (8) for a split.")]
    UnknownMark { character: char },
    /// A frame lacks its second ball, and the game goes on after it.
    #[error("The frame has no second ball. Write both together, as in 72 or 7-.")]
    FrameCutShort {},
    /// `10` among whole frames could be a strike, or one pin and a miss.
    #[error("10 could be read two ways. Write X for a strike, or 1- for one and a miss.")]
    AmbiguousTen {},
    /// A token such as `7-2` could be one frame or more.
    #[error(
        "This could be one frame or more. Join a frame's balls, as in 72, and put a space between frames."
    )]
    AmbiguousFrame {},
    /// A long dash could be one miss or two.
    #[error("A long dash could be one miss or two. Write 0 for each miss.")]
    AmbiguousDash {},
    /// An empty cell follows no strike.
    #[error("An empty cell can only follow a strike. Write 0 for a miss.")]
    EmptyCell {},
    /// One ball was expected, and the text holds more or fewer.
    #[error("One ball is expected here, such as 7, 10, X or /.")]
    NotOneBall {},
    /// A `[` or a `(` is never closed.
    #[error("A bracket is never closed. Close it or remove it.")]
    UnclosedBracket {},
    /// The text is longer than `limit` UTF-16 units.
    #[error("The text is longer than {limit} characters. Give one game at a time.")]
    TextTooLong { limit: u32 },
    /// The frame to replace is not from 1 to `last`.
    #[error("There is no such frame. Choose one from 1 to {last}.")]
    NoSuchFrame { last: u8 },
    /// The balls that should replace a frame are more or less than one whole frame.
    #[error("These balls are not one whole frame. Give one, such as X, 7/ or 72.")]
    NotOneFrame {},
}

impl Cause {
    pub(super) fn at(self, position: Position) -> BowlingError {
        BowlingError { frame: Some(position.frame()), ball: Some(position.ball()), ..self.into() }
    }
}

impl From<Cause> for BowlingError {
    fn from(cause: Cause) -> Self {
        Self { cause, frame: None, ball: None, offset: None }
    }
}

impl fmt::Display for BowlingError {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match (self.frame, self.ball) {
            (Some(frame), Some(ball)) => write!(f, "Frame {frame}, ball {ball}: {}", self.cause),
            (Some(frame), None) => write!(f, "Frame {frame}: {}", self.cause),
            _ => self.cause.fmt(f),
        }
    }
}
