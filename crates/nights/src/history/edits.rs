//! Renaming, labelling and deleting, as changes to stored nights.

use serde::Serialize;

use super::History;
use crate::night::{Night, NightDetails, NightError, NightRecord, Place};
use pins_and_paws::calendar::Day;
use pins_and_paws::league::names::name_key;

/// What a stored night becomes.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, tsify::Tsify)]
pub struct NightChange {
    /// The id that it is stored under.
    pub id: String,
    /// Its next record, or none if nothing is left of it.
    pub night: Option<NightRecord>,
    /// Its bowlers' names, while it is under way.
    pub resume: Option<Vec<String>>,
}

impl NightChange {
    pub(super) fn to(id: &str, night: &Night) -> Self {
        Self { id: id.to_owned(), night: Some(night.record()), resume: night.resume() }
    }
}

/// A game that is taken out of its night.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, tsify::Tsify)]
pub struct Removal {
    pub change: NightChange,
    /// The game as a night of its own, for the bin.
    pub game: NightRecord,
}

impl History {
    /// Renames a bowler in every night. Taking another bowler's name merges the two.
    ///
    /// # Errors
    /// If the new name is too long.
    pub fn rename(&self, from: &str, to: &str) -> Result<Vec<NightChange>, NightError> {
        let key = name_key(from);
        let theirs = self.nights.values().filter(|stored| stored.bowler_keys.contains(&key));
        theirs
            .map(|stored| self.edit(&stored.id, &|night| night.rename(from, to).map(drop)))
            .collect()
    }

    /// Gives a night another day, label and details.
    ///
    /// # Errors
    /// If there is no such night, or a text is too long.
    pub fn describe(
        &self,
        id: &str,
        date: Option<Day>,
        label: &str,
        details: &NightDetails,
    ) -> Result<NightChange, NightError> {
        self.edit(id, &|night| {
            night.set_date(date);
            night.set_details(details)?;
            night.set_label(label)
        })
    }

    /// Names the ball of some games of a night.
    ///
    /// # Errors
    /// If there is no such game, or the name is too long.
    pub fn set_ball(
        &self,
        id: &str,
        places: &[Place],
        ball: &str,
    ) -> Result<NightChange, NightError> {
        self.edit(id, &|night| places.iter().try_for_each(|&place| night.set_ball(place, ball)))
    }

    /// Deletes one bowler's game, and its night too if that was the last.
    ///
    /// # Errors
    /// If there is no such game.
    pub fn remove_game(&self, id: &str, place: Place) -> Result<Removal, NightError> {
        let mut night = self.night(id)?.clone();
        let game = night.only(place).ok_or(NightError::NoSuchGame {})?.record();
        night.remove_game(place)?;
        let change = if night.is_empty() {
            NightChange { id: id.to_owned(), night: None, resume: None }
        } else {
            NightChange::to(id, &night)
        };
        Ok(Removal { change, game })
    }

    fn night(&self, id: &str) -> Result<&Night, NightError> {
        self.nights.get(id).map(|stored| &stored.night).ok_or(NightError::NoSuchGame {})
    }

    fn edit(
        &self,
        id: &str,
        change: &dyn Fn(&mut Night) -> Result<(), NightError>,
    ) -> Result<NightChange, NightError> {
        let mut night = self.night(id)?.clone();
        change(&mut night)?;
        Ok(NightChange::to(id, &night))
    }
}
