use std::fmt;

use serde::Serialize;

use super::Position;

/// A refusal: its cause, and where in the game it arose.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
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
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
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
    TooManyPins { pins: u8, pins_up: u8 },
    /// More pins were left `standing` than the `pins_up` before the ball.
    TooManyStanding { standing: u8, pins_up: u8 },
    /// A `pin` that had fallen was left standing.
    PinAlreadyDown { pin: u8 },
    /// A ball came after the last one of the game.
    GameOver {},
    /// No split is left by this many `pins`.
    ImpossibleSplit { pins: u8 },
    /// A split was marked on a rack's second ball.
    SplitOnSecondBall {},
    /// `/` was written for a rack's first ball.
    SpareOnFirstBall {},
    /// `X` was written for a rack's second ball, with `pins_up` standing.
    StrikeOnSecondBall { pins_up: u8 },
    /// A second ball was written after `pins` that the no-tap rule makes a strike.
    NoTapStrike { pins: u8 },
    /// A `character` is no part of the notation.
    UnknownMark { character: char },
    /// A frame lacks its second ball, and the game goes on after it.
    FrameCutShort {},
    /// `10` among whole frames could be a strike, or one pin and a miss.
    AmbiguousTen {},
    /// A token such as `7-2` could be one frame or more.
    AmbiguousFrame {},
    /// A long dash could be one miss or two.
    AmbiguousDash {},
    /// An empty cell follows no strike.
    EmptyCell {},
    /// One ball was expected, and the text holds more or fewer.
    NotOneBall {},
    /// A `[` or a `(` is never closed.
    UnclosedBracket {},
    /// The text is longer than `limit` UTF-16 units.
    TextTooLong { limit: u32 },
    /// The frame to replace is not from 1 to `last`.
    NoSuchFrame { last: u8 },
    /// The balls that should replace a frame are more or less than one whole frame.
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

impl fmt::Display for Cause {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(match *self {
            Self::TooManyPins { pins, pins_up } => {
                return write!(f, "{pins} pins cannot fall with {pins_up} standing. Enter 0 to {pins_up}.");
            }
            Self::TooManyStanding { standing, pins_up } => {
                return write!(f, "{standing} pins cannot be left when only {pins_up} stood. List fewer.");
            }
            Self::PinAlreadyDown { pin } => {
                return write!(f, "Pin {pin} was already down. List only pins that stood before this ball.");
            }
            Self::ImpossibleSplit { pins } => {
                return write!(f, "A count of {pins} leaves no split. Mark a split only on 1 to 8 pins.");
            }
            Self::StrikeOnSecondBall { pins_up } => {
                return write!(f, "A second ball is never a strike. If all {pins_up} fell, write / for a spare.");
            }
            Self::NoTapStrike { pins } => {
                return write!(f, "Under no-tap, {pins} is a strike and has no second ball. Write X.");
            }
            Self::UnknownMark { character } => {
                return write!(f, "\"{character}\" is not a mark here. Use digits, X, /, -, F, or (8) for a split.");
            }
            Self::TextTooLong { limit } => {
                return write!(f, "The text is longer than {limit} characters. Give one game at a time.");
            }
            Self::NoSuchFrame { last } => return write!(f, "There is no such frame. Choose one from 1 to {last}."),
            Self::GameOver {} => "The game is over. Remove the balls after its end.",
            Self::SplitOnSecondBall {} => "Only a rack's first ball leaves a split. Enter a plain count.",
            Self::SpareOnFirstBall {} => "A spare needs a first ball before it, as in 7/. For a strike, write X.",
            Self::FrameCutShort {} => "The frame has no second ball. Write both together, as in 72 or 7-.",
            Self::AmbiguousTen {} => "10 could be read two ways. Write X for a strike, or 1- for one and a miss.",
            Self::AmbiguousFrame {} => {
                "This could be one frame or more. Join a frame's balls, as in 72, and put a space between frames."
            }
            Self::AmbiguousDash {} => "A long dash could be one miss or two. Write 0 for each miss.",
            Self::EmptyCell {} => "An empty cell can only follow a strike. Write 0 for a miss.",
            Self::NotOneBall {} => "One ball is expected here, such as 7, 10, X or /.",
            Self::UnclosedBracket {} => "A bracket is never closed. Close it or remove it.",
            Self::NotOneFrame {} => "These balls are not one whole frame. Give one, such as X, 7/ or 72.",
        })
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

impl std::error::Error for BowlingError {}
