//! What the lane wants to know of its bowlers.

use super::{History, HistoryFilter};
use crate::night::{Night, NightError};
use crate::outlook::{Forecast, Past};
use pins_and_paws::bowling::Rules;
use pins_and_paws::league::names::name_key;

/// Enough games to know a bowler by, and few enough to follow their form.
const RECENT_GAMES: usize = 60;

impl History {
    /// Each bowler's average under these rules. Games with no name are nobody's.
    pub fn averages(&self, names: &[String], rules: Rules) -> Vec<Option<u16>> {
        let names: Vec<_> = names
            .iter()
            .map(|name| Some(name.as_str()).filter(|name| !name.trim().is_empty()))
            .collect();
        self.pasts(&names, rules, None).iter().map(Past::average).collect()
    }

    /// The forecast for one game of the night with this id, from all its bowlers' other games.
    /// Someone alone with no name has the games that were bowled alone with no name.
    ///
    /// # Errors
    /// If there is no such game.
    pub fn forecast(&self, id: &str, night: &Night, game: usize) -> Result<Forecast, NightError> {
        let names: Vec<_> = night.names().collect();
        let name_of = |line| {
            let name = names[night.bowler_of(line)?];
            (names.len() == 1 || !name.is_empty()).then_some(name)
        };
        let wanted: Vec<_> = night.lines(game)?.iter().map(name_of).collect();
        Ok(Forecast::new(self.pasts(&wanted, night.rules(), Some((id, game)))))
    }

    fn pasts(&self, names: &[Option<&str>], rules: Rules, but: Option<(&str, usize)>) -> Vec<Past> {
        let keys: Vec<_> = names.iter().map(|name| name.map(name_key)).collect();
        let mut pasts = vec![(Past::default(), 0); names.len()];
        let found = self.find(&HistoryFilter::default());
        for found in found.iter().rev().filter(|found| found.stored.night.rules() == rules) {
            let (id, bowlers) = (found.stored.id.as_str(), &found.stored.bowler_keys);
            for game in found.games.iter().rev().filter(|game| but != Some((id, game.place.game))) {
                let key = Some(&bowlers[game.owner])
                    .filter(|owner_key| bowlers.len() == 1 || !owner_key.is_empty());
                let owner =
                    keys.iter().position(|candidate| key.is_some() && candidate.as_ref() == key);
                let (Some(owner), Some(score)) = (owner, game.entry.final_score()) else {
                    continue;
                };
                let (past, profiled) = &mut pasts[owner];
                past.add(score);
                if let Some(balls) = game.entry.game().filter(|_| *profiled < RECENT_GAMES) {
                    past.profile.add(balls);
                    *profiled += 1;
                }
            }
        }
        pasts.into_iter().map(|(past, _)| past).collect()
    }
}
