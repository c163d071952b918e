//! The computer opponent. docs/internals/opponent.md explains how it works.
//!
//! Only [`Opponent`] and [`Level`] are promised. The rest is open for the coach, the trainer, the
//! arena and the tests.
#![allow(missing_docs)]

pub mod beginner;
pub mod board;
pub mod candidates;
pub mod draft;
pub mod features;
pub mod network;
mod prices;
mod race;
pub mod search;
mod shortlist;
pub mod side;
pub mod solver;
pub mod teams;
mod tree;
pub mod tuning;
pub mod variation;

use serde::{Deserialize, Serialize};

use self::beginner::Beginner;
use self::board::{Board, Move};
use self::candidates::{Evaluator, Generator};
use self::draft::{Drafter, Terms, slip};
use self::network::{Network, Score};
use self::search::search;
use self::side::insertion_sort;
use self::tuning::{EASY, HARD, INNER, LONG_PRACTICE, MEDIUM, SAME_ATTACK_BLUR, SHORT_PRACTICE};
pub use super::random::Random;
use super::setup::check_seed;
use super::{Action, JungleError, Match, Phase, Teams};

/// How well the computer plays.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "_typescript", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Level {
    /// Plays as a beginner does, with a beginner's mistakes.
    Easy,
    /// Sees what a move does, but not what comes after.
    Medium,
    /// Searches ahead, and solves small endings exactly.
    #[default]
    Hard,
}

impl Level {
    #[doc(hidden)]
    pub const fn skill(self) -> Skill {
        match self {
            Self::Easy => Skill::Beginner(EASY),
            Self::Medium => MEDIUM,
            Self::Hard => HARD,
        }
    }
}

/// A way to play, and how well. Each [`Level`] is one of them.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Skill {
    Beginner(Beginner),
    /// Misjudges each move by a score of up to `blur`, and swaps `slips` cards of a good draft.
    OneMove {
        blur: usize,
        slips: usize,
    },
    /// Searches for that much work a move.
    Search {
        work: u64,
    },
}

/// Chooses actions for whichever player is to move.
///
/// ```
/// use pins_and_paws::jungle::{Level, Match, Opponent, Phase, Setup};
///
/// let opponent = Opponent::new(Level::Medium);
/// let mut game = Match::new(&Setup::default())?;
/// while game.phase() != Phase::Over {
///     game.play(&opponent.choose(&game)?)?;
/// }
/// # Ok::<(), pins_and_paws::jungle::JungleError>(())
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Opponent {
    level: Level,
    seed: String,
}

impl Opponent {
    /// An opponent with the empty seed.
    pub fn new(level: Level) -> Self {
        Self { level, seed: String::new() }
    }

    /// This opponent, making its random choices from `seed`.
    #[must_use]
    pub fn with_seed(self, seed: impl Into<String>) -> Self {
        Self { seed: seed.into(), ..self }
    }

    /// The mover's action, after the level's fixed amount of work. Within one release, the same
    /// match and seed give the same action on any device.
    pub fn choose(&self, game: &Match) -> Result<Action, JungleError> {
        choose_with(self.level.skill(), &self.seed, game, &mut || false)
    }

    /// The mover's action, thinking until `stop` returns true or there is nothing left to learn.
    /// `stop` is asked every few microseconds, and once true must stay true.
    ///
    /// ```
    /// # use pins_and_paws::jungle::{Level, Match, Opponent, Setup};
    /// # let game = Match::new(&Setup::default())?;
    /// let start = std::time::Instant::now();
    /// let action = Opponent::new(Level::Hard).choose_until(&game, || start.elapsed().as_millis() >= 20)?;
    /// assert!(game.apply(&action).is_ok());
    /// # Ok::<(), pins_and_paws::jungle::JungleError>(())
    /// ```
    pub fn choose_until(
        &self,
        game: &Match,
        mut stop: impl FnMut() -> bool,
    ) -> Result<Action, JungleError> {
        let skill = match self.level.skill() {
            Skill::Search { .. } => Skill::Search { work: u64::MAX },
            skill => skill,
        };
        choose_with(skill, &self.seed, game, &mut stop)
    }
}

