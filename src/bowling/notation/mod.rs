//! Reads games from text. One reading is chosen for the whole text, and nothing is guessed.

mod ambiguity;
mod plain;
mod symbols;
mod written;

use serde::Serialize;

pub use self::plain::total_of_plain_marks;
use self::symbols::{Cursor, Symbol, utf16_length};
use self::written::Written;
use super::{BowlingError, Cause, Game, Mark, PINS};

/// The longest text that is read as a game, in UTF-16 units.
pub const MAX_TEXT_LENGTH: u32 = 2000;

/// What the tokens of a text, the parts between its separators, are taken for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize)]
#[cfg_attr(feature = "_typescript", derive(tsify::Tsify))]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Reading {
    /// One ball each, as in `10, 7, /, 9, 0`.
    Balls,
    /// Whole frames, as in `X 7/ 9-`.
    Frames,
}

impl Reading {
    /// The reading that [`Game::parse`] gives this text.
    pub fn of(text: &str) -> Self {
        let mut cursor = Cursor::new(text);
        cursor.skip_spaces();
        if cursor.take(Symbol::OpenList) {
            return Self::Balls;
        }
        loop {
            cursor.skip_separators();
            if cursor.symbol().is_none() {
                return Self::Balls;
            }
            match Written::read_token(&mut cursor) {
                Ok(Written::Count(pins)) if pins > PINS => return Self::Frames,
                Ok(_) => {}
                Err(Cause::NotOneBall {}) if Written::read_mark(&mut cursor).is_ok() => {
                    return Self::Frames;
                }
                // A stray character is refused in either reading, and should not pick the one that
                // finds fault with the good balls before it.
                Err(_) => {
                    while cursor.symbol().is_some_and(|symbol| !symbol.separates()) {
                        cursor.advance();
                    }
                }
            }
            cursor.take(Symbol::CloseList);
        }
    }
}

/// Bowls the balls of `text` onto `game`, which keeps those that come before an error.
pub(super) fn read_game(text: &str, game: &mut Game) -> Result<(), BowlingError> {
    check_length(text)?;
    Reader { text, cursor: Cursor::new(text), game }.read_tokens(Reading::of(text))
}

pub(super) fn read_ball(text: &str, game: &mut Game) -> Result<(), BowlingError> {
    check_length(text)?;
    let mut after = game.clone();
    let mut reader = Reader { text, cursor: Cursor::new(text), game: &mut after };
    reader.cursor.skip_spaces();
    reader.read_ball_token()?;
    reader.cursor.skip_spaces();
    if reader.cursor.symbol().is_some() {
        return Err(Cause::NotOneBall {}.at(game.position()));
    }
    *game = after;
    Ok(())
}

fn check_length(text: &str) -> Result<(), Cause> {
    let limit = MAX_TEXT_LENGTH as usize;
    // No UTF-16 unit takes more than three bytes, so a huge text is refused without being read.
    let too_long = text.len() > 3 * limit || text.len() > limit && utf16_length(text) > limit;
    if too_long { Err(Cause::TextTooLong { limit: MAX_TEXT_LENGTH }) } else { Ok(()) }
}

struct Reader<'a> {
    text: &'a str,
    cursor: Cursor<'a>,
    game: &'a mut Game,
}

impl<'a> Reader<'a> {
    fn read_tokens(&mut self, reading: Reading) -> Result<(), BowlingError> {
        self.cursor.skip_spaces();
        let opening = self.cursor;
        let bracketed = self.cursor.take(Symbol::OpenList);
        // A row of a table starts with its border.
        self.cursor.take(Symbol::Pipe);

        let mut previous_token = None;
        loop {
            let empty_cell = self.skip_gap(previous_token.is_some());
            if self.cursor.at_token_end() {
                break;
            }
            if let Some(place) = empty_cell {
                return Err(self.refuse(Cause::EmptyCell {}, place));
            }
            let token = self.cursor;
            match reading {
                Reading::Balls => self.read_ball_token()?,
                Reading::Frames => self.read_frames_token(previous_token)?,
            }
            previous_token = Some(token);
        }

        if bracketed && !self.cursor.take(Symbol::CloseList) {
            return Err(self.refuse(Cause::UnclosedBracket {}, opening));
        }
        self.cursor.skip_separators();
        match self.cursor.symbol() {
            None => Ok(()),
            Some(_) => {
                Err(self
                    .refuse(Cause::UnknownMark { character: self.cursor.character() }, self.cursor))
            }
        }
    }

    fn read_ball_token(&mut self) -> Result<(), BowlingError> {
        let start = self.cursor;
        match Written::read_token(&mut self.cursor) {
            Ok(written) => self.bowl(written, start),
            Err(Cause::NotOneBall {}) => {
                let rest = self.cursor;
                match Written::read_mark(&mut self.cursor) {
                    Ok(_) => Err(self.refuse(Cause::NotOneBall {}, start)),
                    Err(cause) => Err(self.refuse(cause, rest)),
                }
            }
            Err(cause) => Err(self.refuse(cause, start)),
        }
    }

    fn read_frames_token(&mut self, previous_token: Option<Cursor>) -> Result<(), BowlingError> {
        let position = self.game.position();
        if let Some(previous) =
            previous_token.filter(|_| position.ball() > 1 && !position.is_last_frame())
        {
            return Err(self.refuse(Cause::FrameCutShort {}, previous));
        }
        ambiguity::check_token(self.cursor, position)
            .map_err(|cause| self.refuse(cause, self.cursor))?;
        while !self.cursor.at_token_end() {
            let start = self.cursor;
            let written =
                Written::read_mark(&mut self.cursor).map_err(|cause| self.refuse(cause, start))?;
            ambiguity::check_ball(written, self.cursor, self.game.position())
                .map_err(|cause| self.refuse(cause, start))?;
            self.bowl(written, start)?;
        }
        Ok(())
    }

    #[inline]
    fn bowl(&mut self, written: Written, place: Cursor) -> Result<(), BowlingError> {
        let ball =
            written.ball_at(self.game.position()).map_err(|cause| self.refuse(cause, place))?;
        self.game.bowl(ball).map_err(|error| self.refuse(error.cause, place))
    }

    #[cold]
    fn refuse(&self, cause: Cause, place: Cursor) -> BowlingError {
        BowlingError {
            offset: Some(place.utf16_offset(self.text)),
            ..cause.at(self.game.position())
        }
    }

    /// Skips the separators before a token, and returns the first empty cell that is not padding.
    fn skip_gap(&mut self, follows_token: bool) -> Option<Cursor<'a>> {
        let (mut cell_ends, mut empty_cell) = (0, None);
        while let Some(separator) = self.cursor.symbol().filter(|symbol| symbol.separates()) {
            if separator != Symbol::Space {
                cell_ends += 1;
                let expected = follows_token
                    && (cell_ends == 1 || cell_ends == 2 && self.allows_padding(separator));
                empty_cell = empty_cell.or((!expected).then_some(self.cursor));
            }
            self.cursor.advance();
        }
        empty_cell
    }

    fn allows_padding(&self, separator: Symbol) -> bool {
        self.game.throws().last().is_some_and(|throw| match throw.mark {
            Mark::Strike => true,
            Mark::Spare => separator == Symbol::Pipe && throw.frame == self.game.rules().frames(),
            _ => false,
        })
    }
}
