//! The actions worth considering, for people who write bots.

use crate::jungle::opponent::board::Board;
use crate::jungle::opponent::candidates::{Evaluator, Generator};
use crate::jungle::opponent::network::Network;
use crate::jungle::opponent::tuning::{MOST_SUGGESTIONS, ROOT};
use crate::jungle::{Action, JungleError, Level, Match, Opponent, Phase};

impl Match {
    /// Up to 36 legal actions worth considering, the likeliest first, and never none. A position can
    /// have half a million. In the draft they are the hands that each level would keep.
    ///
    /// ```
    /// use pins_and_paws::jungle::{Match, Phase, Setup};
    ///
    /// let mut game = Match::new(&Setup::default())?;
    /// while game.phase() != Phase::Over {
    ///     game.play(&game.suggested_actions()?[0])?;
    /// }
    /// # Ok::<(), pins_and_paws::jungle::JungleError>(())
    /// ```
    pub fn suggested_actions(&self) -> Result<Vec<Action>, JungleError> {
        let mut actions = Vec::new();
        if self.phase() != Phase::Battle {
            for level in [Level::Hard, Level::Medium, Level::Easy] {
                let draft = Opponent::new(level).choose(self)?;
                actions.extend((!actions.contains(&draft)).then_some(draft));
            }
            return Ok(actions);
        }
        let (board, network, mut generator) =
            (Board::new(self), Network::trained(), Generator::default());
        let candidates = generator.candidates(&board, &mut Evaluator::new(&network), &ROOT);
        actions
            .extend(candidates.iter().take(MOST_SUGGESTIONS).map(|found| board.action(found.step)));
        Ok(actions)
    }
}
