//! One ball as it is written, before the pins that stand give it a meaning.

use super::symbols::{Cursor, Symbol};
use crate::bowling::{Ball, Cause, PINS, Position};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Written {
    Count(u8),
    Split(u8),
    Strike,
    Spare,
    Miss,
    Foul,
}

impl Written {
    /// Reads one mark, in which a digit is a ball of its own.
    #[inline]
    pub(super) fn read_mark(cursor: &mut Cursor) -> Result<Self, Cause> {
        let written = match cursor.symbol() {
            Some(Symbol::Digit(pins)) => Self::Count(pins),
            Some(Symbol::RingedDigit(pins)) => Self::Split(pins),
            Some(Symbol::Strike) => Self::Strike,
            Some(Symbol::Spare) => Self::Spare,
            Some(Symbol::Dash | Symbol::Gutter) => Self::Miss,
            Some(Symbol::Foul) => Self::Foul,
            Some(Symbol::SplitPrefix | Symbol::OpenRing) => return Self::read_split(cursor),
            Some(Symbol::LongDash) => return Err(Cause::AmbiguousDash {}),
            Some(_) => return Err(Cause::UnknownMark { character: cursor.character() }),
            None => return Err(Cause::NotOneBall {}),
        };
        cursor.advance();
        Ok(written)
    }

    /// Reads a whole token as one ball, in which two digits are one number.
    pub(super) fn read_token(cursor: &mut Cursor) -> Result<Self, Cause> {
        let mut written = Self::read_mark(cursor)?;
        if let (Self::Count(tens @ 1..), Some(Symbol::Digit(units))) = (written, cursor.symbol()) {
            written = Self::Count(tens * 10 + units);
            cursor.advance();
        }
        if cursor.at_token_end() { Ok(written) } else { Err(Cause::NotOneBall {}) }
    }

    fn read_split(cursor: &mut Cursor) -> Result<Self, Cause> {
        let (character, ringed) = (cursor.character(), cursor.symbol() == Some(Symbol::OpenRing));
        cursor.advance();
        let Some(Symbol::Digit(pins)) = cursor.symbol() else {
            return Err(Cause::UnknownMark { character });
        };
        cursor.advance();
        match cursor.symbol() {
            _ if !ringed || cursor.take(Symbol::CloseRing) => Ok(Self::Split(pins)),
            Some(Symbol::Digit(0)) if pins == 1 => Err(Cause::ImpossibleSplit { pins: PINS }),
            _ => Err(Cause::UnclosedBracket {}),
        }
    }

    #[inline]
    pub(super) fn ball_at(self, position: Position) -> Result<Ball, Cause> {
        let pins_up = position.pins_up();
        match self {
            _ if position.is_over() => Err(Cause::GameOver {}),
            Self::Strike if !position.opens_rack() => Err(Cause::StrikeOnSecondBall { pins_up }),
            Self::Spare if position.opens_rack() => Err(Cause::SpareOnFirstBall {}),
            Self::Strike | Self::Spare => Ok(Ball::Pins(pins_up)),
            Self::Count(pins) => Ok(Ball::Pins(pins)),
            Self::Split(pins) => Ok(Ball::Split(pins)),
            Self::Miss => Ok(Ball::Pins(0)),
            Self::Foul => Ok(Ball::Foul),
        }
    }
}
