//! Wins and losses.

use std::cmp::Ordering;

use serde::Serialize;

use crate::history::Found;
use crate::night::Contest;

/// How the games that had a rival ended, handicaps included.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, tsify::Tsify)]
pub struct Results {
    /// With each bowler for themselves.
    pub alone: WinsAndLosses,
    /// With one team against another.
    pub team: WinsAndLosses,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, tsify::Tsify)]
pub struct WinsAndLosses {
    pub won: u32,
    pub lost: u32,
    /// First place was shared.
    pub tied: u32,
}

impl Results {
    pub(super) fn of(found: &[Found]) -> Self {
        let mut results = Self::default();
        for Found { stored, games, team_games, .. } in found {
            let cards = team_games.iter().filter(|game| game.entry.game().is_some());
            let contests =
                games.iter().chain(cards).filter_map(|game| stored.night.contest(game.place));
            for Contest { is_of_teams, against_best_rival } in contests {
                let count = if is_of_teams { &mut results.team } else { &mut results.alone };
                match against_best_rival {
                    Ordering::Greater => count.won += 1,
                    Ordering::Less => count.lost += 1,
                    Ordering::Equal => count.tied += 1,
                }
            }
        }
        results
    }
}
