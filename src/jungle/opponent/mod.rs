//! The computer opponent. docs/internals/opponent.md explains how it works.
//!
//! Only [`Opponent`] and [`Level`] are promised. The rest is open for the coach, the trainer, the
//! arena and the tests.
#![allow(missing_docs)]

pub mod board;
pub mod candidates;
pub mod draft;
pub mod features;
pub mod network;
mod prices;
pub mod search;
mod shortlist;
pub mod side;
pub mod solver;
pub mod teams;
mod tree;
pub mod tuning;

use serde::{Deserialize, Serialize};

use self::board::{Board, Move};
use self::candidates::{Evaluator, Generator};
use self::draft::{Drafter, Terms};
use self::network::{Network, Score};
use self::search::search;
use self::side::insertion_sort;
use self::tuning::{EASY, HARD, INNER, MEDIUM, Skill, aim};
pub use super::random::Random;
use super::setup::check_seed;
use super::{Action, JungleError, Match, Phase, Teams};

/// How well the computer plays.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "_typescript", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Level {
    /// Plays plausible moves, and often poor ones.
    Easy,
    /// Sees what a move does, but not what comes after.
    Medium,
    /// Searches ahead, and solves small endings exactly.
    #[default]
    Hard,
}

impl Level {
    fn skill(self) -> &'static Skill {
        match self {
            Self::Easy => &EASY,
            Self::Medium => &MEDIUM,
            Self::Hard => &HARD,
        }
    }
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
        choose_within(self, game, self.level.skill().work, &mut || false)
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
        choose_within(self, game, u64::MAX, &mut stop)
    }
}

/// The mover's action, after `work` units of work or once `stop` returns true.
pub fn choose_within(
    opponent: &Opponent,
    game: &Match,
    work: u64,
    stop: &mut dyn FnMut() -> bool,
) -> Result<Action, JungleError> {
    check_seed(&opponent.seed)?;
    let skill = opponent.level.skill();
    let network = Network::of(game);
    let evaluator = &mut Evaluator::new(&network);
    let random = &mut Random::new(&opponent.seed);
    match game.phase() {
        Phase::Over => Err(JungleError::MatchOver {}),
        Phase::Draft => {
            let deal: Vec<_> =
                game.player(game.turn()).cards.iter().map(|card| card.species).collect();
            let mut drafter = Drafter { terms: Terms::new(game), evaluator, random, stop };
            let hand = drafter.draft(&deal, skill.rivals, skill.slips);
            let mut cards: Vec<u32> = hand.iter().map(|card| card.id.into()).collect();
            insertion_sort(&mut cards, |&id| id);
            Ok(Action::Draft { cards })
        }
        Phase::Battle => {
            let board = Board::new(game);
            let step = match (only_move(&board), skill.work) {
                (Some(step), _) => step,
                (None, 0) => look_one_move_ahead(&board, evaluator, skill, random),
                (None, _) => search(&board, aim(game.table()), evaluator, work, stop).step,
            };
            Ok(board.action(step))
        }
    }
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
    skill: &Skill,
    random: &mut Random,
) -> Move {
    let blur = skill.blur[usize::from(board.rules.teams == Teams::SameAttack)];
    random.mix_in(board.hash());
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
