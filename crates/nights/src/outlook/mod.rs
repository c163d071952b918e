//! How a game may still end: what each bowler needs, and their chance of winning.
//!
//! The chance is exact for a model in which each ball is drawn on its own from the bowler's
//! [`Profile`]. Real bowlers have streaks, so it is shown as an estimate.

mod chances;
mod profile;
mod spread;

pub use profile::Profile;
pub use spread::final_scores;

use serde::Serialize;

use self::chances::{Spread, chances_of_winning};
use super::night::{Entry, Night, NightError};

/// The outlook of one game of a night.
#[derive(Clone, Debug, PartialEq, Serialize, tsify::Tsify)]
pub struct Outlook {
    /// Each bowler's, unless they are absent or gone.
    pub bowlers: Vec<Option<BowlerOutlook>>,
    /// Each team's chance of winning, from 0 to 1.
    pub teams: Vec<f64>,
}

/// One bowler's outlook. Handicaps count throughout.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, tsify::Tsify)]
#[serde(rename_all = "camelCase")]
pub struct BowlerOutlook {
    /// The least that they must add to pass every other total as it stands; 0 if they already do.
    pub to_pass: u32,
    /// Whether their remaining balls can add that much.
    pub can_pass: bool,
    /// Their chance of winning, from 0 to 1. A tie is shared.
    pub chance: f64,
}

impl Night {
    /// The outlook of a game. `histories` holds each bowler's profile from earlier games, in the
    /// line-up's order; their balls in this game are added to it.
    ///
    /// # Errors
    /// If there is no such game.
    pub fn outlook(&self, game: usize, histories: &[Profile]) -> Result<Outlook, NightError> {
        self.check_game(game)?;
        let entries: Vec<_> = self.entries(game).collect();
        let spread = |(place, entry): (usize, &Option<&Entry>)| match entry {
            Some(entry) => spread_of(entry, histories.get(place).cloned().unwrap_or_default()),
            None => Spread::certain(0),
        };
        let spreads: Vec<_> = entries.iter().enumerate().map(spread).collect();

        let contender = |place: usize| Some((place, entries[place].filter(|it| it.contends())?));
        let contenders: Vec<_> = (0..entries.len()).filter_map(contender).collect();
        let field: Vec<_> = contenders.iter().map(|&(place, _)| spreads[place].clone()).collect();
        let mut bowlers = vec![None; entries.len()];
        for (&(place, entry), chance) in contenders.iter().zip(chances_of_winning(&field)) {
            let rivals = contenders.iter().filter(|(rival, _)| *rival != place);
            let target = rivals.map(|(_, rival)| rival.totals().total + 1).max().unwrap_or(0);
            let to_pass = target.saturating_sub(entry.totals().total);
            let left = entry.in_play().map_or(0, |game| game.position().best_remaining());
            bowlers[place] =
                Some(BowlerOutlook { to_pass, can_pass: to_pass <= left.into(), chance });
        }

        let team_spread = |members: Vec<usize>| {
            members.iter().fold(Spread::certain(0), |sum, &place| sum.plus(&spreads[place]))
        };
        let teams: Vec<_> = self.team_members().into_iter().map(team_spread).collect();
        Ok(Outlook { bowlers, teams: chances_of_winning(&teams) })
    }
}

fn spread_of(entry: &Entry, mut profile: Profile) -> Spread {
    let Some(game) = entry.in_play() else {
        return Spread::certain(entry.totals().total as usize);
    };
    profile.add(game);
    let scores = final_scores(game, |position, pins| profile.chance(position, pins));
    Spread::new(entry.handicap.into(), &scores)
}
