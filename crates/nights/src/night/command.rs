//! One step at the lane: a command goes in, and the next record and all that is shown come out.

use serde::{Deserialize, Serialize};

use super::play::up_to;
use super::{CardView, Night, NightError, NightRecord, NightView, Place};
use pins_and_paws::bowling::{Ball, BowlingError};
use pins_and_paws::calendar::Day;

/// Something done to one game of a night. An action reads only the fields that it names.
#[derive(Clone, Debug, Default, Deserialize, tsify::Tsify)]
#[serde(default, deny_unknown_fields)]
pub struct Command {
    pub action: Verb,
    pub line: usize,
    pub ball: Option<Ball>,
    pub mark: Option<String>,
    pub correction: Option<Correction>,
    pub balls: Vec<Ball>,
    pub total: u16,
}

#[derive(Clone, Copy, Debug, Default, Deserialize, tsify::Tsify)]
#[serde(rename_all = "kebab-case")]
pub enum Verb {
    /// The next ball of a `line` or of its `correction`, as a `ball` or a `mark`. With neither,
    /// the correction begins.
    #[default]
    Bowl,
    /// Gives a `line` these `balls`.
    SetBalls,
    /// Gives a `line` this `total`.
    SetTotal,
    /// Goes on to the following game, and adds it if it is new.
    NextGame,
    Finish,
}

/// A frame that is being bowled again, and its new balls so far.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, tsify::Tsify)]
#[serde(deny_unknown_fields)]
pub struct Correction {
    pub frame: u8,
    pub balls: Vec<Ball>,
}

/// What a command leads to.
#[derive(Clone, Debug, Serialize, tsify::Tsify)]
pub struct Outcome {
    pub record: NightRecord,
    pub view: NightView,
    /// A correction that still wants a ball, and the card up to there. Nothing has changed yet.
    pub draft: Option<(Correction, CardView)>,
}

/// An impossible ball keeps the scorer's own account of why.
#[derive(Clone, Debug)]
pub enum CommandError {
    Night(NightError),
    Ball(BowlingError),
}

impl From<NightError> for CommandError {
    fn from(error: NightError) -> Self {
        Self::Night(error)
    }
}

impl Night {
    /// A night with no date takes `today` with its first ball.
    ///
    /// # Errors
    /// If the command cannot be carried out.
    pub fn apply(
        mut self,
        mut game: usize,
        command: Command,
        today: Day,
    ) -> Result<Outcome, CommandError> {
        let (had_begun, mut draft) = (self.has_begun(), None);
        let Command { action, line, ball, mark, correction, balls, total } = command;
        let place = Place { line, game };
        match action {
            Verb::Bowl => draft = self.enter(place, ball, mark, correction)?,
            Verb::SetBalls => self.set_balls(place, &balls)?,
            Verb::SetTotal => self.set_total(place, total)?,
            Verb::NextGame => {
                let following = self.held_games().find(|&later| later > game);
                game = following.unwrap_or(self.games.len());
                if following.is_none() {
                    self.add_game()?;
                }
            }
            Verb::Finish => self.finish(),
        }
        if !had_begun && self.has_begun() {
            self.date.get_or_insert(today);
        }
        Ok(Outcome { draft, ..self.outcome(game.min(self.games.len() - 1))? })
    }

    /// The record, and the view of one game.
    ///
    /// # Errors
    /// If there is no such game.
    pub fn outcome(&self, game: usize) -> Result<Outcome, NightError> {
        Ok(Outcome { record: self.record(), view: self.view(game)?, draft: None })
    }

    fn enter(
        &mut self,
        place: Place,
        ball: Option<Ball>,
        mark: Option<String>,
        correction: Option<Correction>,
    ) -> Result<Option<(Correction, CardView)>, CommandError> {
        let card = self.line(place)?.entry.game().ok_or(NightError::NotBowling {})?;
        let (frame, earlier) = correction
            .as_ref()
            .map_or((u8::MAX, &[][..]), |correction| (correction.frame, &correction.balls));
        let mut tried = up_to(card, frame, earlier)?;
        let before = tried.throws().len();
        match (ball, mark) {
            (Some(ball), _) => tried.bowl(ball).map_err(CommandError::Ball)?,
            (_, Some(mark)) => tried.bowl_mark(&mark).map_err(CommandError::Ball)?,
            _ => {}
        }
        let entered = tried.throws().get(before).map(|throw| throw.ball);
        let Some(mut correction) = correction else {
            self.bowl(place, entered.ok_or(NightError::NotBowling {})?)?;
            return Ok(None);
        };
        correction.balls.extend(entered);
        let draft = self.correct_frame(place, frame, &correction.balls)?;
        Ok(draft.map(|game| (correction, CardView::of(&game))))
    }
}
