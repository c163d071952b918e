//! The games of all stored nights: finding them, summing them up and adding to them.

mod catalogue;
mod export;
mod figures;
mod filter;
mod form;
mod highlights;
mod import;
mod leagues;
mod listing;
mod options;
mod past;
mod series;

use std::cell::OnceCell;
use std::collections::{BTreeMap, HashMap};

pub use self::catalogue::HistoryCatalogue;
pub use self::figures::{Figures, Finding, Practice, SeasonKind};
pub use self::filter::HistoryFilter;
use self::filter::Matcher;
pub use self::form::Form;
pub use self::highlights::{FeatKind, Highlights};
pub use self::import::{
    Alias, Import, ImportChoices, ImportPreview, Known, KnownNight, is_imported,
};
pub use self::leagues::{LeagueNight, LeagueWeek};
pub use self::listing::HistoryListing;
pub use self::options::HistoryOptions;
use crate::night::{Night, NightGame};
use pins_and_paws::bowling::Throw;
use pins_and_paws::league::names::name_key;

/// Nights, by the ids that they are stored under.
#[derive(Default)]
pub struct History {
    nights: HashMap<String, Stored>,
    /// By the id of their season.
    leagues: BTreeMap<String, Vec<LeagueNight>>,
    /// Their games that no night has, worked out when first needed.
    league_games: OnceCell<Vec<Stored>>,
}

struct Stored {
    id: String,
    added: u64,
    night: Night,
    /// The [`name_key`] of each bowler, and of the label.
    bowler_keys: Vec<String>,
    label_key: String,
    /// For each bowler, a bit for each game that they have.
    places: Vec<u128>,
    /// Where it was typed, if that was in a league's grid.
    league: Option<LeagueWeek>,
}

impl Stored {
    fn new(id: &str, added: u64, night: Night) -> Self {
        let (bowler_keys, label_key) =
            (night.names().map(name_key).collect(), name_key(night.label()));
        let mut places = vec![0; night.names().count()];
        night.games().for_each(|game| places[game.owner] |= 1 << game.place.game);
        Self { id: id.to_owned(), added, night, bowler_keys, label_key, places, league: None }
    }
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
    /// Adds or replaces a night. `added` orders the nights of one day.
    pub fn put(&mut self, id: &str, added: u64, night: Night) {
        self.nights.insert(id.to_owned(), Stored::new(id, added, night));
        self.league_games.take();
    }

    /// Forgets a night or a league.
    pub fn remove(&mut self, id: &str) {
        self.nights.remove(id);
        self.leagues.remove(id);
        self.league_games.take();
    }

    /// The nights whose games count toward averages, which short games do not.
    fn find_counted(&self, filter: &HistoryFilter) -> Vec<Found<'_>> {
        let mut found = self.find(filter);
        found.retain(Found::counts);
        found
    }

    /// Oldest first, beginning with the nights that have no date.
    fn find(&self, filter: &HistoryFilter) -> Vec<Found<'_>> {
        let matcher = Matcher::new(filter);
        let mut found = Vec::new();
        let all = self.nights.values().chain(self.league_games());
        for stored in all.filter(|stored| matcher.passes_night(stored)) {
            let night = &stored.night;
            let is_chosen = |owner| matcher.passes_bowler(stored, owner);
            let games: Vec<_> = night
                .games()
                .filter(|game| is_chosen(game.owner) && matcher.passes_ball(game))
                .collect();
            let (mut team_games, mut baker_frames) = (Vec::new(), Vec::new());
            for game in night.team_games().filter(|game| matcher.passes_ball(game)) {
                let frames =
                    || night.credited_frames(game.place).filter(|(owner, _)| is_chosen(*owner));
                if filter.bowler.is_none() || frames().next().is_some() {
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
        store::sort_by_key(&mut found, |&Found { stored, .. }| {
            (stored.night.date(), stored.added, &stored.id)
        });
        found
    }
}

impl Found<'_> {
    fn counts(&self) -> bool {
        !self.stored.night.rules().short
    }

    /// Each bowler's games, with the key of their name.
    fn by_bowler(&self) -> impl Iterator<Item = (&str, &[NightGame<'_>])> {
        let series = self.games.chunk_by(|a, b| a.owner == b.owner);
        series.map(|games| (self.stored.bowler_keys[games[0].owner].as_str(), games))
    }
}
