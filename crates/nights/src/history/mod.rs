//! The games of all stored nights: finding them, summing them up, editing them and adding to them.
//!
//! A [`History`] only reads. An edit returns [`NightChange`]s, which the caller stores and puts back.

mod edits;
mod figures;
mod import;
mod listing;
mod options;

use std::collections::HashMap;

use serde::{Deserialize, Serialize};

pub use self::edits::{NightChange, Removal};
pub use self::figures::{BowlerFigures, Figures, SpareKind, TrendPoint};
pub use self::import::{Import, ImportChoices, ImportPreview, Known};
pub use self::listing::{HistoryCatalogue, HistoryListing};
pub use self::options::HistoryOptions;
use crate::night::{Night, NightGame};
use crate::outlook::Profile;
use pins_and_paws::bowling::Rules;
use pins_and_paws::calendar::Day;
use pins_and_paws::league::Tally;
use pins_and_paws::league::names::name_key;
use pins_and_paws::league::sheet::{SheetRow, write_sheet};

/// Enough games to know a bowler by, and few enough to follow their form.
const RECENT_GAMES: usize = 60;

/// Nights, by the ids that they are stored under.
#[derive(Default)]
pub struct History {
    nights: HashMap<String, Stored>,
}

struct Stored {
    id: String,
    updated: u64,
    night: Night,
    /// The [`name_key`] of each bowler, and of the label.
    bowler_keys: Vec<String>,
    label_key: String,
}

/// Which games are wanted. What is not given does not narrow them.
#[derive(Clone, Debug, Default, Deserialize, tsify::Tsify)]
#[serde(default, deny_unknown_fields)]
pub struct HistoryFilter {
    /// Any spelling of a bowler's name. Empty for games with no name.
    pub bowler: Option<String>,
    /// Any spelling of a label. Empty for nights with none.
    pub label: Option<String>,
    /// The first day.
    pub from: Option<Day>,
    /// The last day.
    pub to: Option<Day>,
}

/// What the lane wants to know of a bowler.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, tsify::Tsify)]
pub struct BowlerPast {
    /// Their average over all their games under these rules.
    pub average: Option<u16>,
    /// How they bowled in their latest complete games.
    pub profile: Profile,
}

/// A night that a filter lets through, and those of its games that it does.
struct Found<'a> {
    stored: &'a Stored,
    games: Vec<NightGame<'a>>,
}

impl History {
    /// Adds or replaces a night. `updated` orders the nights of one day.
    pub fn put(&mut self, id: &str, updated: u64, night: Night) {
        let (bowler_keys, label_key) =
            (night.names().map(name_key).collect(), name_key(night.label()));
        self.nights.insert(
            id.to_owned(),
            Stored { id: id.to_owned(), updated, night, bowler_keys, label_key },
        );
    }

    /// Forgets a night.
    pub fn remove(&mut self, id: &str) {
        self.nights.remove(id);
    }

    /// A bowler's average and recent form under these rules. Games with no name are nobody's.
    pub fn bowler_past(&self, name: &str, rules: Rules) -> BowlerPast {
        let found =
            self.find(&HistoryFilter { bowler: Some(name.to_owned()), ..HistoryFilter::default() });
        let counts =
            |found: &&Found| found.stored.night.rules() == rules && !name_key(name).is_empty();
        let (mut tally, mut complete) = (Tally::default(), Vec::new());
        for NightGame { entry, .. } in found.iter().filter(counts).flat_map(|found| &found.games) {
            if let Some(score) = entry.final_score() {
                tally.add_total(score);
                complete.extend(entry.game());
            }
        }
        let mut profile = Profile::default();
        complete.iter().rev().take(RECENT_GAMES).for_each(|game| profile.add(game));
        BowlerPast { average: tally.stats().average, profile }
    }

    /// The finished games as CSV, oldest first.
    pub fn export(&self, filter: &HistoryFilter) -> String {
        let found = self.find(filter);
        write_sheet(found.iter().flat_map(Found::rows))
    }

    /// Oldest first, beginning with the nights that have no date.
    fn find(&self, filter: &HistoryFilter) -> Vec<Found<'_>> {
        let [bowler, label] =
            [&filter.bowler, &filter.label].map(|text| text.as_deref().map(name_key));
        let is_wanted = |stored: &&Stored| {
            let date = stored.night.date();
            label.as_ref().is_none_or(|label| *label == stored.label_key)
                && filter.from.is_none_or(|from| date >= Some(from))
                && filter.to.is_none_or(|to| date.is_some_and(|date| date <= to))
        };
        let mut found = Vec::new();
        for stored in self.nights.values().filter(is_wanted) {
            let is_theirs = |game: &NightGame| {
                bowler.as_ref().is_none_or(|key| *key == stored.bowler_keys[game.place.bowler])
            };
            let games: Vec<_> = stored.night.games().filter(is_theirs).collect();
            if !games.is_empty() {
                found.push(Found { stored, games });
            }
        }
        found.sort_unstable_by_key(|Found { stored, .. }| {
            (stored.night.date(), stored.updated, &stored.id)
        });
        found
    }
}

impl Found<'_> {
    fn rows(&self) -> impl Iterator<Item = SheetRow<'_>> {
        let night = &self.stored.night;
        self.games.iter().filter_map(|&NightGame { name, entry, .. }| {
            Some(SheetRow {
                bowler: name,
                date: night.date(),
                label: night.label(),
                score: entry.final_score()?,
                handicap: entry.handicap,
                game: entry.game(),
                rules: night.rules(),
            })
        })
    }

    /// Each bowler's games, with the key of their name.
    fn by_bowler(&self) -> impl Iterator<Item = (&str, &[NightGame<'_>])> {
        let series = self.games.chunk_by(|a, b| a.place.bowler == b.place.bowler);
        series.map(|games| (self.stored.bowler_keys[games[0].place.bowler].as_str(), games))
    }
}
