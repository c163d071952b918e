//! Who is likely to win.

use crate::jungle::opponent::board::Board;
use crate::jungle::opponent::network::Network;
use crate::jungle::opponent::search::estimate;
use crate::jungle::{JungleError, Match, Phase, Seat};

impl Match {
    /// Each seat's estimated chance of winning between strong players, from 0 to 1, a draw counting
    /// half. It is exact once the match is over or its ending solved. The draft is refused.
    ///
    /// ```
    /// use pins_and_paws::jungle::{Match, Seat, Setup, Species};
    ///
    /// let hands = [vec![Species::Fox], vec![Species::Wolf]];
    /// let game = Match::new(&Setup::default().with_hands(hands).with_first(Seat::ONE))?;
    /// assert_eq!(game.winning_chances()?, [0.0, 1.0]);
    /// # Ok::<(), pins_and_paws::jungle::JungleError>(())
    /// ```
    pub fn winning_chances(&self) -> Result<[f32; 2], JungleError> {
        if self.phase() == Phase::Draft {
            self.expect_phase(Phase::Battle)?;
        }
        let movers = estimate(&Board::new(self), &Network::trained());
        Ok(Seat::BOTH.map(|seat| if seat == self.turn() { movers } else { 1.0 - movers }))
    }
}