/// The mover's action, played with `skill`. A search ends early once `stop` returns true.
pub fn choose_with(
    skill: Skill,
    seed: &str,
    game: &Match,
    stop: &mut dyn FnMut() -> bool,
) -> Result<Action, JungleError> {
    check_seed(seed)?;
    let network = Network::trained();
    let evaluator = &mut Evaluator::new(&network);
    let random = &mut Random::new(seed);
    match game.phase() {
        Phase::Over => Err(JungleError::MatchOver {}),
        Phase::Draft => {
            let deal: Vec<_> =
                game.player(game.turn()).cards.iter().map(|card| card.species).collect();
            let moves_first = game.record().setup.first == Some(game.turn());
            let terms = Terms::new(game.table(), game.rules());
            let mut drafter = Drafter::new(terms, evaluator, stop);
            let mut after_practice = |rounds, slips| {
                drafter.practise(rounds, random);
                slip(drafter.arranged(&deal, moves_first, rounds / 2), slips, random)
            };
            let hand = match skill {
                Skill::Beginner(beginner) => beginner.draft(&terms, &deal, random),
                Skill::OneMove { slips, .. } => after_practice(SHORT_PRACTICE, slips),
                Skill::Search { .. } => after_practice(LONG_PRACTICE, 0),
            };
            let mut cards: Vec<u32> = hand.iter().map(|card| card.id.into()).collect();
            insertion_sort(&mut cards, |&id| id);
            Ok(Action::Draft { cards })
        }
        Phase::Battle => {
            let board = Board::new(game);
            random.mix_in(board.hash());
            Ok(board.action(choose_move(skill, &board, evaluator, random, stop)))
        }
    }
}

/// The move on a board that is not over.
pub fn choose_move(
    skill: Skill,
    board: &Board,
    evaluator: &mut Evaluator,
    random: &mut Random,
    stop: &mut dyn FnMut() -> bool,
) -> Move {
    only_move(board).unwrap_or_else(|| match skill {
        Skill::Beginner(beginner) => beginner.choose(board, &mut Vec::new(), random),
        Skill::OneMove { blur, .. } => look_one_move_ahead(board, evaluator, blur, random),
        Skill::Search { work } => search(board, evaluator, work, stop).step,
    })
}

/// A forced move needs no thought.
fn only_move(board: &Board) -> Option<Move> {
    let able = board.mover.iter().filter(|fighter| fighter.energy >= fighter.weakest).count();
    let moves = (able <= 1).then(|| teams::all_moves(board, &mut Vec::new()))?;
    (moves.len() == 1).then(|| moves[0])
}

/// The move that looks best when each is misjudged a little, or a lot.
fn look_one_move_ahead(
    board: &Board,
    evaluator: &mut Evaluator,
    blur: usize,
    random: &mut Random,
) -> Move {
    let blur = if board.rules.teams == Teams::Any { blur } else { blur * SAME_ATTACK_BLUR / 100 };
    let mut generator = Generator::default();
    let candidates = generator.candidates(board, evaluator, &INNER).iter();
    let best = candidates.max_by_key(|candidate| candidate.score + random.below(blur + 1) as Score);
    best.map_or(Move::Pass, |candidate| candidate.step)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::jungle::Setup;

    /// No public call can give two matches the same deal for one seat only, so this edits one.
    #[test]
    fn a_draft_does_not_depend_on_the_other_players_deal_or_on_the_seed_of_the_deal() {
        let game = Match::new(&Setup::default().with_seed("one")).unwrap();
        let other = Match::new(&Setup::default().with_seed("other")).unwrap();
        let rival = game.turn().other().index();
        let mut edited = game.clone();
        edited.players[rival] = other.players[rival].clone();
        edited.record.setup.seed = other.record.setup.seed;
        for opponent in [Level::Easy, Level::Medium, Level::Hard].map(Opponent::new) {
            assert_eq!(opponent.choose(&edited).unwrap(), opponent.choose(&game).unwrap());
        }
    }
}
