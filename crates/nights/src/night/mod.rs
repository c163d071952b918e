//! A night of bowling: its bowlers, their teams and a series of games. It is the one stored unit
//! of bowling, so a lone game and the rows of an imported sheet are nights too.
//!
//! A [`Night`] is always valid, and a refused edit leaves it as it was. Bowlers, teams and games
//! are counted from 0. [`open`] reads its stored form.
//!
//! ```
//! use pins_and_paws::bowling::{Game, Rules};
//! use nights::night::{Entry, Night, Play};
//!
//! let rules = Rules::default();
//! let games = [Play::Balls(Game::parse("X 7/ 9-", rules)?), Play::Total(180)];
//! let entries = games.map(|play| Entry::new(play, 27));
//! let night = Night::of_games("Ana", None, "practice", rules, entries)?;
//!
//! let finals: Vec<_> = night.games().map(|game| game.entry.final_score()).collect();
//! assert_eq!(finals, [None, Some(180)]);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod checks;
mod combine;
mod entry;
mod error;
mod line_up;
mod packed;
mod play;
mod stored;
mod view;

pub use checks::day;
pub use entry::{Entry, Play};
pub use error::NightError;
pub use line_up::{LineUp, LineUpBowler, Part};
pub use stored::{NightRecord, open};
pub use view::{BowlerView, CardView, NightView, TeamView, Totals};

use serde::Deserialize;

use pins_and_paws::bowling::Rules;
use pins_and_paws::calendar::Day;
use pins_and_paws::league::names::name_key;

/// The most bowlers in a night, and the most teams.
pub const MAX_BOWLERS: usize = 8;
/// The most games that a bowler has in one night.
pub const MAX_GAMES: usize = 100;

/// A valid night.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Night {
    date: Option<Day>,
    label: String,
    rules: Rules,
    teams: Vec<String>,
    /// Never empty, and all have the same number of games.
    bowlers: Vec<Bowler>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
struct Bowler {
    name: String,
    team: Option<u8>,
    /// `None` is a game that they took no part in.
    games: Vec<Option<Entry>>,
}

/// One bowler's game in a night.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, tsify::Tsify)]
#[serde(deny_unknown_fields)]
pub struct Place {
    /// The bowler's place in the line-up.
    pub bowler: usize,
    /// The game's place in the series.
    pub game: usize,
}

/// An item of [`Night::games`].
#[derive(Clone, Copy, Debug)]
pub struct NightGame<'a> {
    /// Where it is in the night.
    pub place: Place,
    /// The bowler's name, empty if none was given.
    pub name: &'a str,
    /// What was bowled.
    pub entry: &'a Entry,
}

impl Night {
    /// One bowler's night. The name and the label may be empty.
    ///
    /// # Errors
    /// If there are no games or more than [`MAX_GAMES`], or any part is invalid.
    pub fn of_games(
        name: &str,
        date: Option<Day>,
        label: &str,
        rules: Rules,
        games: impl IntoIterator<Item = Entry>,
    ) -> Result<Self, NightError> {
        let games = games.into_iter().map(Some).collect();
        Self {
            date,
            label: checks::name(label)?,
            rules,
            teams: Vec::new(),
            bowlers: vec![Bowler { name: checks::name(name)?, team: None, games }],
        }
        .checked()
    }

    /// The day, if it is known.
    pub fn date(&self) -> Option<Day> {
        self.date
    }

    /// A league's name or the like; empty if there is none.
    pub fn label(&self) -> &str {
        &self.label
    }

    /// The rules of every game in the night.
    pub fn rules(&self) -> Rules {
        self.rules
    }

    /// The bowlers' names, in bowling order. A name may be empty.
    pub fn names(&self) -> impl Iterator<Item = &str> {
        self.bowlers.iter().map(|bowler| bowler.name.as_str())
    }

    /// How many games the series has.
    pub fn game_count(&self) -> usize {
        self.bowlers.first().map_or(0, |bowler| bowler.games.len())
    }

    /// Every game that holds a ball or a score, bowler by bowler, each in the order bowled.
    pub fn games(&self) -> impl Iterator<Item = NightGame<'_>> {
        self.bowlers.iter().enumerate().flat_map(|(bowler, Bowler { name, games, .. })| {
            games.iter().enumerate().filter_map(move |(game, entry)| {
                let entry = entry.as_ref().filter(|entry| !entry.is_blank())?;
                Some(NightGame { place: Place { bowler, game }, name, entry })
            })
        })
    }

    /// Whether no ball and no score is left in it.
    pub fn is_empty(&self) -> bool {
        self.games().next().is_none()
    }

    /// Sets the day.
    pub fn set_date(&mut self, date: Option<Day>) {
        self.date = date;
    }

    /// Sets the label.
    ///
    /// # Errors
    /// If it is too long.
    pub fn set_label(&mut self, label: &str) -> Result<(), NightError> {
        self.label = checks::name(label)?;
        Ok(())
    }

    /// Renames each bowler whose name is a spelling of `from`, and says whether there was one.
    /// A merger may leave two bowlers of a night with one name.
    ///
    /// # Errors
    /// If the new name is too long.
    pub fn rename(&mut self, from: &str, to: &str) -> Result<bool, NightError> {
        let (key, to) = (name_key(from), checks::name(to)?);
        let mut found = false;
        for bowler in &mut self.bowlers {
            if name_key(&bowler.name) == key {
                bowler.name.clone_from(&to);
                found = true;
            }
        }
        Ok(found)
    }

    /// Makes a game a total alone, in place of whatever it held. Its handicap stays.
    ///
    /// # Errors
    /// If there is no such game, or the total is above 300.
    pub fn set_total(&mut self, place: Place, total: u16) -> Result<(), NightError> {
        checks::score(total)?;
        self.set_play(place, Play::Total(total))
    }

    /// Takes out one bowler's game. A bowler or a game of the series that is left with nothing
    /// goes too, unless it is the only one, and those after it move up.
    ///
    /// # Errors
    /// If there is no such game.
    pub fn remove_game(&mut self, place: Place) -> Result<(), NightError> {
        *self.slot(place)? = None;
        if self.game_count() > 1 && self.entries(place.game).all(|entry| entry.is_none()) {
            for bowler in &mut self.bowlers {
                bowler.games.remove(place.game);
            }
        }
        if self.bowlers.len() > 1 && self.bowlers[place.bowler].games.iter().all(Option::is_none) {
            self.bowlers.remove(place.bowler);
        }
        Ok(())
    }

    fn set_play(&mut self, place: Place, play: Play) -> Result<(), NightError> {
        let slot = self.slot(place)?;
        *slot = Some(Entry::new(play, slot.as_ref().map_or(0, |entry| entry.handicap)));
        Ok(())
    }

    fn slot(&mut self, place: Place) -> Result<&mut Option<Entry>, NightError> {
        let bowler = self.bowlers.get_mut(place.bowler);
        bowler.and_then(|bowler| bowler.games.get_mut(place.game)).ok_or(NightError::NoSuchGame {})
    }

    /// Each bowler's part in one game of the series.
    pub(super) fn entries(&self, game: usize) -> impl Iterator<Item = Option<&Entry>> {
        self.bowlers.iter().map(move |bowler| bowler.games.get(game)?.as_ref())
    }

    pub(super) fn check_game(&self, game: usize) -> Result<(), NightError> {
        if game < self.game_count() { Ok(()) } else { Err(NightError::NoSuchGame {}) }
    }
}
