//! What a night's bowlers have bowled on other nights.

use super::series::all_series;
use super::{Found, History, HistoryFilter};
use crate::night::{Night, NightError};
use crate::outlook::{Forecast, Past};
use pins_and_paws::bowling::Rules;
use pins_and_paws::league::names::name_key;

/// Enough games to know a bowler by, and few enough to follow their form.
const RECENT_GAMES: usize = 60;

impl History {
    /// Each bowler's average under these rules. Games with no name are nobody's.
    pub fn averages(&self, names: &[String], rules: Rules) -> Vec<Option<u16>> {
        let key = |name: &String| Some(name_key(name)).filter(|key| !key.is_empty());
        let keys: Vec<_> = names.iter().map(key).collect();
        pasts(&self.nights_under(rules), &keys, None).iter().map(Past::average).collect()
    }

    /// The forecast for one game of the night with this id, from all its bowlers' other games.
    ///
    /// # Errors
    /// If there is no such game.
    pub fn forecast(&self, id: &str, night: &Night, game: usize) -> Result<Forecast, NightError> {
        let keys = keys_of(night);
        let key_of = |line| keys[night.bowler_of(line)?].clone();
        let wanted: Vec<_> = night.lines(game)?.iter().map(key_of).collect();
        Ok(Forecast::new(pasts(&self.nights_under(night.rules()), &wanted, Some((id, game)))))
    }

    pub(super) fn nights_under(&self, rules: Rules) -> Vec<Found<'_>> {
        let mut found = self.find_counted(&HistoryFilter::default());
        found.retain(|found| found.stored.night.rules() == rules);
        found
    }
}

/// Someone alone with no name has the games that were bowled alone with no name.
pub(super) fn keys_of(night: &Night) -> Vec<Option<String>> {
    let is_alone = night.names().count() == 1;
    night.names().map(|name| (is_alone || !name.is_empty()).then(|| name_key(name))).collect()
}

/// For each key of a name. `but` is a game to leave out, and its night has no part in a high series.
pub(super) fn pasts(
    found: &[Found],
    keys: &[Option<String>],
    but: Option<(&str, usize)>,
) -> Vec<Past> {
    let place_of = |key: &str, bowlers: usize| {
        let is_someone = bowlers == 1 || !key.is_empty();
        keys.iter().position(|wanted| is_someone && wanted.as_deref() == Some(key))
    };
    let mut pasts = vec![(Past::default(), 0); keys.len()];
    for found in found.iter().rev() {
        let (id, bowlers) = (found.stored.id.as_str(), &found.stored.bowler_keys);
        for game in found.games.iter().rev().filter(|game| but != Some((id, game.place.game))) {
            let owner = place_of(&bowlers[game.owner], bowlers.len());
            let (Some(owner), Some(score)) = (owner, game.entry.final_score()) else { continue };
            let (past, profiled) = &mut pasts[owner];
            past.add(score);
            if let Some(balls) = game.entry.game().filter(|_| *profiled < RECENT_GAMES) {
                past.profile.add(balls);
                *profiled += 1;
            }
        }
    }
    for series in all_series(found) {
        let is_left_out =
            but.is_some_and(|(id, _)| series.games.iter().any(|game| game.stored.id == id));
        let owner = place_of(series.bowler_key(), series.games[0].stored.bowler_keys.len());
        if let Some(owner) = owner.filter(|_| !is_left_out) {
            pasts[owner].0.add_series(&series.scores().collect::<Vec<_>>());
        }
    }
    pasts.into_iter().map(|(past, _)| past).collect()
}
