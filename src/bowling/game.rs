use std::fmt::{self, Write};

use super::{Ball, BowlingError, Cause, FRAMES, Mark, PinSet, Position, Rules, Throw, notation};

const MOST_BALLS: usize = 21;
const UNTHROWN: Throw = Throw {
    ball: Ball::Pins(0),
    frame: 0,
    pins: 0,
    mark: Mark::Miss,
    opens_rack: false,
    split: false,
    points: 0,
};

/// A legal game, whole or partial. A refused change leaves it as it was.
///
/// It displays as its canonical notation, such as `X 7/ (8)1 F9`.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Game {
    throws: [Throw; MOST_BALLS],
    thrown: u8,
    position: Position,
}

impl Game {
    /// A game with no balls yet.
    pub fn new(rules: Rules) -> Self {
        Self { throws: [UNTHROWN; MOST_BALLS], thrown: 0, position: Position::start(rules) }
    }

    /// The game that these balls make.
    ///
    /// # Errors
    /// At the first ball that is impossible.
    pub fn from_balls(
        balls: impl IntoIterator<Item = Ball>,
        rules: Rules,
    ) -> Result<Self, BowlingError> {
        let mut game = Self::new(rules);
        game.bowl_each(balls)?;
        Ok(game)
    }

    /// Reads a game from marks or pin counts.
    ///
    /// ```
    /// use pins_and_paws::bowling::{Game, Rules};
    ///
    /// let marks = Game::parse("X 7/ 9-", Rules::default())?;
    /// assert_eq!(marks, Game::parse("10, 7, 3, 9, 0", Rules::default())?);
    /// assert_eq!(marks.total(), 48);
    /// # Ok::<(), pins_and_paws::bowling::BowlingError>(())
    /// ```
    ///
    /// # Errors
    /// If the text is not a legal game or could be read in two ways.
    pub fn parse(text: &str, rules: Rules) -> Result<Self, BowlingError> {
        let mut game = Self::new(rules);
        notation::read_game(text, &mut game)?;
        Ok(game)
    }

    /// Adds the next ball.
    ///
    /// # Errors
    /// If the game is over, or the ball is impossible with the pins that stand.
    // In WebAssembly each crate that calls it would keep a copy of its own.
    #[cfg_attr(not(target_family = "wasm"), inline)]
    pub fn bowl(&mut self, ball: Ball) -> Result<(), BowlingError> {
        let (position, throw) = self.position.bowl(ball)?;
        self.throws[usize::from(self.thrown)] = throw;
        self.thrown += 1;
        self.position = position;
        Ok(())
    }

    /// Adds the next ball from its mark, such as `X`, `/`, `7` or `(8)`.
    ///
    /// # Errors
    /// If the text is not one ball, or that ball is impossible here.
    pub fn bowl_mark(&mut self, mark: &str) -> Result<(), BowlingError> {
        notation::read_ball(mark, self)
    }

    /// This game with its last ball ringed as a split, or with that ring taken off. `None` if the
    /// ball can leave no split, or its pins were recorded.
    ///
    /// ```
    /// use pins_and_paws::bowling::{Game, Rules};
    ///
    /// let game = Game::parse("X 8", Rules::default())?;
    /// assert_eq!(game.with_split_toggled().unwrap().to_string(), "X (8)");
    /// # Ok::<(), pins_and_paws::bowling::BowlingError>(())
    /// ```
    pub fn with_split_toggled(&self) -> Option<Self> {
        let (last, earlier) = self.throws().split_last()?;
        let mut game = Self::new(self.rules());
        earlier.iter().try_for_each(|throw| game.bowl(throw.ball)).ok()?;
        let (toggled, is_ringed) = match last.ball {
            Ball::Split(pins) => (Ball::Pins(pins), false),
            Ball::Pins(pins) => (Ball::Split(pins), true),
            _ => return None,
        };
        game.bowl(toggled).ok()?;
        (game.throws().last()?.split == is_ringed).then_some(game)
    }

