//! The store as the history reads it, and the history's edits.

use nights::history::{History, LeagueNight};
use nights::night::{Night, NightError};
use pins_and_paws::league::names::{MAX_NAME_LENGTH, name_key, tidy_name};
use tournaments::{LaneGames, tournament_of};

use crate::record::ADDED;
use crate::{Content, Edit, Kind, Record, State, Store};

impl Store {
    /// Brings one night, league or tournament of a history up to date. False if it is there and cannot be opened.
    pub fn show_in(&self, history: &mut History, id: &str) -> bool {
        history.remove(id);
        let is_bowling = |kind| matches!(kind, Kind::Night | Kind::Season | Kind::Tournament);
        let Some(record) = self
            .record(id)
            .filter(|record| is_bowling(record.kind) && self.state(record) == State::Live)
        else {
            return true;
        };
        if record.kind != Kind::Night {
            history.put_league(id, self.typed_nights(record));
            return true;
        }
        self.night(id)
            .map(|night| history.put(id, record.time(ADDED).unwrap_or(0), night))
            .is_some()
    }

    /// The games that were typed in a season or a tournament.
    pub(crate) fn typed_nights(&self, record: &Record) -> Vec<LeagueNight> {
        match self.open(record) {
            Some(Content::Season(season)) => season.typed_nights(),
            Some(Content::Tournament(saved)) => saved.typed_nights(&self.lane_games(&record.id)),
            _ => Vec::new(),
        }
    }

    /// What has been bowled in those nights of a tournament that have been read.
    pub fn lane_games(&self, tournament: &str) -> Vec<LaneGames> {
        let ids = self.records().map(|record| record.id.as_str());
        let mut ids: Vec<_> =
            ids.filter(|id| tournament_of(id).is_some_and(|(own, _)| own == tournament)).collect();
        store::sort_by_key(&mut ids, |&id| id);
        ids.into_iter()
            .filter_map(|id| Some(LaneGames::of(id, &self.night(id)?)))
            .flatten()
            .collect()
    }
}

impl Edit<'_> {
    /// Changes a night that was shown as `before`.
    ///
    /// # Errors
    /// If the change is refused.
    pub fn change_night(
        &mut self,
        id: &str,
        before: Night,
        change: &dyn Fn(&mut Night) -> Result<(), NightError>,
    ) -> Result<(), NightError> {
        let mut after = before.clone();
        change(&mut after)?;
        self.save(id, Some(&before.into()), &after.into());
        Ok(())
    }

    /// Those with no name are not one person, so only the nights that are here take a name.
    ///
    /// # Errors
    /// If the new name is too long.
    pub fn rename_bowler(&mut self, from: &str, to: &str) -> Result<(), NightError> {
        let to = tidy_name(to);
        if to.chars().count() > MAX_NAME_LENGTH {
            return Err(NightError::NameTooLong { limit: MAX_NAME_LENGTH });
        }
        if to.is_empty() || from == to {
            return Ok(());
        }
        if !name_key(from).is_empty() {
            self.rename(&[[from, &to]]);
            return Ok(());
        }
        for record in self.store.all(Kind::Night) {
            if let Some(night) =
                self.store.night(&record.id).filter(|night| night.names().any(str::is_empty))
            {
                self.change_night(&record.id, night, &|night| night.name_the_nameless(&to))?;
            }
        }
        Ok(())
    }
}
