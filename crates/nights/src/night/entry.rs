use std::iter::Sum;

use serde::Serialize;

use super::Substitute;
use pins_and_paws::bowling::{Game, Mark};
use pins_and_paws::league::scoring::Contest;

/// What a line holds.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Entry {
    /// What was bowled.
    pub play: Play,
    /// The handicap that it was bowled with. One who sits out keeps theirs.
    pub handicap: i16,
    /// The name of the ball that it was bowled with; empty if that is not known.
    pub ball: String,
    /// The average that it was bowled on, if that is known.
    pub average: Option<u16>,
    pub substitute: Option<Substitute>,
}

/// What stands for a bowler or a team in a game.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Play {
    /// Their balls, so far or to the end.
    Balls(Game),
    /// The balls of a game that they left before its end.
    Dropped(Game),
    /// A finished game of which only the total is known.
    Total(u16),
    /// A total that is yet to be typed.
    Awaited,
    /// A score set for them in their absence, which counts for their team and for nothing else.
    Absent(u16),
    /// They take their turn at the frames of their team's Baker card.
    Baker,
    /// They sit this game out.
    Out,
}

/// A [`Play`], for the page to put into words.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, tsify::Tsify)]
#[serde(rename_all = "lowercase")]
pub enum PlayState {
    Bowling,
    Done,
    Left,
    Total,
    Awaited,
    Absent,
    Baker,
    Out,
}

/// A score without and with handicap.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, tsify::Tsify)]
pub struct Totals {
    pub scratch: u32,
    pub handicap: i32,
    pub total: u32,
}

impl From<Contest> for Totals {
    fn from(Contest { scratch, handicap, total, .. }: Contest) -> Self {
        Self { scratch, handicap, total }
    }
}

impl Sum for Totals {
    fn sum<Parts: Iterator<Item = Self>>(parts: Parts) -> Self {
        parts.fold(Self::default(), |sum, part| Self {
            scratch: sum.scratch + part.scratch,
            handicap: sum.handicap + part.handicap,
            total: sum.total + part.total,
        })
    }
}

impl Entry {
    /// A game and the handicap that it was bowled with.
    pub fn new(play: Play, handicap: i16) -> Self {
        Self { play, handicap, ball: String::new(), average: None, substitute: None }
    }

    /// Its balls, if they are known.
    pub fn game(&self) -> Option<&Game> {
        match &self.play {
            Play::Balls(game) | Play::Dropped(game) => Some(game),
            _ => None,
        }
    }

    /// The score without handicap: so far, if the game is not over.
    pub fn scratch(&self) -> u16 {
        match &self.play {
            Play::Balls(game) | Play::Dropped(game) => game.total(),
            Play::Total(score) | Play::Absent(score) => *score,
            Play::Awaited | Play::Baker | Play::Out => 0,
        }
    }

    /// Nothing, if it has no score of its own.
    pub fn totals(&self) -> Totals {
        let (scratch, handicap) = (u32::from(self.scratch()), i32::from(self.handicap));
        if self.counts() {
            Totals { scratch, handicap, total: scratch.saturating_add_signed(handicap) }
        } else {
            Totals::default()
        }
    }

    /// The score that counts toward an average: that of a game which one bowler bowled to its end.
    pub fn final_score(&self) -> Option<u16> {
        self.finished_score().filter(|_| self.shared_from().is_none())
    }

    /// The frame, from 1, in which a substitute took the card over.
    pub fn shared_from(&self) -> Option<u8> {
        self.substitute?.frame
    }

    /// The score of a card that was bowled to its end, by anyone.
    pub fn finished_score(&self) -> Option<u16> {
        match &self.play {
            Play::Balls(game) if game.is_complete() => Some(game.total()),
            Play::Total(total) => Some(*total),
            _ => None,
        }
    }

    /// The length of each run of strikes, which may be 0.
    pub(crate) fn strike_runs(&self) -> impl Iterator<Item = usize> {
        let throws = self.game().map_or(&[][..], Game::throws);
        throws.split(|throw| throw.mark != Mark::Strike).map(<[_]>::len)
    }

    /// The game, if it still waits for a ball.
    pub fn in_play(&self) -> Option<&Game> {
        match &self.play {
            Play::Balls(game) if !game.is_complete() => Some(game),
            _ => None,
        }
    }

    /// Whether it holds neither a ball nor a score.
    pub fn is_blank(&self) -> bool {
        match &self.play {
            Play::Balls(game) | Play::Dropped(game) => game.throws().is_empty(),
            Play::Total(_) | Play::Absent(_) => false,
            Play::Awaited | Play::Baker | Play::Out => true,
        }
    }

    /// Whether it can win the game: the bowler is neither absent nor gone.
    pub fn contends(&self) -> bool {
        matches!(self.play, Play::Balls(_) | Play::Total(_) | Play::Awaited)
    }

    /// Whether it has a score of its own, or will have.
    pub fn counts(&self) -> bool {
        !matches!(self.play, Play::Baker | Play::Out)
    }

    pub fn state(&self) -> PlayState {
        match &self.play {
            Play::Balls(game) if game.is_complete() => PlayState::Done,
            Play::Balls(_) => PlayState::Bowling,
            Play::Dropped(_) => PlayState::Left,
            Play::Total(_) => PlayState::Total,
            Play::Awaited => PlayState::Awaited,
            Play::Absent(_) => PlayState::Absent,
            Play::Baker => PlayState::Baker,
            Play::Out => PlayState::Out,
        }
    }

    pub(super) fn is_waiting(&self) -> bool {
        matches!(self.state(), PlayState::Bowling | PlayState::Awaited)
    }

    /// Whether it has been bowled or is to be, so that it can name a ball.
    pub(crate) fn takes_ball(&self) -> bool {
        self.contends() || self.was_bowled()
    }

    /// Whether it holds anything that was really bowled.
    pub(super) fn was_bowled(&self) -> bool {
        !self.is_blank() && !matches!(self.play, Play::Absent(_))
    }
}
