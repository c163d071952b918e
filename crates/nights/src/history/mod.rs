//! The games of all stored nights: finding them, summing them up, editing them and adding to them.
//!
//! A [`History`] only reads. An edit returns [`NightChange`]s, which the caller stores and puts back.

mod edits;
mod figures;
mod import;
mod listing;
mod options;
mod past;

use std::collections::HashMap;

use serde::Deserialize;

pub use self::edits::{NightChange, Removal};
pub use self::figures::{BowlerFigures, Figures, SpareKind, TrendPoint};
pub use self::import::{
    Aspect, Decision, Import, ImportChoices, ImportPreview, Known, Origin, SeriesDecision,
};
pub use self::listing::{HistoryCatalogue, HistoryListing};
pub use self::options::HistoryOptions;
use crate::night::{Night, NightGame};
use pins_and_paws::bowling::Throw;
use pins_and_paws::calendar::Day;
use pins_and_paws::league::names::name_key;
use pins_and_paws::league::sheet::{SheetRow, write_sheet};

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

/// A night that a filter lets through, and those of its games that it does.
struct Found<'a> {
    stored: &'a Stored,
    games: Vec<NightGame<'a>>,
    /// Baker cards and typed totals. With a bowler chosen, the cards that they had a frame of.
    team_games: Vec<NightGame<'a>>,
    /// The frames of those cards that are finished, or that bowler's alone.
    baker_frames: Vec<&'a [Throw]>,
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
            let night = &stored.night;
            let is_chosen =
                |owner: usize| bowler.as_ref().is_none_or(|key| *key == stored.bowler_keys[owner]);
            let games: Vec<_> = night.games().filter(|game| is_chosen(game.owner)).collect();
            let (mut team_games, mut baker_frames) = (Vec::new(), Vec::new());
            for game in night.team_games() {
                let frames = || night.credited_frames(game.place).filter(|it| is_chosen(it.0));
                if bowler.is_none() || frames().next().is_some() {
                    team_games.push(game);
                }
                if game.entry.final_score().is_some() {
                    baker_frames.extend(frames().map(|(_, frame)| frame));
                }
            }
            if !games.is_empty() || !team_games.is_empty() {
                found.push(Found { stored, games, team_games, baker_frames });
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
                ..SheetRow::default()
            })
        })
    }

    /// Each bowler's games, with the key of their name.
    fn by_bowler(&self) -> impl Iterator<Item = (&str, &[NightGame<'_>])> {
        let series = self.games.chunk_by(|a, b| a.owner == b.owner);
        series.map(|games| (self.stored.bowler_keys[games[0].owner].as_str(), games))
    }
}
