//! Bowling a night: whose turn it is, balls, corrections and further games.

use super::{Bowler, Entry, MAX_GAMES, Night, NightError, Place, Play};
use pins_and_paws::bowling::{Ball, Game};

impl Night {
    /// Who bowls next in this game, or `None` when it is over. A frame that has begun is finished
    /// first; then the turn is with whoever is furthest behind, so a late arrival catches up.
    pub fn turn(&self, game: usize) -> Option<usize> {
        let waiting = self.entries(game).enumerate().filter_map(|(bowler, entry)| {
            let position = entry?.in_play()?.position();
            Some((position.ball() == 1, position.frame(), bowler))
        });
        waiting.min().map(|(.., bowler)| bowler)
    }

    /// The game to take up again: the last one, unless an earlier one is unfinished and it is not.
    pub fn current_game(&self) -> usize {
        let last = self.game_count() - 1;
        (0..=last).rfind(|&game| self.turn(game).is_some()).unwrap_or(last)
    }

    /// The bowlers' names, from the night's first ball until no game waits for one.
    pub fn resume(&self) -> Option<Vec<String>> {
        let is_under_way =
            self.turn(self.current_game()).is_some() && self.bowlers.iter().any(Bowler::has_bowled);
        is_under_way.then(|| self.names().map(str::to_owned).collect())
    }

    /// Adds a bowler's next ball. It need not be their turn.
    ///
    /// # Errors
    /// If they are not bowling this game, or the ball is impossible.
    pub fn bowl(&mut self, place: Place, ball: Ball) -> Result<(), NightError> {
        match self.slot(place)? {
            Some(Entry { play: Play::Balls(game), .. }) => Ok(game.bowl(ball)?),
            _ => Err(NightError::NotBowling {}),
        }
    }

    /// Puts these balls in place of whatever a bowler's game held.
    ///
    /// # Errors
    /// If there is no such game, or a ball is impossible.
    pub fn set_balls(&mut self, place: Place, balls: &[Ball]) -> Result<(), NightError> {
        self.set_play(place, Play::Balls(Game::from_balls(balls.iter().copied(), self.rules)?))
    }

    /// Bowls a frame again, counted from 1, and leaves the others as they are.
    ///
    /// While `balls` are too few to replace the frame, nothing changes, and the result is the game
    /// up to and with them, for the next ball to be chosen. A frame that was unfinished is replaced
    /// by as many balls as it had.
    ///
    /// # Errors
    /// If the frame has not begun, or the balls are impossible or more than a frame.
    pub fn correct_frame(
        &mut self,
        place: Place,
        frame: u8,
        balls: &[Ball],
    ) -> Result<Option<Game>, NightError> {
        let entry = self.slot(place)?.as_ref().ok_or(NightError::NotBowling {})?;
        let game = entry.game().ok_or(NightError::NotBowling {})?;
        let old = game.throws().iter().filter(|throw| throw.frame == frame).count();
        if old == 0 {
            return Err(NightError::NoSuchGame {});
        }
        let earlier = game.throws().iter().take_while(|throw| throw.frame < frame);
        let so_far = earlier.map(|throw| throw.ball).chain(balls.iter().copied());
        let draft = Game::from_balls(so_far, game.rules())?;

        let corrected = if draft.position().frames_finished() >= frame {
            game.replace_frame(frame, balls.iter().copied())?
        } else if game.position().frames_finished() < frame && balls.len() >= old {
            draft
        } else {
            return Ok(Some(draft));
        };
        let gone = !entry.contends() && !corrected.is_complete();
        self.set_play(place, if gone { Play::Dropped(corrected) } else { Play::Balls(corrected) })?;
        Ok(None)
    }

    /// Adds a game to the series, in which each bowler has the part and the handicap that they
    /// ended the last one with.
    ///
    /// # Errors
    /// If the night is full.
    pub fn add_game(&mut self) -> Result<(), NightError> {
        if self.game_count() == MAX_GAMES {
            return Err(NightError::GameCount { limit: MAX_GAMES });
        }
        for bowler in &mut self.bowlers {
            let next = bowler.games.last().and_then(Option::as_ref).and_then(|last| {
                let play = match last.play {
                    Play::Balls(_) | Play::Total(_) => Play::Balls(Game::new(self.rules)),
                    Play::Absent(score) => Play::Absent(score),
                    Play::Dropped(_) => return None,
                };
                Some(Entry::new(play, last.handicap))
            });
            bowler.games.push(next);
        }
        Ok(())
    }

    /// Takes back the last game of the series, if nobody has bowled in it and it is not the first.
    pub fn remove_unbowled_game(&mut self) {
        let last = self.game_count() - 1;
        if last > 0 && !self.entries(last).flatten().any(Entry::was_bowled) {
            for bowler in &mut self.bowlers {
                bowler.games.pop();
            }
        }
    }
}
