//! Ten-pin bowling: balls, racks and frames, their notation, and their score.
//!
//! A [`Game`] is always legal. Build one from text or ball by ball, then ask for its
//! [`Scorecard`].
//!
//! ```
//! use pins_and_paws::bowling::{Ball, Game, Rules};
//!
//! let mut game = Game::parse("14 45 6/ 5/ X", Rules::default())?;
//! game.bowl(Ball::Pins(0))?;
//! game.bowl(Ball::Pins(1))?;
//!
//! let card = game.scorecard();
//! assert_eq!(card.frames[5].running, Some(61));
//! assert_eq!(card.notation, "14 45 6/ 5/ X -1");
//! # Ok::<(), pins_and_paws::bowling::BowlingError>(())
//! ```

mod ball;
mod choices;
mod error;
mod game;
mod notation;
mod pins;
mod position;
mod rules;
mod scorecard;
mod sum;

pub use ball::{Ball, Mark, Throw};
pub use choices::{BallChoices, CountChoice};
pub use error::{BowlingError, Cause};
pub use game::Game;
#[doc(hidden)]
pub use notation::total_of_plain_marks;
pub use notation::{MAX_TEXT_LENGTH, Reading};
pub use pins::PinSet;
pub use position::Position;
pub use rules::{NoTap, Rules, Scoring};
pub use scorecard::{Frame, FrameBall, FrameKind, NextBall, Scorecard};
pub use sum::{AddedBall, FrameSum};

/// The frames in a full game.
pub const FRAMES: u8 = 10;
/// The pins in a full rack.
pub const PINS: u8 = 10;
/// The highest score, under any rules.
pub const PERFECT_GAME: u16 = 300;
