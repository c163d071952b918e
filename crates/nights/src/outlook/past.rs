use super::Profile;
use pins_and_paws::bowling::PERFECT_GAME;

/// The games in a series, as leagues count their records.
pub(crate) const USUAL_LENGTH: usize = 3;
/// Among fewer games than three nights have, a best one is no news.
const GAMES_BEFORE_A_BEST: u32 = 9;

/// A bowler's other games.
#[derive(Clone, Debug, Default)]
pub struct Past {
    games: u32,
    pins: u32,
    high: Option<u16>,
    high_series: Option<u16>,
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

    /// Counts a series toward the record, by each game's place and final score.
    pub fn add_series(&mut self, scores: &[(usize, u16)]) {
        self.high_series = self.high_series.max(high_series(scores));
    }

    pub fn games(&self) -> u32 {
        self.games
    }

    pub fn average(&self) -> Option<u16> {
        self.pins.checked_div(self.games).map(|average| average as u16)
    }

    /// The lowest score that raises the average by a pin, if one game can.
    pub(super) fn to_raise_average(&self) -> Option<u16> {
        let wanted = (u32::from(self.average()?) + 1) * (self.games + 1) - self.pins;
        u16::try_from(wanted).ok().filter(|&score| score <= PERFECT_GAME)
    }

    /// The high game, if this score beats it.
    pub(crate) fn game_beaten_by(&self, score: u16) -> Option<u16> {
        self.high.filter(|&high| self.games >= GAMES_BEFORE_A_BEST && score > high)
    }

    /// The high series, if this total beats it.
    pub(crate) fn series_beaten_by(&self, total: u16) -> Option<u16> {
        self.high_series.filter(|&high| self.games >= GAMES_BEFORE_A_BEST && total > high)
    }
}

/// The best three games in a row, of those with these places and scores.
pub(crate) fn high_series(scores: &[(usize, u16)]) -> Option<u16> {
    let in_a_row =
        |games: &&[(usize, u16)]| games[0].0 + USUAL_LENGTH - 1 == games[USUAL_LENGTH - 1].0;
    let totals = scores.windows(USUAL_LENGTH).filter(in_a_row);
    totals.map(|games| games.iter().map(|&(_, score)| score).sum()).max()
}
