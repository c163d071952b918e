//! Bowling a game: whose turn it is, balls and corrections.

use super::{BowlerId, Line, Night, NightError, Place, Play};
use pins_and_paws::bowling::{Ball, Game};

impl Night {
    /// The line that bowls next on the lane of `team`. A frame that has begun is finished first;
    /// then the turn is with whoever is furthest behind, so a late arrival catches up.
    pub fn turn(&self, game: usize, team: Option<u8>) -> Option<usize> {
        let waiting = self.games.get(game)?.iter().enumerate().filter_map(|(place, line)| {
            let position = line.entry.in_play()?.position();
            let is_on_lane = !self.format.side_by_side || line.team == team;
            is_on_lane.then(|| (position.ball() == 1, position.frame(), place))
        });
        waiting.min().map(|(.., place)| place)
    }

    /// Adds a line's next ball. It need not be its turn.
    ///
    /// # Errors
    /// If the line takes no balls, or the ball is impossible.
    pub fn bowl(&mut self, place: Place, ball: Ball) -> Result<(), NightError> {
        let Play::Balls(game) = &mut self.line_mut(place)?.entry.play else {
            return Err(NightError::NotBowling {});
        };
        game.bowl(ball)?;
        credit_frames(&mut self.games[place.game]);
        self.is_finished = false;
        Ok(())
    }

    /// Puts these balls in place of whatever a line held.
    ///
    /// # Errors
    /// If there is no such line, or a ball is impossible.
    pub fn set_balls(&mut self, place: Place, balls: &[Ball]) -> Result<(), NightError> {
        self.set_play(place, Play::Balls(Game::from_balls(balls.iter().copied(), self.rules)?))
    }

    /// Puts a total alone in place of whatever a line held. Its handicap stays.
    ///
    /// # Errors
    /// If there is no such line, or the total is too high.
    pub fn set_total(&mut self, place: Place, total: u16) -> Result<(), NightError> {
        self.check_score(self.line(place)?, self.lines(place.game)?, total)?;
        self.set_play(place, Play::Total(total))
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
        let entry = &self.line(place)?.entry;
        let game = entry.game().ok_or(NightError::NotBowling {})?;
        let old = game.throws().iter().filter(|throw| throw.frame == frame).count();
        if old == 0 {
            return Err(NightError::NoSuchGame {});
        }
        let draft = up_to(game, frame, balls)?;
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

    pub(super) fn set_play(&mut self, place: Place, play: Play) -> Result<(), NightError> {
        let entry = &mut self.line_mut(place)?.entry;
        if matches!(entry.play, Play::Baker) {
            return Err(NightError::NotBowling {});
        }
        entry.play = play;
        credit_frames(&mut self.games[place.game]);
        Ok(())
    }
}

/// The frames before `frame`, and then `balls`.
pub(super) fn up_to(game: &Game, frame: u8, balls: &[Ball]) -> Result<Game, NightError> {
    let earlier = game.throws().iter().take_while(|throw| throw.frame < frame);
    let so_far = earlier.map(|throw| throw.ball).chain(balls.iter().copied());
    Ok(Game::from_balls(so_far, game.rules())?)
}

/// Who bowls each of the first `frames` of a Baker card. Those that have begun keep their bowler,
/// and the turn goes on from the last of those.
pub(super) fn credits(lines: &[Line], card: &Line, frames: usize) -> Vec<BowlerId> {
    let mut credits = card.credits.clone();
    credits.truncate(frames);
    let last = credits.last().and_then(|&id| lines.iter().position(|line| line.bowler == Some(id)));
    let first = last.map_or(0, |last| last + 1);
    for step in 0..frames * lines.len() {
        let Line { bowler, team, entry, .. } = &lines[(first + step) % lines.len()];
        if credits.len() < frames && matches!(entry.play, Play::Baker) && *team == card.team {
            credits.extend(bowler);
        }
    }
    credits
}

pub(super) fn credit_frames(lines: &mut [Line]) {
    for place in 0..lines.len() {
        let card = &lines[place];
        if card.bowler.is_none() {
            let begun =
                card.entry.game().and_then(|game| game.throws().last()).map(|throw| throw.frame);
            lines[place].credits = credits(lines, card, begun.unwrap_or(0).into());
        }
    }
}
