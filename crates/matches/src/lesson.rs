//! The guided first fight: three animals a side, and one idea for each of the learner's turns.

use pins_and_paws::jungle::{Action, AttackPreview, JungleError, Match};
use serde::Serialize;

use crate::coach::lay_out;
use crate::position::Position;
use crate::puzzles::notation;

/// The learner has seat 0.
const FIGHT: &str = "617 a98 | 0k>0 1w>1 0k1k>1 2a>2 r0 2a>0 0k1k2i>2";

/// The fight after some of its actions.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, tsify::Tsify)]
pub struct LessonStep {
    pub position: Position,
    /// Absent at the end.
    pub next: Option<Action>,
    /// That action, as it is to be laid out on the cards.
    pub goal: Option<AttackPreview>,
}

pub fn lesson_step(played: usize) -> Result<LessonStep, JungleError> {
    let mut record = notation::read(FIGHT).expect("the fight is well written");
    let next = record.actions.get(played).cloned();
    record.actions.truncate(played);
    let game = Match::replay(&record)?;
    let goal = next.as_ref().map(|action| lay_out(&game, action)).transpose()?;
    Ok(LessonStep { position: Position::of(game)?, next, goal })
}

/// Whether `action` is the one that the lesson asks for, with its attackers in any order.
pub fn follows_lesson(played: usize, action: &Action) -> Result<bool, JungleError> {
    let (before, after) =
        (lesson_step(played)?.position.game, lesson_step(played + 1)?.position.game);
    let tried = before.apply(action)?;
    Ok([tried.turn(), before.turn()]
        .into_iter()
        .all(|seat| tried.player(seat) == after.player(seat)))
}