    /// This game with one whole frame, counted from 1, replaced. The other frames stay.
    ///
    /// # Errors
    /// If that frame has not been reached, or the balls are not one whole, legal frame.
    pub fn replace_frame(
        &self,
        frame: u8,
        balls: impl IntoIterator<Item = Ball>,
    ) -> Result<Self, BowlingError> {
        let mut balls = balls.into_iter();
        self.rebowl_frame(frame, &mut |game| game.bowl_each(&mut balls))
    }

    /// Like [`Game::replace_frame`], with the frame given as text.
    ///
    /// # Errors
    /// If that frame has not been reached, or the text is not one whole, legal frame.
    pub fn replace_frame_with_text(&self, frame: u8, text: &str) -> Result<Self, BowlingError> {
        self.rebowl_frame(frame, &mut |game| notation::read_game(text, game))
    }

    /// The rules that the game is scored by.
    pub fn rules(&self) -> Rules {
        self.position.rules()
    }

    /// Where the game stands now.
    pub fn position(&self) -> Position {
        self.position
    }

    /// Every ball so far, with what it did.
    pub fn throws(&self) -> &[Throw] {
        &self.throws[..usize::from(self.thrown)]
    }

    /// The throws of each frame that has begun.
    pub fn frames(&self) -> impl Iterator<Item = &[Throw]> {
        self.throws().chunk_by(|a, b| a.frame == b.frame)
    }

    /// For each frame that has begun, the recorded pins that its balls at a full rack left. The tenth can
    /// have two such leaves.
    #[doc(hidden)]
    pub fn leaves(&self) -> Vec<Vec<PinSet>> {
        let leave = |throw: &Throw| {
            throw.ball.standing().filter(|pins| throw.opens_rack && pins.count() > 0)
        };
        self.frames().map(|throws| throws.iter().filter_map(leave).collect()).collect()
    }

    /// Every ball so far, as it was recorded.
    pub fn balls(&self) -> impl Iterator<Item = Ball> {
        self.throws().iter().map(|throw| throw.ball)
    }

    /// Whether the game has had its last ball.
    pub fn is_complete(&self) -> bool {
        self.position.is_over()
    }

    /// The final score if every remaining ball missed.
    pub fn total(&self) -> u16 {
        self.throws().iter().map(|throw| u16::from(throw.points)).sum()
    }

    /// The best final score still possible.
    pub fn max(&self) -> u16 {
        self.total() + self.position.best_remaining()
    }

    fn bowl_each(&mut self, balls: impl IntoIterator<Item = Ball>) -> Result<(), BowlingError> {
        balls.into_iter().try_for_each(|ball| self.bowl(ball))
    }

    fn rebowl_frame(
        &self,
        frame: u8,
        bowl_frame: &mut dyn FnMut(&mut Self) -> Result<(), BowlingError>,
    ) -> Result<Self, BowlingError> {
        let last = self.position.frame();
        if !(1..=last).contains(&frame) {
            return Err(Cause::NoSuchFrame { last }.into());
        }
        let balls_of = |first, last| {
            self.throws()
                .iter()
                .filter(move |throw| (first..=last).contains(&throw.frame))
                .map(|throw| throw.ball)
        };

        let mut game = Self::from_balls(balls_of(1, frame - 1), self.rules())?;
        bowl_frame(&mut game)?;
        let last_frame_begun = game.throws().last().map(|throw| throw.frame);
        if game.position.frames_finished() != frame || last_frame_begun != Some(frame) {
            return Err(BowlingError { frame: Some(frame), ..Cause::NotOneFrame {}.into() });
        }
        game.bowl_each(balls_of(frame + 1, FRAMES))?;
        Ok(game)
    }
}

impl fmt::Display for Game {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let mut frame = 1;
        for throw in self.throws() {
            if throw.frame != frame {
                frame = throw.frame;
                f.write_char(' ')?;
            }
            let mark = char::from(throw.mark);
            if throw.split { write!(f, "({mark})") } else { f.write_char(mark) }?;
        }
        Ok(())
    }
}
