use pins_and_paws::bowling::Game;

/// One bowler's part in one game.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Entry {
    /// What they bowled.
    pub play: Play,
    /// The handicap that they bowled it with.
    pub handicap: u16,
}

/// What stands for a bowler in a game.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Play {
    /// Their balls, so far or to the end.
    Balls(Game),
    /// The balls of a game that they left before its end.
    Dropped(Game),
    /// A finished game of which only the total is known.
    Total(u16),
    /// A score set for them in their absence, which counts for their team and for nothing else.
    Absent(u16),
}

impl Entry {
    /// A game and the handicap that it was bowled with.
    pub fn new(play: Play, handicap: u16) -> Self {
        Self { play, handicap }
    }

    /// Its balls, if they are known.
    pub fn game(&self) -> Option<&Game> {
        match &self.play {
            Play::Balls(game) | Play::Dropped(game) => Some(game),
            Play::Total(_) | Play::Absent(_) => None,
        }
    }

    /// The score without handicap: so far, if the game is not over.
    pub fn scratch(&self) -> u16 {
        match &self.play {
            Play::Balls(game) | Play::Dropped(game) => game.total(),
            Play::Total(score) | Play::Absent(score) => *score,
        }
    }

    /// The score that counts toward an average: that of a game bowled to its end.
    pub fn final_score(&self) -> Option<u16> {
        match &self.play {
            Play::Balls(game) if game.is_complete() => Some(game.total()),
            Play::Total(total) => Some(*total),
            _ => None,
        }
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
        self.game().is_some_and(|game| game.throws().is_empty())
    }

    /// Whether the bowler can win the game: they are neither absent nor gone.
    pub fn contends(&self) -> bool {
        matches!(self.play, Play::Balls(_) | Play::Total(_))
    }

    /// Whether it holds anything that was really bowled.
    pub(super) fn was_bowled(&self) -> bool {
        !self.is_blank() && !matches!(self.play, Play::Absent(_))
    }
}
