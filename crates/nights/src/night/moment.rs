use serde::Serialize;

use pins_and_paws::bowling::{Game, Mark, PERFECT_GAME, Throw};

/// What makes a ball worth celebrating.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, tsify::Tsify)]
#[serde(rename_all = "camelCase")]
pub enum Moment {
    Double,
    Turkey,
    /// Four strikes in a row or more.
    Streak,
    ConvertedSplit,
    CleanGame,
    PerfectGame,
}

impl Moment {
    /// That of a game's last ball.
    pub fn of(game: &Game) -> Option<Self> {
        let closes = |throw: &&Throw| matches!(throw.mark, Mark::Strike | Mark::Spare);
        let closed = game.throws().iter().filter(closes);
        let is_clean = closed.fold(0u16, |frames, throw| frames | 1 << throw.frame).count_ones()
            == u32::from(game.rules().frames());
        Some(match (game.throws(), strikes_in_a_row(game)) {
            _ if game.is_complete() && game.total() == PERFECT_GAME => Self::PerfectGame,
            _ if game.is_complete() && is_clean => Self::CleanGame,
            (_, 2) => Self::Double,
            (_, 3) => Self::Turkey,
            (_, 4..) => Self::Streak,
            ([.., first, last], _) if first.split && last.mark == Mark::Spare => {
                Self::ConvertedSplit
            }
            _ => return None,
        })
    }
}

pub(super) fn strikes_in_a_row(game: &Game) -> usize {
    game.throws().iter().rev().take_while(|throw| throw.mark == Mark::Strike).count()
}
