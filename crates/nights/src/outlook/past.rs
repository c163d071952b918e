use super::Profile;
use pins_and_paws::bowling::PERFECT_GAME;

/// Among fewer games than three nights have, a best one is no news.
const GAMES_BEFORE_A_BEST: u32 = 9;

/// A bowler's other games.
#[derive(Clone, Debug, Default)]
pub struct Past {
    games: u32,
    pins: u32,
    high: Option<u16>,
    /// How they bowled in the latest.
    pub profile: Profile,
}

impl Past {
    /// Counts a final score.
    pub fn add(&mut self, score: u16) {
        self.games += 1;
        self.pins += u32::from(score);
        self.high = self.high.max(Some(score));
    }

    pub fn average(&self) -> Option<u16> {
        self.pins.checked_div(self.games).map(|average| average as u16)
    }

    /// The lowest score that raises the average by a pin, if one game can.
    pub(super) fn to_raise_average(&self) -> Option<u16> {
        let wanted = (u32::from(self.average()?) + 1) * (self.games + 1) - self.pins;
        u16::try_from(wanted).ok().filter(|&score| score <= PERFECT_GAME)
    }

    pub(super) fn is_beaten_by(&self, score: u16) -> bool {
        self.games >= GAMES_BEFORE_A_BEST && self.high.is_some_and(|high| score > high)
    }
}
